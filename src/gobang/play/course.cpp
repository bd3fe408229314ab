#include "gobang/play/course.h"

using gobang::Colour;
using gobang::Rule;
using teaching::Goal;

namespace play {
namespace {

Course::Topic fiveTopic()
{
    return {
        QT_TRANSLATE_NOOP("play::Course", "Five in a row"),
        {
            {"centre", QT_TRANSLATE_NOOP("play::Course", "Stones go on the crossings"),
             QT_TRANSLATE_NOOP("play::Course",
                               "Black and White take turns, and Black starts. The best first point "
                               "is the centre, where most rows meet."),
             QT_TRANSLATE_NOOP("play::Course", "Tap the centre of the board."),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "That point is H8: column H, row 8. The four other dots are called stars."),
             Goal::NamedPoints, "", "", "h8"},
            {"names", QT_TRANSLATE_NOOP("play::Course", "Every point has a name"),
             QT_TRANSLATE_NOOP("play::Course",
                               "Find its letter along the bottom, and its number at the side."),
             QT_TRANSLATE_NOOP("play::Course", "Tap D12 and L4."),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "Trivium’s coach, who gives the hints, calls points by these names."),
             Goal::NamedPoints, "", "", "d12 l4"},
            {"five-across", QT_TRANSLATE_NOOP("play::Course", "Five in a row wins"),
             QT_TRANSLATE_NOOP("play::Course",
                               "You have the black stones. Four of them are in a row already."),
             QT_TRANSLATE_NOOP("play::Course", "Make five in a row."),
             QT_TRANSLATE_NOOP("play::Course", "The first to make five wins the game."),
             Goal::Fives, "f8 g8 h8 i8", "e8 g7 h9 g9"},
            {"five-slanting", QT_TRANSLATE_NOOP("play::Course", "Slanting rows count too"),
             QT_TRANSLATE_NOOP("play::Course", "And the last stone may go in the middle."),
             QT_TRANSLATE_NOOP("play::Course", "Make five in a row."),
             QT_TRANSLATE_NOOP("play::Course", "Slanting rows and gaps are the easiest to miss."),
             Goal::Fives, "g7 h8 j10 k11", "g8 h9 i7 j8"},
            {"five-three-ways", QT_TRANSLATE_NOOP("play::Course", "Across, down or slanting"),
             QT_TRANSLATE_NOOP("play::Course", "A row needs room: it cannot pass a white stone."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point where Black makes five."),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "The row at the bottom is shut at both ends, so it can never be five."),
             Goal::Fives, "c12 d12 e12 f12 l8 l9 l11 l12 d4 e5 f6 g7 j3 k3 l3 m3",
             "b12 c3 i3 n3 k9 f7 h10"},
        }};
}

Course::Topic foursTopic()
{
    return {
        QT_TRANSLATE_NOOP("play::Course", "Fours"),
        {
            {"block-four", QT_TRANSLATE_NOOP("play::Course", "A four must be blocked"),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "A four is a row that needs one more stone to be five. White has one."),
             QT_TRANSLATE_NOOP("play::Course", "Block White’s four."),
             QT_TRANSLATE_NOOP("play::Course",
                               "Before every move, look for your opponent’s fours."),
             Goal::BlocksOfFour, "e6 h8 i8 g9", "f7 g8 h9 i10"},
            {"block-gap", QT_TRANSLATE_NOOP("play::Course", "A four may have a gap"),
             QT_TRANSLATE_NOOP("play::Course",
                               "Two stones, a gap and two stones are a four as well."),
             QT_TRANSLATE_NOOP("play::Course", "Block White’s four."),
             QT_TRANSLATE_NOOP("play::Course",
                               "The only block is the point where White would make five."),
             Goal::BlocksOfFour, "g8 i9 j7 g6", "h6 h7 h9 h10"},
            {"make-four", QT_TRANSLATE_NOOP("play::Course", "Make a four yourself"),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "Your three stones are shut in on the left, but there is room on the right."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point where Black makes a four."),
             QT_TRANSLATE_NOOP("play::Course",
                               "Each leaves one way to five, so White can still block it."),
             Goal::Fours, "g8 h8 i8", "f8 h9 g7"},
            {"open-four", QT_TRANSLATE_NOOP("play::Course", "An open four cannot be stopped"),
             QT_TRANSLATE_NOOP("play::Course",
                               "Four in a row with both ends free is an open four."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point where Black makes an open four."),
             QT_TRANSLATE_NOOP("play::Course",
                               "White can block only one end, and you make five at the other."),
             Goal::OpenFours, "g7 h8 i9", "h7 g8 j8"},
            {"win-open-four", QT_TRANSLATE_NOOP("play::Course", "Win with an open four"),
             QT_TRANSLATE_NOOP("play::Course", "This time White answers your move."),
             QT_TRANSLATE_NOOP("play::Course", "Make an open four, and then five."),
             QT_TRANSLATE_NOOP("play::Course", "Whoever makes an open four first usually wins."),
             Goal::Win, "h7 h9 h10", "g8 i9 g10", "h8 h6 h11"},
        }};
}

Course::Topic threesTopic()
{
    return {
        QT_TRANSLATE_NOOP("play::Course", "Threes"),
        {
            {"stop-three", QT_TRANSLATE_NOOP("play::Course", "Stop an open three at once"),
             QT_TRANSLATE_NOOP("play::Course", "An open three can become an open four with one "
                                               "more stone. By then it is too late."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point that stops this three."),
             QT_TRANSLATE_NOOP("play::Course", "Block right beside it, at either end."),
             Goal::BlocksOfThree, "h9 g7 i6", "g8 h8 i8"},
            {"split-three", QT_TRANSLATE_NOOP("play::Course", "A split three is open too"),
             QT_TRANSLATE_NOOP("play::Course", "If White fills the gap, it is an open four."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point that stops this three."),
             QT_TRANSLATE_NOOP("play::Course",
                               "A split three can be stopped in the gap, or at either end."),
             Goal::BlocksOfThree, "h7 g9 j8", "g7 h8 j10"},
            {"closed-three", QT_TRANSLATE_NOOP("play::Course", "A closed three can wait"),
             QT_TRANSLATE_NOOP("play::Course", "A three that is shut at one end is closed: it can "
                                               "only become a simple four. White has one of each."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point that stops the open three."),
             QT_TRANSLATE_NOOP("play::Course", "The closed three at the top needs no answer yet."),
             Goal::BlocksOfThree, "c11 e10 f12 i6 k7 h9", "d11 e11 f11 j5 j6 j7"},
            {"cramped-three", QT_TRANSLATE_NOOP("play::Course", "Use the stones that you have"),
             QT_TRANSLATE_NOOP("play::Course",
                               "Your stone on E8 leaves White little room on the left."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point that stops this three."),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "Even K8 works: between your two stones there is no room for an open four."),
             Goal::BlocksOfThree, "e8 h9 g6", "g8 h8 i8"},
        }};
}

Course::Topic twosTopic()
{
    return {
        QT_TRANSLATE_NOOP("play::Course", "Twos"),
        {
            {"open-two", QT_TRANSLATE_NOOP("play::Course", "Threes grow from twos"),
             QT_TRANSLATE_NOOP("play::Course",
                               "An open two can become an open three with one more stone."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point where Black makes an open three."),
             QT_TRANSLATE_NOOP("play::Course",
                               "Two of them make a solid three, and two a split three."),
             Goal::OpenThrees, "h8 i8", "h9 j6"},
            {"closed-two", QT_TRANSLATE_NOOP("play::Course", "Which two is open?"),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "A two that is shut at one end is closed, and never becomes an open three."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point where Black makes an open three."),
             QT_TRANSLATE_NOOP("play::Course",
                               "Two stones with a gap between them can be an open two as well."),
             Goal::OpenThrees, "d12 e12 j6 j8", "c12 e10 l9 h5"},
            {"two-twos", QT_TRANSLATE_NOOP("play::Course", "One stone, two rows"),
             QT_TRANSLATE_NOOP("play::Course", "A good move joins up with several of your stones."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point that makes two open twos at once."),
             QT_TRANSLATE_NOOP("play::Course",
                               "The more open twos you have, the more threats you can make later."),
             Goal::DoubleTwos, "g8 j9", "i8 j10"},
        }};
}

Course::Topic initiativeTopic()
{
    return {
        QT_TRANSLATE_NOOP("play::Course", "Who must answer"),
        {
            {"five-first", QT_TRANSLATE_NOOP("play::Course", "Five comes first"),
             QT_TRANSLATE_NOOP("play::Course", "You both have a four, and it is your move."),
             QT_TRANSLATE_NOOP("play::Course", "Play the best move."),
             QT_TRANSLATE_NOOP("play::Course", "There is no need to block when you can win."),
             Goal::Fives, "g7 h7 i7 j7 f9", "g9 h9 i9 j9 f7"},
            {"three-race", QT_TRANSLATE_NOOP("play::Course", "Who is faster?"),
             QT_TRANSLATE_NOOP("play::Course", "You both have an open three, and it is your move."),
             QT_TRANSLATE_NOOP("play::Course", "Win the game."),
             QT_TRANSLATE_NOOP("play::Course", "While White has to answer your threats, White has "
                                               "no time for its own. You have the initiative."),
             Goal::Win, "g7 h7 i7", "g10 h10 i10", "f7 e7 j7"},
            {"four-beats-three", QT_TRANSLATE_NOOP("play::Course", "A four is faster than a three"),
             QT_TRANSLATE_NOOP("play::Course",
                               "You have an open three. But look at White’s stones first."),
             QT_TRANSLATE_NOOP("play::Course", "Play the only move that does not lose."),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "The order is: make five, block a four, make an open four, block an open three."),
             Goal::BlocksOfFour, "g7 h7 i7 f10 l5", "g10 h10 i10 j10 e5"},
            {"counter-four", QT_TRANSLATE_NOOP("play::Course", "Block with a four"),
             QT_TRANSLATE_NOOP("play::Course", "White has two open threes. A block that makes a "
                                               "four wins you time for the other."),
             QT_TRANSLATE_NOOP("play::Course", "Stop both threes."),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "That is a counter-four: White had to answer it, so you moved twice."),
             Goal::Defend, "g5 g6 g7 i9 k9 i7", "g4 h8 i8 j8 j9 j10", "g8"},
        }};
}

Course::Topic doubleThreatsTopic()
{
    return {
        QT_TRANSLATE_NOOP("play::Course", "Two threats at once"),
        {
            {"double-three", QT_TRANSLATE_NOOP("play::Course", "Two threes at once"),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "One threat is easily blocked. Look for the point where two of your rows cross."),
             QT_TRANSLATE_NOOP("play::Course", "Tap the point that makes two open threes."),
             QT_TRANSLATE_NOOP("play::Course",
                               "That is a double three. White can block only one of them."),
             Goal::DoubleThreats, "f8 g8 h9 h10", "i10 f7 g10 j6"},
            {"four-three", QT_TRANSLATE_NOOP("play::Course", "A four and a three"),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "White has to block the four, and then the three becomes an open four."),
             QT_TRANSLATE_NOOP("play::Course", "Make a four-three, and win."),
             QT_TRANSLATE_NOOP("play::Course",
                               "Most games between good players are won by a four-three."),
             Goal::Win, "e8 f8 g8 h10 h11", "d8 g9 f7 i10 j6", "h8 i8 h9 h7 h12"},
            {"double-four", QT_TRANSLATE_NOOP("play::Course", "Two fours at once"),
             QT_TRANSLATE_NOOP("play::Course",
                               "White has an open three, but a four has to be answered first."),
             QT_TRANSLATE_NOOP("play::Course", "Make two fours with one stone, and win."),
             QT_TRANSLATE_NOOP("play::Course",
                               "Two closed threes that cross are as good as an open one."),
             Goal::Win, "e8 f8 g8 h9 h10 h11 g4", "d8 h12 k4 k5 k6 f7 g10", "h8 h7 i8"},
            {"stop-double", QT_TRANSLATE_NOOP("play::Course", "See it coming"),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "White has no three yet, but two of its twos point at the same place."),
             QT_TRANSLATE_NOOP("play::Course", "Stop White’s double three."),
             QT_TRANSLATE_NOOP("play::Course",
                               "Watch the points where your opponent’s rows cross."),
             Goal::Defend, "g9 f7 i10 j6", "f8 g8 h10 h11", "h8"},
            {"win-double", QT_TRANSLATE_NOOP("play::Course", "Find it yourself"),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "In a real game the rows are harder to see. Remember the slanting ones."),
             QT_TRANSLATE_NOOP("play::Course", "Win the game."),
             QT_TRANSLATE_NOOP("play::Course", "Now you know enough to beat the first opponents."),
             Goal::Win, "h7 j7 h8 i9", "g8 i8 g9 h9", "g7 f6 i7 f7 k7"},
        }};
}

Course::Topic foulsTopic()
{
    return {
        QT_TRANSLATE_NOOP("play::Course", "Renju’s fouls"),
        {
            {"foul-threes", QT_TRANSLATE_NOOP("play::Course", "Black has fouls in Renju"),
             QT_TRANSLATE_NOOP("play::Course",
                               "Moving first is a great help. So under the club rule, Renju, Black "
                               "may not make two open threes at once."),
             QT_TRANSLATE_NOOP("play::Course", "Tap the point that Black may not play."),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "That is a foul. White has no fouls, and nor has anyone under the usual rule."),
             Goal::Fouls, "f8 g8 h9 h10", "i10 f7 g10 j6", "", Colour::Black, Rule::Renju},
            {"foul-others", QT_TRANSLATE_NOOP("play::Course", "Two more fouls"),
             QT_TRANSLATE_NOOP("play::Course",
                               "Nor may Black make two fours at once, or six or more in a row."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point that Black may not play."),
             QT_TRANSLATE_NOOP("play::Course",
                               "In a game, Trivium marks Black’s forbidden points with a cross."),
             Goal::Fouls, "c12 d12 e12 g12 h12 h5 i5 j5 k6 k7 k8",
             "g5 k9 d11 g13 e10 i7 l6 i4 h10 c6 m10", "", Colour::Black, Rule::Renju},
            {"four-three-allowed", QT_TRANSLATE_NOOP("play::Course", "A four-three is allowed"),
             QT_TRANSLATE_NOOP("play::Course", "It is the one double threat that Black may make."),
             QT_TRANSLATE_NOOP("play::Course", "Win without a foul."),
             QT_TRANSLATE_NOOP("play::Course", "In Renju, Black plays for a four-three."),
             Goal::Win, "e5 f5 g5 h7 h8 j12 k12 l10 l11", "d5 g6 f4 i7 k11 m9 j10 e9 g12",
             "h5 i5 h6 h4 h9", Colour::Black, Rule::Renju},
            {"catch-foul", QT_TRANSLATE_NOOP("play::Course", "Win by Black’s foul"),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "Now you have the white stones. Black may not play on the cross, even to block."),
             QT_TRANSLATE_NOOP("play::Course", "Make a four that Black may not block, and win."),
             QT_TRANSLATE_NOOP("play::Course", "Black’s fouls are White’s weapon."), Goal::Win,
             "f8 g8 h9 h10 c3", "d4 e5 f6 i10", "g7 a1 h8", Colour::White, Rule::Renju},
        }};
}

Course::Topic winsByFoursTopic()
{
    return {QT_TRANSLATE_NOOP("play::Course", "Winning by fours"),
            {
                {"vcf-short", QT_TRANSLATE_NOOP("play::Course", "One four after another"),
                 QT_TRANSLATE_NOOP("play::Course",
                                   "Every four has to be blocked, so you know each answer. You "
                                   "have White, and Black has an open three."),
                 QT_TRANSLATE_NOOP("play::Course", "Win with nothing but fours."),
                 QT_TRANSLATE_NOOP("play::Course",
                                   "Players call this a VCF: victory by continuous fours."),
                 Goal::Win, "g6 h6 j6 h7 h8 j8 i9 j9", "g7 i7 g8 i8 g9 h9 h10", "g10 g11 j7 k6 f11",
                 Colour::White},
                {"vcf-longer", QT_TRANSLATE_NOOP("play::Course", "Each four prepares the next"),
                 QT_TRANSLATE_NOOP("play::Course",
                                   "The stone that makes a four also lies on three other lines."),
                 QT_TRANSLATE_NOOP("play::Course", "Win with nothing but fours."),
                 QT_TRANSLATE_NOOP(
                     "play::Course",
                     "Work it out to the end first. A four that leads nowhere is wasted."),
                 Goal::Win, "h5 f6 g6 h6 j6 g7 h7 h8 i8", "h4 e6 i6 i7 k7 j8 h9 i9 j9",
                 "e5 d4 f5 e4 g5 d5 i5"},
                {"vcf-stop", QT_TRANSLATE_NOOP("play::Course", "Stop it before it starts"),
                 QT_TRANSLATE_NOOP("play::Course", "White has no open three, but could win by "
                                                   "fours. Once they start, you can only follow."),
                 QT_TRANSLATE_NOOP("play::Course", "Stop White’s win."),
                 QT_TRANSLATE_NOOP("play::Course", "Take a point that the fours need."),
                 Goal::Defend, "d8 g9 f7 i10 j6", "e8 f8 g8 h10 h11", "h8"},
            }};
}

Course::Topic winsByThreatsTopic()
{
    return {
        QT_TRANSLATE_NOOP("play::Course", "Winning by threats"),
        {
            {"quiet-threat", QT_TRANSLATE_NOOP("play::Course", "A quiet threat"),
             QT_TRANSLATE_NOOP("play::Course", "It is no four and no open three, but it prepares a "
                                               "win by fours. Here, think of a four-three on I8."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point that makes a quiet threat."),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "It has to be answered like an open three, but is much harder to see."),
             Goal::QuietThreats, "f8 g8 h8 i10", "e8 g9 h9 h10"},
            {"vct-threes", QT_TRANSLATE_NOOP("play::Course", "One threat after another"),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "Open threes keep the initiative too. Start with one that also blocks White’s."),
             QT_TRANSLATE_NOOP("play::Course", "Win the game."),
             QT_TRANSLATE_NOOP("play::Course",
                               "Players call this a VCT: victory by continuous threats."),
             Goal::Win, "g8 h8 g9 h9 k9", "h6 g7 i7 j8 e9", "f8 e8 h10 e7 h11 h7 h12"},
            {"vct-quiet", QT_TRANSLATE_NOOP("play::Course", "Start quietly"),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "Save your four. Make a quiet threat that gives you new twos as well."),
             QT_TRANSLATE_NOOP("play::Course", "Win the game."),
             QT_TRANSLATE_NOOP("play::Course",
                               "The strongest move is often neither a four nor a three."),
             Goal::Win, "f8 g8 h8 i10", "e8 g9 h7 j6", "i9 i8 f7 h9 f6 f5 g7 e5 j10"},
        }};
}

Course::Topic openingsTopic()
{
    return {
        QT_TRANSLATE_NOOP("play::Course", "Openings"),
        {
            {"direct", QT_TRANSLATE_NOOP("play::Course", "Stay close"),
             QT_TRANSLATE_NOOP("play::Course",
                               "Black starts in the centre, and White answers next to it. Straight "
                               "beside it is a direct opening, and at a slant an indirect one."),
             QT_TRANSLATE_NOOP("play::Course", "Tap White’s four direct answers."),
             QT_TRANSLATE_NOOP("play::Course",
                               "A stone that is far away blocks nothing. Black’s next move gives "
                               "the opening its name: there are 26."),
             Goal::NamedPoints, "h8", "", "g8 i8 h7 h9", Colour::White},
            {"flower", QT_TRANSLATE_NOOP("play::Course", "The Flower Moon opening"),
             QT_TRANSLATE_NOOP("play::Course", "Against the direct answer, Black makes a slanting "
                                               "two, straight beside White’s stone."),
             QT_TRANSLATE_NOOP("play::Course", "Tap both points for Flower Moon."),
             QT_TRANSLATE_NOOP(
                 "play::Course",
                 "They are mirror images, and one of Black’s two strongest openings."),
             Goal::NamedPoints, "h8", "h9", "g9 i9"},
            {"bay", QT_TRANSLATE_NOOP("play::Course", "The Bay Moon opening"),
             QT_TRANSLATE_NOOP("play::Course", "Against the indirect answer, Black makes a solid "
                                               "two on the other slanting line."),
             QT_TRANSLATE_NOOP("play::Course", "Tap both points for Bay Moon."),
             QT_TRANSLATE_NOOP("play::Course",
                               "This is the other strongest opening. So that it is fair, clubs let "
                               "White choose to take over the black stones."),
             Goal::NamedPoints, "h8", "i9", "g9 i7"},
            {"opening-twos", QT_TRANSLATE_NOOP("play::Course", "Build before you attack"),
             QT_TRANSLATE_NOOP("play::Course",
                               "Do not hurry to make threes. Collect open twos first."),
             QT_TRANSLATE_NOOP("play::Course", "Tap every point that makes two open twos at once."),
             QT_TRANSLATE_NOOP("play::Course",
                               "Each open two is a threat that you can make later."),
             Goal::DoubleTwos, "h8 i9", "h9 g7"},
        }};
}

} // namespace

teaching::Task Course::Screen::task() const
{
    return {{teaching::boardWith(black, white), rule, toMove}, goal, teaching::pointsIn(line)};
}

std::span<const Course::Topic> Course::topics()
{
    static const std::array all{fiveTopic(),    foursTopic(),       threesTopic(),
                                twosTopic(),    initiativeTopic(),  doubleThreatsTopic(),
                                foulsTopic(),   winsByFoursTopic(), winsByThreatsTopic(),
                                openingsTopic()};
    return all;
}

} // namespace play

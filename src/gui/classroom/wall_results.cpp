#include "gui/classroom/wall_results.h"

#include "classroom/black_holes.h"
#include "classroom/puzzle_set.h"
#include "classroom/question.h"
#include "classroom/tournament.h"
#include "classroom/towers.h"
#include "gui/classroom/class_session.h"
#include "gui/classroom/class_words.h"

using namespace classroom;

namespace gui {
namespace {

class ResultsWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::ResultsWords)
};

/// The first bar is the fewest moves possible, and the last holds all that are far above it.
QList<BarChart::Bar> spreadOf(const Towers &towers, const Roster &roster)
{
    constexpr hanoi::MoveCount leastBars = 6;
    constexpr hanoi::MoveCount mostBars = 16;
    std::vector<hanoi::MoveCount> excesses;
    for (const PupilId pupil : roster.ids()) {
        if (const std::optional<qint64> best = towers.towerOf(pupil).best())
            excesses.push_back(static_cast<hanoi::MoveCount>(*best) - towers.minimum());
    }
    if (excesses.empty())
        return {};
    const hanoi::MoveCount most = std::ranges::max(excesses);
    const hanoi::MoveCount step = 1 + std::min(most, 2 * towers.minimum()) / mostBars;
    const auto barOf = [step](hanoi::MoveCount excess) {
        return std::min((excess + step - 1) / step, mostBars - 1);
    };

    QList<BarChart::Bar> bars;
    for (hanoi::MoveCount bar = 0; bar < std::max(leastBars, barOf(most) + 1); ++bar) {
        const hanoi::MoveCount last = towers.minimum() + bar * step;
        const QString first = QString::number(bar == 0 ? last : last - step + 1);
        const auto pupils = std::ranges::count(excesses, bar, barOf);
        bars.append({bar == 0              ? "★ " + first
                     : bar == mostBars - 1 ? first + '+'
                     : step == 1           ? first
                                           : first + "–" + QString::number(last),
                     static_cast<double>(pupils),
                     pupils > 0 ? QString::number(pupils) : QString()});
    }
    return bars;
}

std::vector<kaprekar::Number> startsOf(const BlackHoles &holes, const Roster &roster)
{
    // More could not be read. Everyone's present number comes before anyone's earlier ones.
    constexpr std::size_t mostNumbers = 60;
    std::vector<kaprekar::Number> starts;
    const auto add = [&starts](const QList<kaprekar::Number> &numbers) {
        for (const kaprekar::Number &number : numbers) {
            if (starts.size() < mostNumbers && std::ranges::count(starts, number) == 0)
                starts.push_back(number);
        }
    };
    for (const PupilId pupil : roster.ids())
        add(holes.descentOf(pupil).path.mid(0, 1));
    for (const PupilId pupil : roster.ids())
        add(holes.descentOf(pupil).finished);
    return starts;
}

QList<WallCard> answersOf(const Question &question, const Roster &roster)
{
    // These are the colours of the choices on the pupils' page.
    constexpr std::array choiceColours{6, 2, 4, 0, 7, 1};
    const QStringList &choices = question.question().choices;
    const std::vector<Question::Count> tally = question.tally(roster);
    QList<WallCard> cards;
    for (const Question::Count &count : tally) {
        const qsizetype index = cards.size();
        WallCard card{.name = choices.value(index, count.answer), .picture = QString(), .share = 0};
        if (!choices.isEmpty())
            card.picture = WallCard::Badge{count.answer, choiceColours[index]};
        if (question.isRevealed()) {
            const bool isRight = count.answer == question.question().right;
            card.status =
                (isRight ? "✓ " : "") + ResultsWords::tr("%n pupil(s)", nullptr, count.pupils);
            card.mood = isRight ? WallCard::Mood::Done : WallCard::Mood::Plain;
            card.share = 1.0 * count.pupils / std::max(1, question.doneCount(roster));
        }
        cards << card;
    }
    return cards;
}

/// The puzzle that most got wrong comes first.
QList<WallCard> puzzlesOf(const PuzzleSet &set, const Roster &roster)
{
    std::vector<int> order(set.count());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](int index) { return set.missedBy(index, roster); });
    QList<WallCard> cards;
    for (const int index : order) {
        const int missed = set.missedBy(index, roster);
        const bool isHardest = missed > 0 && missed == set.missedBy(order.front(), roster);
        const auto solved = static_cast<int>(std::ranges::count_if(
            roster.ids(), [&](PupilId pupil) { return set.attemptOf(pupil, index).isSolved(); }));
        const teaching::Task &task = set.puzzles()[index].task;
        gobang::Game game(task.position);
        QString name = ResultsWords::tr("Puzzle %1").arg(index + 1);
        if (set.isRevealed()) {
            game.play(task.line.front());
            name += " → " + QString::fromStdString(toText(task.line.front())).toUpper();
        }
        cards.append({name,
                      missed > 0 ? ResultsWords::tr("%n got it wrong", nullptr, missed)
                                 : ResultsWords::tr("%n solved it", nullptr, solved),
                      isHardest ? WallCard::Mood::Stuck : WallCard::Mood::Plain, game,
                      Subject{Subject::Kind::Puzzle, index}});
    }
    return cards;
}

QList<WallCard> standingsOf(const Tournament &event, const ClassSession &session)
{
    constexpr int gold = 2;
    constexpr int blue = 6;
    const std::vector<tournament::Standing> standings = event.standings(session.roster());
    QList<WallCard> cards;
    for (const tournament::Standing &standing : standings) {
        const bool leads = standing.rank == 1 && standing.halfPoints > 0;
        const bool tieIsBroken = std::ranges::any_of(standings, [&standing](const auto &other) {
            return other.halfPoints == standing.halfPoints && other.rank != standing.rank;
        });
        QString status = ClassWords::points(standing.halfPoints);
        if (tieIsBroken)
            status = ResultsWords::tr("%1 (opponents: %2)")
                         .arg(status, ClassWords::points(standing.halfBuchholz));
        cards.append({session.nameOf(standing.player), status,
                      leads && event.isFinished(session.roster()) ? WallCard::Mood::Done
                                                                  : WallCard::Mood::Plain,
                      WallCard::Badge{QString::number(standing.rank), leads ? gold : blue},
                      Subject{Subject::Kind::Pupil, standing.player},
                      1.0 * standing.halfPoints / std::max(1, standings.front().halfPoints)});
    }
    return cards;
}

} // namespace

WallResults resultsOf(const ClassSession &session)
{
    if (const auto *towers = session.shownAs<Towers>())
        return spreadOf(*towers, session.roster());
    if (const auto *holes = session.shownAs<BlackHoles>())
        return startsOf(*holes, session.roster());
    if (const auto *question = session.shownAs<Question>())
        return answersOf(*question, session.roster());
    if (const auto *set = session.shownAs<PuzzleSet>())
        return puzzlesOf(*set, session.roster());
    return standingsOf(*session.shownAs<Tournament>(), session);
}

} // namespace gui

#include "gui/classroom/wall_cards.h"

#include "classroom/black_holes.h"
#include "classroom/puzzle_set.h"
#include "classroom/question.h"
#include "classroom/tournament.h"
#include "classroom/towers.h"
#include "gui/classroom/class_session.h"
#include "gui/classroom/class_words.h"

#include <QTextBoundaryFinder>

using namespace classroom;

namespace gui {
namespace {

using Mood = WallCard::Mood;
using Dot = WallCard::Dot;

class CardWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::CardWords)
};

QString initialOf(const QString &name)
{
    const QString trimmed = name.trimmed();
    return trimmed
        .left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, trimmed).toNextBoundary())
        .toUpper();
}

/// A finished count could be the fewest possible, so it waits for the teacher.
void describe(WallCard &card, const Towers &towers, PupilId pupil)
{
    const Tower tower = towers.towerOf(pupil);
    const auto moves = static_cast<int>(tower.moveCount());
    card.picture = tower.position();
    card.mood = tower.isCircling() ? Mood::Stuck : tower.isDone() ? Mood::Done : Mood::Plain;
    if (tower.isCircling())
        card.status = CardWords::tr("! in circles");
    else if (!tower.isDone())
        card.status = (tower.best() ? "↻ " : "") + CardWords::tr("%n move(s)", nullptr, moves);
    else if (!towers.isRevealed())
        card.status = CardWords::tr("✓ finished");
    else
        card.status =
            (static_cast<hanoi::MoveCount>(*tower.best()) == towers.minimum() ? "★ " : "✓ ")
            + CardWords::tr("%n move(s)", nullptr, static_cast<int>(*tower.best()));
}

void describe(WallCard &card, const BlackHoles &holes, PupilId pupil)
{
    const Descent descent = holes.descentOf(pupil);
    if (descent.path.isEmpty()) {
        card.picture = QString("…");
        card.status = CardWords::tr("choosing");
        return;
    }
    const bool isDone = descent.stage == Descent::Stage::Done;
    // The last subtraction only shows that the number gives itself.
    const auto steps = static_cast<int>(descent.path.size()) - (isDone ? 2 : 1);
    QString numbers = descent.path.first().toText().c_str();
    if (holes.isRevealed() && steps > 0)
        numbers += QString(" → ") + descent.path.last().toText().c_str();
    card.picture = numbers;
    card.mood = isDone ? Mood::Done : descent.slip ? Mood::Stuck : Mood::Plain;
    card.status = descent.slip ? CardWords::tr("! a slip")
                               : (isDone ? "✓ " : "") + CardWords::tr("%n step(s)", nullptr, steps);
    // "0 steps" would name the black hole.
    if (isDone && steps == 0 && !holes.isRevealed())
        card.status = CardWords::tr("✓ finished");
}

void describe(WallCard &card, const Question &question, PupilId pupil)
{
    const QString answer = question.answerOf(pupil);
    const bool isRight = answer == question.question().right;
    if (answer.isEmpty()) {
        card.picture = QString("…");
        card.status =
            question.isRevealed() ? CardWords::tr("no answer") : CardWords::tr("thinking");
    } else if (question.isRevealed()) {
        card.picture = answer;
        card.status = isRight ? CardWords::tr("✓ right") : CardWords::tr("answered");
        card.mood = isRight ? Mood::Done : Mood::Plain;
    } else {
        // An initial could be taken for the letter of a choice.
        constexpr int blue = 6;
        card.picture = WallCard::Badge{"✓", blue};
        card.status = CardWords::tr("answered");
        card.mood = Mood::Done;
    }
}

void describe(WallCard &card, const PuzzleSet &set, PupilId pupil)
{
    constexpr int missesOfSomeoneStuck = 3;
    QList<Dot> dots;
    for (int index = 0; index < set.count(); ++index) {
        const Attempt attempt = set.attemptOf(pupil, index);
        dots << (attempt.isSolved() ? Dot::Done : attempt.misses > 0 ? Dot::Missed : Dot::Open);
    }
    const Attempt present = set.attemptOf(pupil, set.indexOf(pupil));
    const bool isStuck = !present.isSolved() && present.misses >= missesOfSomeoneStuck;
    card.picture = dots;
    card.mood = set.isDone(pupil) ? Mood::Done : isStuck ? Mood::Stuck : Mood::Plain;
    card.status = isStuck ? CardWords::tr("! stuck on %1").arg(set.indexOf(pupil) + 1)
                          : CardWords::tr("%1 of %2").arg(set.solvedCount(pupil)).arg(set.count());
}

void describe(WallCard &card, const Tournament &event, PupilId pupil)
{
    const std::optional<int> latest = event.latestOf(pupil);
    const bool hasBye =
        latest && !event.games()[*latest].match && event.games()[*latest].round == event.round();
    if (event.isResting(pupil))
        card.status = CardWords::tr("sits out");
    else if (!event.isPlaying(pupil))
        card.status = hasBye ? CardWords::tr("has a bye") : CardWords::tr("waiting");
}

WallCard cardOfGame(const ClassSession &session, const Tournament &event, int index)
{
    const tournament::Pairing &pairing = event.pairings()[index];
    const gobang::MatchState &state = event.games()[index].match->state();
    WallCard card{.mood = pairing.result ? Mood::Done : Mood::Plain,
                  .picture = state.game,
                  .subject = Subject{Subject::Kind::Game, index}};
    const auto line = [&](gobang::Colour colour) {
        const PupilId player =
            state.seatOf(colour) == gobang::Seat::First ? pairing.black : *pairing.white;
        QString name = session.nameOf(player);
        if (pairing.result)
            return std::array{"", "½ ", "★ "}[pairing.halfPointsOf(player)] + name;
        if (session.host().isHere(player))
            return name;
        card.mood = Mood::Stuck;
        return CardWords::tr("! away: %1").arg(name);
    };
    card.name = line(gobang::Colour::Black);
    card.status = line(gobang::Colour::White);
    return card;
}

/// A finished game stays until one of its players has another.
QList<WallCard> cardsOfGames(const ClassSession &session, const Tournament &event)
{
    QList<WallCard> cards;
    QSet<PupilId> seated;
    for (int index = 0; index < std::ssize(event.games()); ++index) {
        const tournament::Pairing &pairing = event.pairings()[index];
        if (pairing.white && event.latestOf(pairing.black) == index
            && event.latestOf(*pairing.white) == index) {
            cards << cardOfGame(session, event, index);
            seated << pairing.black << *pairing.white;
        }
    }
    for (const PupilId pupil : session.roster().ids()) {
        if (!seated.contains(pupil))
            cards << cardOfPupil(session, pupil);
    }
    return cards;
}

} // namespace

WallCard cardOfPupil(const ClassSession &session, int pupil)
{
    const QString name = session.nameOf(pupil);
    WallCard card{.name = name,
                  .picture = WallCard::Badge{session.showsNames() ? initialOf(name)
                                                                  : QString::number(pupil + 1),
                                             pupil},
                  .subject = Subject{Subject::Kind::Pupil, pupil}};
    const auto describeAs = [&]<typename... Kinds>(const Kinds *...activities) {
        ((activities ? describe(card, *activities, pupil) : void()), ...);
    };
    describeAs(session.shownAs<Towers>(), session.shownAs<BlackHoles>(),
               session.shownAs<Question>(), session.shownAs<PuzzleSet>(),
               session.shownAs<Tournament>());

    const bool isLive =
        !session.shown() || (session.showsPresent() && !session.shown()->isRevealed());
    if (isLive && card.mood != Mood::Done && !session.host().isHere(pupil)) {
        card.mood = Mood::Away;
        card.status = CardWords::tr("away");
    }
    return card;
}

QList<WallCard> cardsOfEveryone(const ClassSession &session)
{
    if (const auto *event = session.shownAs<Tournament>())
        return cardsOfGames(session, *event);
    QList<WallCard> cards;
    for (const PupilId pupil : session.roster().ids())
        cards << cardOfPupil(session, pupil);
    return cards;
}

} // namespace gui

#include "gui/classroom/work.h"

#include "classroom/black_holes.h"
#include "classroom/puzzle_set.h"
#include "classroom/question.h"
#include "classroom/tournament.h"
#include "classroom/towers.h"
#include "gobang/lan/messages.h"
#include "gui/classroom/class_session.h"
#include "gui/classroom/class_words.h"
#include "gui/common/text.h"
#include "gui/gobang/gobang_words.h"

using namespace classroom;

namespace gui {
namespace {

class WorkWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::WorkWords)
};

QString progressOf(const ClassSession &session, const gobang::MatchState &state,
                   const gobang::PerSeat<PupilId> &players)
{
    QStringList parts(WorkWords::tr("%1 to play").arg(session.nameOf(players[*state.seatToAct()])));
    for (const gobang::Seat seat : {state.black, opposite(state.black)}) {
        const QString name = session.nameOf(players[seat]);
        if (state.clocks)
            parts << name + ' '
                         + minutesAndSeconds(state.clocks->leftAt(seat, session.host().time()));
        if (!session.host().isHere(players[seat]))
            parts << WorkWords::tr("%1 is away").arg(name);
    }
    return parts.join(" · ");
}

/// Returns a line for each subtraction, and one for where the pupil stands.
QStringList linesOf(const Descent &descent)
{
    const auto text = [](const kaprekar::Number &number) {
        return QString::fromStdString(number.toText());
    };
    const auto subtraction = [&text](const kaprekar::Step &step) {
        return text(step.high) + " − " + text(step.low) + " = ";
    };
    QStringList lines;
    for (const kaprekar::Step &step : descent.steps())
        lines << subtraction(step) + text(step.difference);
    const QString written = descent.slip ? text(descent.slip->written) + " ✗" : "…";
    if (descent.stage == Descent::Stage::Arrange)
        lines << text(descent.path.last()) + " → " + written;
    else if (descent.stage == Descent::Stage::Subtract)
        lines << subtraction(kaprekar::stepFrom(descent.path.last())) + written;
    return lines;
}

Work workOfGame(const ClassSession &session, const Tournament &event, int index)
{
    const tournament::Pairing &pairing = event.pairings()[index];
    const gobang::MatchState &state = event.games()[index].match->state();
    const gobang::PerSeat<QString> names{session.nameOf(pairing.black),
                                         session.nameOf(*pairing.white)};
    Work work{.title = WorkWords::tr("%1 (Black) against %2 (White)")
                           .arg(names[state.black], names[opposite(state.black)]),
              .steps = state.game};
    if (const auto &outcome = state.game.outcome())
        work.note = GobangWords::outcome(*outcome, state.game.winningRow());
    else
        work.note = progressOf(session, state, {pairing.black, *pairing.white});
    if (!pairing.result && session.showsPresent())
        work.openGame = index;
    return work;
}

Work workOfPuzzle(const PuzzleSet &set, int index)
{
    const teaching::Task &task = set.puzzles()[index].task;
    return {WorkWords::tr("Puzzle %1").arg(index + 1),
            ClassWords::goal(task) + " · " + WorkWords::tr("step forward for the solution"),
            set.solutionOf(index), !set.isRevealed()};
}

Work workOfPupil(const ClassSession &session, PupilId pupil)
{
    Work work{session.nameOf(pupil), cardOfPupil(session, pupil).status};
    if (const auto *towers = session.shownAs<Towers>()) {
        const Tower tower = towers->towerOf(pupil);
        work.steps = Work::Tower{tower.replayStart(), tower.replay(), towers->towerTask().rule};
        work.isSecret = tower.isDone();
    } else if (const auto *holes = session.shownAs<BlackHoles>()) {
        const Descent descent = holes->descentOf(pupil);
        work.steps = linesOf(descent);
        work.isSecret =
            descent.path.size() > 1
            && kaprekar::stepFrom(descent.path.last()).difference == descent.path.last();
    } else if (const auto *question = session.shownAs<Question>()) {
        work.isSecret = question->isDone(pupil);
        work.steps = work.isSecret ? QStringList(question->answerOf(pupil)) : QStringList();
    } else if (const auto *set = session.shownAs<PuzzleSet>()) {
        const int index = set->indexOf(pupil);
        work.steps = set->gameOf(pupil, index);
        work.isSecret = work.stepCount() > 0;
        work.note = WorkWords::tr("Puzzle %1").arg(index + 1) + " · "
                    + ClassWords::goal(set->puzzles()[index].task);
    } else if (const auto *event = session.shownAs<Tournament>()) {
        if (const auto latest = event->latestOf(pupil); latest && event->games()[*latest].match) {
            const Work game = workOfGame(session, *event, *latest);
            work = {work.title, game.title, game.steps, false, game.openGame};
        }
    }
    work.isSecret = work.isSecret && !session.shown()->isRevealed();
    return work;
}

} // namespace

int Work::stepCount() const
{
    return std::visit(
        lan::Overloaded{[](const QStringList &lines) { return static_cast<int>(lines.size()); },
                        [](const Tower &tower) { return static_cast<int>(tower.moves.size()); },
                        [](const gobang::Game &game) { return game.moveCount(); }},
        steps);
}

std::optional<Work> workOf(const ClassSession &session, Subject subject)
{
    const auto *event = session.shownAs<Tournament>();
    const auto *set = session.shownAs<PuzzleSet>();
    if (subject.kind == Subject::Kind::Pupil && session.roster().contains(subject.index))
        return workOfPupil(session, subject.index);
    if (subject.kind == Subject::Kind::Game && event && subject.index < std::ssize(event->games())
        && event->games()[subject.index].match)
        return workOfGame(session, *event, subject.index);
    if (subject.kind == Subject::Kind::Puzzle && set && subject.index < set->count())
        return workOfPuzzle(*set, subject.index);
    return std::nullopt;
}

} // namespace gui

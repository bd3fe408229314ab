#include "gui/classroom/class_words.h"

#include "classroom/puzzle_set.h"
#include "classroom/question.h"
#include "classroom/tournament.h"
#include "classroom/towers.h"
#include "gobang/lan/messages.h"
#include "gui/classroom/class_session.h"
#include "gui/common/text.h"
#include "gui/gobang/gobang_words.h"

using namespace lessons;

namespace gui {
namespace {

QString tournamentProgress(const classroom::Tournament &event, const ClassSession &session)
{
    if (event.isFinished(session.roster()) || !session.showsPresent())
        return ClassWords::tr("The tournament is over");
    if (event.round() == 0)
        return ClassWords::tr("It starts when two pupils are here");

    QString stage = ClassWords::tr("Round %1").arg(event.round());
    if (event.isClosed()) {
        stage = ClassWords::tr("The last games");
    } else if (const auto left = event.timeLeft(session.host().time())) {
        stage = ClassWords::tr("%1 left").arg(minutesAndSeconds(*left));
    } else if (event.event().system == TournamentTask::System::Swiss) {
        stage = ClassWords::tr("Round %1 of %2").arg(event.round()).arg(event.event().rounds);
    }
    return stage + " · "
           + (event.gamesInProgress() > 0
                  ? ClassWords::tr("%n game(s) going on", nullptr, event.gamesInProgress())
                  : ClassWords::tr("the next games start in a moment"));
}

} // namespace

QString ClassWords::kind(const ClassTask &task)
{
    return std::array{tr("a tower"), tr("a number"), tr("a question"), tr("puzzles"),
                      tr("a tournament")}[task.index()];
}

QString ClassWords::title(const ClassTask &task)
{
    return std::visit(
        lan::Overloaded{
            [](const TowerTask &tower) {
                return tr("Move %n disc(s) to peg C", nullptr, tower.discs);
            },
            [](const BlackHoleTask &hole) {
                return tr("Where does your %1-digit number end up?").arg(hole.digits);
            },
            [](const QuestionTask &question) {
                return question.text.isEmpty() ? tr("A question") : question.text;
            },
            [](const PuzzleTask &set) { return tr("Gobang puzzles, level %1").arg(set.level); },
            [](const TournamentTask &event) {
                return tr("Gobang tournament: %1").arg(system(event.system));
            }},
        task);
}

QString ClassWords::title(const ClassSession &session)
{
    if (session.shown())
        return title(session.shown()->task());
    return session.roster().size() == 0 ? tr("The class is open") : tr("Who is here");
}

QString ClassWords::progress(const ClassSession &session)
{
    const classroom::Activity *activity = session.shown();
    const int size = session.roster().size();
    if (session.classroom().isPaused())
        return tr("Eyes front: the pupils’ screens are covered");
    if (!activity)
        return size == 0 ? QString() : tr("%n pupil(s) so far", nullptr, size);
    if (const auto *event = session.shownAs<classroom::Tournament>())
        return tournamentProgress(*event, session);

    const auto *question = session.shownAs<classroom::Question>();
    const auto *towers = session.shownAs<classroom::Towers>();
    QStringList parts((question ? tr("Answered: %1 of %2") : tr("Finished: %1 of %2"))
                          .arg(activity->doneCount(session.roster()))
                          .arg(size));
    if (towers && activity->isRevealed())
        parts << tr("the fewest moves possible: %1").arg(grouped(towers->minimum()));
    if (question && activity->isRevealed() && !question->question().right.isEmpty())
        parts << tr("the right answer: %1").arg(question->question().right);
    if (session.shownAs<classroom::PuzzleSet>() && activity->isRevealed() && session.showsResults())
        parts << tr("tap a puzzle for its solution");
    if (!session.showsPresent())
        parts << tr("an earlier activity");
    return parts.join(" · ");
}

QString ClassWords::theme(teaching::Theme theme)
{
    switch (theme) {
    case teaching::Theme::Five: return tr("Make five");
    case teaching::Theme::Block: return tr("Block the threat");
    case teaching::Theme::Defence: return tr("Find the defence");
    case teaching::Theme::Vcf: return tr("Win by fours");
    case teaching::Theme::Vct: break;
    }
    return tr("Win by fours and threes");
}

QString ClassWords::system(TournamentTask::System system)
{
    switch (system) {
    case TournamentTask::System::Swiss: return tr("Swiss");
    case TournamentTask::System::RoundRobin: return tr("Round robin");
    case TournamentTask::System::Arena: break;
    }
    return tr("Arena");
}

QString ClassWords::goal(const teaching::Task &task)
{
    return (task.goal == teaching::Goal::Win ? tr("%1 to play and win")
                                             : tr("%1 to play and defend"))
        .arg(GobangWords::colour(task.position.toMove));
}

QString ClassWords::points(int halfPoints)
{
    return (halfPoints == 1 ? QString() : QString::number(halfPoints / 2))
           + (halfPoints % 2 == 1 ? "½" : "");
}

QString ClassWords::refusal(const QString &code)
{
    if (code == "name")
        return tr("A name needs 1 to %1 characters.").arg(web::Api::maxNameLength);
    if (code == "name-taken")
        return tr("Another pupil has that name.");
    if (code == "disk")
        return tr("That was not done, because it could not be saved.");
    return tr("That was not done, because the class has moved on.");
}

QStringList ClassWords::checklist(const ClassSession &session)
{
    QStringList lines;
    if (!session.isOnNetwork())
        lines << tr("Only this computer can reach %1. Connect it to the pupils’ network.")
                     .arg(session.address());
    if (session.host().wasVisited())
        lines << tr("A browser has reached this computer. Check that pupils type the code %1.")
                     .arg(session.host().code());
    lines << tr("Wi-Fi: pupils must be on this computer’s network, not on mobile data. A guest "
                "network often keeps devices apart; a phone’s hotspot does not.")
          << tr("Firewall: allow Trivium, or TCP port %1, on this network.")
                 .arg(session.host().server().endpoint().port)
          << (session.addresses().size() > 1
                  ? tr("Adapter: this computer has several addresses. Try “Another address”.")
                  : tr("Adapter: check that this computer’s cable or Wi-Fi is the pupils’ one, and "
                       "that no VPN is on."));
    return lines;
}

} // namespace gui

#include "classroom/puzzle_set.h"

#include "classroom/stones_json.h"
#include "gobang/lan/messages.h"
#include "support/json_fields.h"

using teaching::Goal;
using teaching::Verdict;

namespace classroom {
namespace {

constexpr gobang::Names<Verdict::Result> verdictNames([](Verdict::Result result) {
    switch (result) {
    case Verdict::Result::Solved: return "solved";
    case Verdict::Result::GoesOn: return "goes-on";
    case Verdict::Result::Loses: return "loses";
    case Verdict::Result::WinIsGone: return "win-is-gone";
    case Verdict::Result::WinNotFound: return "win-not-found";
    case Verdict::Result::NotAsked: return "not-asked";
    }
    return "";
});

const char *wordFor(Attempt::Phase phase)
{
    switch (phase) {
    case Attempt::Phase::Asking: return "asking";
    case Attempt::Phase::Judging: return "judging";
    case Attempt::Phase::Wrong: return "wrong";
    case Attempt::Phase::Solved: break;
    }
    return "solved";
}

/// Returns what a pupil may know of the puzzle.
QJsonObject questionOf(const teaching::Puzzle &puzzle)
{
    QJsonObject json = positionToJson(puzzle.task.position);
    json["goal"] = puzzle.task.goal == Goal::Win ? "win" : "defend";
    json["theme"] = teaching::themeNames.of(puzzle.theme);
    return json;
}

/// Returns nothing if a point is taken, or the game ends before the last.
std::optional<gobang::Game> playedOut(const gobang::Start &start, const teaching::Points &moves)
{
    gobang::Game game(start);
    for (const gobang::Point point : moves) {
        if (game.outcome() || !game.board().isFree(point))
            return std::nullopt;
        game.play(point);
    }
    return game;
}

} // namespace

QJsonArray PuzzleSet::toJson(const std::vector<teaching::Puzzle> &puzzles)
{
    QJsonArray all;
    for (const teaching::Puzzle &puzzle : puzzles) {
        QJsonObject json = questionOf(puzzle);
        json["line"] = pointsToJson(puzzle.task.line);
        json["horizon"] = puzzle.task.horizon;
        all.append(json);
    }
    return all;
}

std::unique_ptr<PuzzleSet> PuzzleSet::fromJson(const lessons::PuzzleTask &task,
                                               const QJsonArray &json)
{
    auto set = std::make_unique<PuzzleSet>();
    set->m_task = task;
    for (const auto &value : json) {
        support::JsonFields fields(value.toObject());
        const auto position = readPosition(value.toObject());
        const auto line = position ? readPoints(fields["line"], position->board) : std::nullopt;
        const auto theme = fields.word("theme", teaching::themeNames);
        if (!line || line->empty() || !theme || !playedOut(*position, *line))
            return nullptr;
        const Goal goal = fields["goal"] == "win" ? Goal::Win : Goal::Defend;
        set->m_puzzles.append(
            {{}, *theme, task.level, {*position, goal, *line, fields.smallNumber("horizon")}});
    }
    return json.isEmpty() ? nullptr : std::move(set);
}

Attempt PuzzleSet::attemptOf(PupilId pupil, int index) const
{
    return m_solvers.value(pupil).attempts.value(index);
}

gobang::Game PuzzleSet::gameOf(PupilId pupil, int index) const
{
    return *playedOut(m_puzzles[index].task.position, attemptOf(pupil, index).moves);
}

gobang::Game PuzzleSet::solutionOf(int index) const
{
    return *playedOut(m_puzzles[index].task.position, m_puzzles[index].task.line);
}

int PuzzleSet::solvedCount(PupilId pupil) const
{
    const Solver solver = m_solvers.value(pupil);
    return static_cast<int>(std::count_if(solver.attempts.begin(), solver.attempts.end(),
                                          std::mem_fn(&Attempt::isSolved)));
}

int PuzzleSet::missedBy(int index, const Roster &roster) const
{
    return static_cast<int>(std::ranges::count_if(
        roster.ids(), [&](PupilId pupil) { return attemptOf(pupil, index).misses > 0; }));
}

Effect PuzzleSet::act(PupilId pupil, const QJsonObject &action, const Roster &, Instant)
{
    if (m_queue.contains(pupil))
        return Effect::refused("busy");
    Solver &solver = m_solvers[pupil];
    Attempt &attempt = solver.attempts[solver.index];
    const int index = action["puzzle"].toInt(-1);
    if (action["type"] == "PUT") {
        if (const char *refusal = put(pupil, action))
            return Effect::refused(refusal);
    } else if (action["type"] == "RETRY") {
        if (attempt.phase != Attempt::Phase::Wrong)
            return Effect::refused("not-due");
        attempt.moves.resize(attempt.movesBeforeTurn);
        attempt.phase = Attempt::Phase::Asking;
    } else if (action["type"] == "OPEN" && index >= 0 && index < count()) {
        solver.index = index;
    } else {
        return Effect::refused("malformed");
    }
    return Effect::on({pupil});
}

const char *PuzzleSet::put(PupilId pupil, const QJsonObject &action)
{
    const int index = indexOf(pupil);
    Attempt &attempt = m_solvers[pupil].attempts[index];
    const auto point = gobang::parsePoint(action["point"].toString().toStdString());
    if (!point)
        return "malformed";
    if (attempt.phase != Attempt::Phase::Asking)
        return "not-due";
    if (const auto fault = gameOf(pupil, index).check(point))
        return lan::Error{gobang::refusalFor(*fault)}.code();
    attempt.movesBeforeTurn = attempt.moves.size();
    attempt.moves.push_back(*point);
    attempt.phase = Attempt::Phase::Judging;
    m_queue << pupil;
    return nullptr;
}

Activity::SlowWork PuzzleSet::slowWork() const
{
    if (m_queue.isEmpty())
        return {};
    const PupilId pupil = m_queue.first();
    const Attempt attempt = attemptOf(pupil, indexOf(pupil));
    teaching::Task task = m_puzzles[indexOf(pupil)].task;
    task.position =
        playedOut(task.position, {attempt.moves.begin(), attempt.moves.end() - 1})->position();
    task.line = attempt.line.value_or(task.line);

    return [pupil, task, move = attempt.moves.back()](const std::stop_token &stop) {
        const Verdict verdict = teaching::judge(task, move, stop);
        return Entry{{"do", "verdict"},
                     {"pupil", pupil},
                     {"result", verdictNames.of(verdict.result)},
                     {"following", pointsToJson(verdict.following)},
                     {"line", pointsToJson(verdict.line)}};
    };
}

Effect PuzzleSet::command(const Entry &entry, const Roster &, Instant)
{
    const PupilId pupil = entry["pupil"].toInt(-1);
    if (entry["do"] != "verdict" || !m_queue.contains(pupil))
        return Effect::refused("unknown");
    const int index = indexOf(pupil);
    const gobang::Game game = gameOf(pupil, index);
    const auto result = verdictNames.parse(entry["result"].toString().toStdString());
    const auto following = readPoints(entry["following"], game.board());
    const auto line = readPoints(entry["line"], game.board());
    if (!result || !following || !line)
        return Effect::refused("malformed");

    Attempt &attempt = m_solvers[pupil].attempts[index];
    // The coach's line may run past a game's end, as when its last stone is a foul.
    for (const gobang::Point point : *following) {
        attempt.moves.push_back(point);
        if (!playedOut(game.start(), attempt.moves)) {
            attempt.moves.pop_back();
            break;
        }
    }
    attempt.verdict = *result;
    if (Verdict{*result}.isWrong()) {
        attempt.phase = Attempt::Phase::Wrong;
        ++attempt.misses;
    } else {
        attempt.phase =
            result == Verdict::Result::Solved ? Attempt::Phase::Solved : Attempt::Phase::Asking;
        attempt.line = *line;
    }
    m_queue.removeOne(pupil);
    return Effect::on({pupil});
}

QJsonObject PuzzleSet::stateFor(PupilId pupil, const Roster &, Instant) const
{
    const int index = indexOf(pupil);
    const Attempt attempt = attemptOf(pupil, index);
    QJsonArray solved;
    for (int each = 0; each < count(); ++each)
        solved.append(attemptOf(pupil, each).isSolved());
    QJsonObject state{{"kind", "puzzles"},
                      {"index", index},
                      {"solved", solved},
                      {"puzzle", questionOf(m_puzzles[index])},
                      {"moves", pointsToJson(attempt.moves)},
                      {"phase", wordFor(attempt.phase)},
                      {"marks", lan::marksOf(gameOf(pupil, index))}};
    if (attempt.phase == Attempt::Phase::Wrong)
        state["verdict"] = verdictNames.of(attempt.verdict);
    return state;
}

QJsonObject PuzzleSet::resultOf(PupilId pupil, const Roster &) const
{
    QJsonArray misses;
    for (int index = 0; index < count(); ++index)
        misses.append(attemptOf(pupil, index).misses);
    return {{"solved", solvedCount(pupil)}, {"misses", misses}, {"done", isDone(pupil)}};
}

} // namespace classroom

#pragma once

#include "classroom/activity.h"
#include "gobang/teaching/puzzle.h"
#include "gobang/teaching/verdict.h"

#include <QJsonArray>
#include <QMap>

namespace classroom {

/// One pupil's work on one puzzle.
struct Attempt
{
    enum class Phase : std::uint8_t { Asking, Judging, Wrong, Solved };

    Phase phase = Phase::Asking;
    /// These are the pupil's moves and the computer's, with what follows a wrong one.
    teaching::Points moves{};
    /// This many of them stood before the pupil's last move.
    std::size_t movesBeforeTurn = 0;
    /// This is the task's line from there, if the pupil has moved on from the start.
    std::optional<teaching::Points> line{};
    teaching::Verdict::Result verdict = teaching::Verdict::Result::Solved;
    int misses = 0;

    bool isSolved() const { return phase == Phase::Solved; }
};

/// Each pupil solves the same Gobang puzzles. The coach judges every move, off the window's thread.
class PuzzleSet : public Activity
{
public:
    static QJsonArray toJson(const std::vector<teaching::Puzzle> &puzzles);
    /// Returns null unless there are puzzles, and all are sound.
    static std::unique_ptr<PuzzleSet> fromJson(const lessons::PuzzleTask &task,
                                               const QJsonArray &json);

    const QList<teaching::Puzzle> &puzzles() const { return m_puzzles; }
    int count() const { return static_cast<int>(m_puzzles.size()); }
    /// Returns the index of the puzzle that the pupil has open.
    int indexOf(PupilId pupil) const { return m_solvers.value(pupil).index; }
    Attempt attemptOf(PupilId pupil, int index) const;
    gobang::Game gameOf(PupilId pupil, int index) const;
    gobang::Game solutionOf(int index) const;
    int solvedCount(PupilId pupil) const;
    /// Counts the pupils who have made a wrong move in that puzzle.
    int missedBy(int index, const Roster &roster) const;

    std::unique_ptr<Activity> clone() const override { return std::make_unique<PuzzleSet>(*this); }
    lessons::ClassTask task() const override { return m_task; }
    Effect act(PupilId pupil, const QJsonObject &action, const Roster &roster,
               Instant time) override;
    Effect command(const Entry &entry, const Roster &roster, Instant time) override;
    SlowWork slowWork() const override;
    QJsonObject stateFor(PupilId pupil, const Roster &roster, Instant time) const override;
    QJsonObject resultOf(PupilId pupil, const Roster &roster) const override;
    bool isDone(PupilId pupil) const override { return solvedCount(pupil) == count(); }

private:
    struct Solver
    {
        int index = 0;
        QMap<int, Attempt> attempts{};
    };

    const char *put(PupilId pupil, const QJsonObject &action);

    lessons::PuzzleTask m_task;
    QList<teaching::Puzzle> m_puzzles;
    QMap<PupilId, Solver> m_solvers;
    /// These pupils wait for a verdict, the earliest first.
    QList<PupilId> m_queue;
};

} // namespace classroom

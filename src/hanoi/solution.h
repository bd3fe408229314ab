#pragma once

#include "hanoi/position.h"

#include <array>

namespace hanoi {

/// The task of moving a stack of consecutive discs from one peg to another.
struct Task
{
    int smallest = 1;
    int largest = 1;
    Peg from = Peg::A;
    Peg to = Peg::C;
    Peg spare = Peg::B;
    std::optional<Peg> secondSpare{};

    int discCount() const { return largest - smallest + 1; }
    MoveCount length() const;

    /// Splits the task in three: move the smaller discs aside, move the rest across, and put the
    /// smaller discs back on top. On three pegs the rest is the largest disc alone; on four, the
    /// Frame-Stewart algorithm chooses the split.
    std::array<Task, 3> phases() const;
};

/// The shortest way to carry a tower. Any move of it is computed in time proportional to the
/// number of discs; nothing is stored.
class Solution
{
public:
    /// Requires 1 to maxDiscs discs, 3 or 4 pegs, and two different pegs among those.
    Solution(int discs, int pegCount, Peg from, Peg to);

    const Task &task() const { return m_task; }
    int discCount() const { return m_task.largest; }
    int pegCount() const { return m_task.secondSpare ? 4 : 3; }
    MoveCount length() const { return m_task.length(); }

    /// Returns the move with that number, counted from 1.
    Move moveAt(MoveCount number) const;
    Position positionAfter(MoveCount moves) const;

    /// Returns how many moves are done when each of the three phases ends.
    std::array<MoveCount, 3> phaseEnds() const;
    /// Returns the index of the phase that move `number` belongs to.
    int phaseOf(MoveCount number) const;

private:
    Task m_task;
};

} // namespace hanoi

#pragma once

#include "hanoi/rule.h"

#include <algorithm>
#include <array>

namespace hanoi {

class Phases;

/// The task of moving a stack of consecutive discs from one peg to another.
struct Task
{
    int smallest = 1;
    int largest = 1;
    Peg from = Peg::A;
    Peg to = Peg::C;
    Peg spare = Peg::B;
    std::optional<Peg> secondSpare{};
    Rule rule = Rule::Classic;

    int discCount() const { return largest - smallest + 1; }
    MoveCount length() const;

    /// Splits the task in three: move the smaller discs aside, move the rest across, and put the
    /// smaller discs back on top. On three pegs the rest is the largest disc alone; on four, the
    /// Frame-Stewart algorithm chooses the split. Where the rule makes the largest disc stop on the
    /// way, there are five phases: it moves twice, and the smaller discs three times.
    Phases phases() const;
};

/// Three or five tasks. They take no heap, since a listing of moves makes millions of them.
class Phases
{
public:
    Phases(std::initializer_list<Task> tasks) : m_size(tasks.size())
    {
        std::ranges::copy(tasks, m_tasks.begin());
    }

    auto begin() const { return m_tasks.begin(); }
    auto end() const { return m_tasks.begin() + static_cast<std::ptrdiff_t>(m_size); }
    std::size_t size() const { return m_size; }
    const Task &operator[](std::size_t index) const { return m_tasks[index]; }

private:
    std::array<Task, 5> m_tasks;
    std::size_t m_size;
};

/// The shortest way to carry a tower. Any move of it is computed in time proportional to the
/// number of discs; nothing is stored.
class Solution
{
public:
    /// Requires 1 to maxDiscsUnder(rule) discs and two different pegs. Only the classic rule may
    /// have four pegs instead of three.
    Solution(int discs, int pegCount, Peg from, Peg to, Rule rule = Rule::Classic);

    const Task &task() const { return m_task; }
    int discCount() const { return m_task.largest; }
    int pegCount() const { return m_task.secondSpare ? 4 : 3; }
    MoveCount length() const { return m_task.length(); }

    /// Returns the move with that number, counted from 1.
    Move moveAt(MoveCount number) const;
    Position positionAfter(MoveCount moves) const;

    /// Returns how many moves are done when each phase ends.
    std::vector<MoveCount> phaseEnds() const;
    /// Returns the index of the phase that move `number` belongs to.
    int phaseOf(MoveCount number) const;

private:
    Task m_task;
};

} // namespace hanoi

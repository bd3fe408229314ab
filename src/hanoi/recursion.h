#pragma once

#include "hanoi/solution.h"

namespace hanoi {

using Step = std::uint64_t;

/// The places where a debugger stops in the function:
///
///     Enter       hanoi(n, from, to, spare):
///     Test            if n == 1:
///     BaseMove            move(1, from, to)
///     BaseReturn          return
///     FirstCall       hanoi(n - 1, from, spare, to)
///     Move            move(n, from, to)
///     SecondCall      hanoi(n - 1, spare, to, from)
///     Return          return
enum class Line : std::uint8_t {
    Enter,
    Test,
    BaseMove,
    BaseReturn,
    FirstCall,
    Move,
    SecondCall,
    Return,
};

/// One call of the function: a node of the recursion tree.
struct Call
{
    Task task;
    Step firstStep = 0;
    Step lastStep = 0;
    MoveCount movesBefore = 0;

    int discs() const { return task.largest; }
    bool contains(Step step) const { return step >= firstStep && step <= lastStep; }
    /// Returns the two calls that this one makes in the right function. Requires more than one
    /// disc.
    std::array<Call, 2> children() const;
};

struct Frame
{
    Call call;
    Line line = Line::Enter;
};

/// A trace of the recursive function. Any step is computed from its number, so nothing is stored.
class Recursion
{
public:
    /// With more discs, the number of steps would not fit a Step.
    static constexpr int maxDiscs = 60;

    enum class Stride : std::uint8_t { Into, Over, Out };

    /// The tower moves from A to C.
    explicit Recursion(int discs);

    const Solution &solution() const { return m_solution; }
    Call root() const;
    Step lastStep() const { return root().lastStep; }

    /// Returns the call stack, outermost call first.
    std::vector<Frame> stackAt(Step step) const;
    /// Counts the moves made by that step. A step on a move's line includes that move.
    MoveCount movesAt(Step step) const;

    Step after(Step step, Stride stride) const;
    Step before(Step step, Stride stride) const;

private:
    Solution m_solution;
};

} // namespace hanoi

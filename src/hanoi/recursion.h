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
    MoveCount movesBefore = 0;

    int discs() const { return task.largest; }
    Step lastStep() const;
    bool contains(Step step) const { return step >= firstStep && step <= lastStep(); }
    /// The two calls that it makes. Requires more than one disc.
    std::array<Call, 2> children() const;
};

struct Frame
{
    Call call;
    Line line = Line::Enter;
};

/// The run of the recursive function, as a function of the step number.
class Recursion
{
public:
    /// Beyond this the steps would not fit a Step.
    static constexpr int maxDiscs = 60;

    enum class Stride : std::uint8_t { Into, Over, Out };

    /// From A to C.
    explicit Recursion(int discs);

    const Solution &solution() const { return m_solution; }
    Call root() const { return {m_solution.task()}; }
    Step lastStep() const { return root().lastStep(); }

    /// The call stack, outermost call first.
    std::vector<Frame> stackAt(Step step) const;
    /// Includes the move of a step that is on a move's line.
    MoveCount movesAt(Step step) const;

    Step after(Step step, Stride stride) const;
    Step before(Step step, Stride stride) const;

private:
    Solution m_solution;
};

} // namespace hanoi

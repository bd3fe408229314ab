#include "hanoi/recursion.h"

#include <algorithm>
#include <cassert>

namespace hanoi {
namespace {

/// A base case takes 4 steps. Any other call takes 6, plus those of its two recursive calls.
Call callFor(const Task &task, Step firstStep, MoveCount movesBefore)
{
    const Step steps = (Step{10} << (task.largest - 1)) - 6;
    return {task, firstStep, firstStep + steps - 1, movesBefore};
}

/// Returns the line that `call` is running at `step`, or the line of the call that it is waiting
/// for.
Line lineOf(const Call &call, Step step)
{
    if (call.discs() == 1 || step < call.firstStep + 2)
        return static_cast<Line>(step - call.firstStep);
    const auto children = call.children();
    if (step <= children[0].lastStep)
        return Line::FirstCall;
    if (step == children[0].lastStep + 1)
        return Line::Move;
    return step <= children[1].lastStep ? Line::SecondCall : Line::Return;
}

} // namespace

std::array<Call, 2> Call::children() const
{
    assert(discs() > 1);
    const auto phases = task.phases();
    const Call first = callFor(phases[0], firstStep + 3, movesBefore);
    return {first, callFor(phases[2], first.lastStep + 3, movesBefore + phases[0].length() + 1)};
}

Recursion::Recursion(int discs) : m_solution(discs, 3, Peg::A, Peg::C)
{
    assert(discs <= maxDiscs);
}

Call Recursion::root() const
{
    return callFor(m_solution.task(), 0, 0);
}

std::vector<Frame> Recursion::stackAt(Step step) const
{
    assert(step <= lastStep());
    std::vector<Frame> stack;
    for (Call call = root(); call.contains(step);) {
        const Line line = lineOf(call, step);
        stack.push_back({call, line});
        if (line != Line::FirstCall && line != Line::SecondCall)
            break;
        call = call.children()[line == Line::FirstCall ? 0 : 1];
    }
    return stack;
}

MoveCount Recursion::movesAt(Step step) const
{
    const Frame top = stackAt(step).back();
    const MoveCount length = top.call.task.length();
    switch (top.line) {
    case Line::Enter:
    case Line::Test:
    case Line::FirstCall: return top.call.movesBefore;
    case Line::Move:
    case Line::SecondCall: return top.call.movesBefore + length / 2 + 1;
    default: return top.call.movesBefore + length;
    }
}

Step Recursion::after(Step step, Stride stride) const
{
    const auto stack = stackAt(step);
    Step next = stride == Stride::Out ? stack.back().call.lastStep + 1 : step + 1;
    if (stride == Stride::Over && next <= lastStep()) {
        if (const auto entered = stackAt(next); entered.size() > stack.size())
            next = entered.back().call.lastStep + 1;
    }
    return std::min(next, lastStep());
}

Step Recursion::before(Step step, Stride stride) const
{
    const auto stack = stackAt(step);
    Step following = stride == Stride::Out ? stack.back().call.firstStep : step;
    if (stride == Stride::Over && step > 0) {
        if (const auto left = stackAt(step - 1); left.size() > stack.size())
            following = left.back().call.firstStep;
    }
    return following > 0 ? following - 1 : 0;
}

} // namespace hanoi

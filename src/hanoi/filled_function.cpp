#include "hanoi/filled_function.h"

#include <algorithm>

namespace hanoi::filled {
namespace {

// What a choice does is looked up by the same index as its word.
constexpr std::array baseTests{"n==0", "n==1", "n==2", "n>1", "false"};
constexpr std::array baseBodies{"move", "nothing"};
constexpr std::array sizes{"n", "n-1", "n-2", "1"};
constexpr std::array pegs{"from", "to", "spare"};

bool isBaseCase(int test, int n)
{
    return std::array{n == 0, n == 1, n == 2, n > 1, false}[test];
}

Task calledTask(const Filling &filling, Line line, const Task &caller)
{
    const auto choice = [&](int offset) {
        return filling[(line == Line::FirstCall ? FirstSize : SecondSize) + offset].value();
    };
    const int n = caller.largest;
    const std::array given{caller.from, caller.to, caller.spare};
    return {.largest = std::array{n, n - 1, n - 2, 1}[choice(0)],
            .from = given[choice(1)],
            .to = given[choice(2)],
            .spare = given[choice(3)]};
}

bool isNeeded(const Task &task, Line line, const Task &caller)
{
    const Task needed = calledTask(rightFilling(), line, caller);
    // A call for no disc uses no peg, and one for a single disc no spare.
    return task.largest == needed.largest
           && (task.largest < 1 || (task.from == needed.from && task.to == needed.to))
           && (task.largest < 2 || task.spare == needed.spare);
}

} // namespace

std::span<const char *const> choicesFor(int blank)
{
    switch (blank) {
    case BaseTest: return baseTests;
    case BaseBody: return baseBodies;
    case FirstSize:
    case SecondSize: return sizes;
    default: return pegs;
    }
}

Line lineOf(int blank)
{
    if (blank < FirstSize)
        return blank == BaseTest ? Line::Test : Line::BaseMove;
    return blank < SecondSize ? Line::FirstCall : Line::SecondCall;
}

Filling rightFilling()
{
    return {1, 0, 1, 0, 2, 1, 1, 2, 1, 0};
}

Run::Run(const Filling &filling, int discs) : m_filling(filling), m_tower(discs)
{
    enter({.call = {.task = {.largest = discs}}, .caller = std::nullopt}, 1);
}

std::optional<Frame> Run::wrongCall() const
{
    const auto found = std::find_if(m_calls.rbegin(), m_calls.rend(), [this](const Record &each) {
        return each.caller
               && !isNeeded(each.call.task, each.calledFrom, m_calls[*each.caller].call.task);
    });
    if (found == m_calls.rend())
        return std::nullopt;
    return Frame{found->call, found->calledFrom};
}

std::vector<Frame> Run::stackAt(Step step) const
{
    std::vector<Frame> stack;
    Line line = m_steps[step].line;
    for (std::optional index = m_steps[step].call; index; index = m_calls[*index].caller) {
        stack.insert(stack.begin(), {m_calls[*index].call, line});
        line = m_calls[*index].calledFrom;
    }
    return stack;
}

std::vector<Call> Run::childrenOf(const Call &call) const
{
    std::vector<Call> children;
    for (const Record &each : m_calls) {
        if (each.caller == m_steps[call.firstStep].call)
            children.push_back(each.call);
    }
    return children;
}

Position Run::positionAt(Step step) const
{
    return hanoi::check(std::span(m_moves).first(m_steps[step].moves), m_calls.front().call.discs(),
                        Peg::C)
        .end;
}

bool Run::enter(Record record, int depth)
{
    const std::size_t call = m_calls.size();
    record.call.firstStep = m_steps.size();
    record.call.movesBefore = m_moves.size();
    m_calls.push_back(record);
    m_depth = std::max(m_depth, depth);
    const bool goesOn = runBody(call, depth);
    m_calls[call].call.lastStep = lastStep();
    return goesOn;
}

bool Run::runBody(std::size_t call, int depth)
{
    const int n = m_calls[call].call.discs();
    if (!reach(call, Line::Enter) || !reach(call, Line::Test))
        return false;
    if (isBaseCase(m_filling[BaseTest].value(), n)) {
        const bool moves = m_filling[BaseBody] == rightFilling()[BaseBody];
        return (moves ? move(call, Line::BaseMove, 1) : reach(call, Line::BaseMove))
               && reach(call, Line::BaseReturn);
    }
    return recurse(call, Line::FirstCall, depth) && move(call, Line::Move, n)
           && recurse(call, Line::SecondCall, depth) && reach(call, Line::Return);
}

bool Run::reach(std::size_t call, Line line)
{
    m_steps.push_back({call, line, m_moves.size()});
    for (int blank = 0; blank < std::ssize(m_filling); ++blank) {
        if (lineOf(blank) == line && !m_filling[blank])
            m_end = End::AtBlank;
    }
    return m_end == End::Returned;
}

bool Run::move(std::size_t call, Line line, int disc)
{
    const Task &task = m_calls[call].call.task;
    m_moves.push_back({task.from, task.to, disc});
    if (m_tower.play(m_moves.back()))
        m_end = End::IllegalMove;
    return reach(call, line);
}

bool Run::recurse(std::size_t call, Line line, int depth)
{
    if (!reach(call, line))
        return false;
    if (depth == stackSize) {
        m_end = End::Overflow;
        return false;
    }
    return enter({{calledTask(m_filling, line, m_calls[call].call.task)}, call, line}, depth + 1);
}

std::optional<int> firstFailingDiscs(const Filling &filling)
{
    for (int discs = 1; discs <= maxDiscs; ++discs) {
        if (!Run(filling, discs).isRight())
            return discs;
    }
    return std::nullopt;
}

} // namespace hanoi::filled

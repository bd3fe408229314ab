#include "hanoi/solution.h"

#include <algorithm>
#include <cassert>

namespace hanoi {
namespace {

struct FourPegPlan
{
    MoveCount length = 0;
    int aside = 0;
};

constexpr auto fourPegPlans = [] {
    std::array<FourPegPlan, maxDiscs + 1> plans{};
    for (int discs = 1; discs <= maxDiscs; ++discs) {
        plans[discs] = {towerCost(discs), 0};
        for (int aside = 1; aside < discs; ++aside) {
            const MoveCount length = 2 * plans[aside].length + towerCost(discs - aside);
            if (length < plans[discs].length)
                plans[discs] = {length, aside};
        }
    }
    return plans;
}();

/// Narrows `task` down to the single disc that makes move `number`, and calls `finished` with
/// each part that is over by then.
template <typename Callback>
Move descend(Task task, MoveCount number, Callback finished)
{
    while (task.length() > 1) {
        for (const Task &phase : task.phases()) {
            task = phase;
            if (number <= phase.length())
                break;
            number -= phase.length();
            finished(phase);
        }
    }
    return {task.smallest, task.from, task.to};
}

} // namespace

MoveCount Task::length() const
{
    return secondSpare ? fourPegPlans[discCount()].length : towerCost(discCount(), rule, from, to);
}

Phases Task::phases() const
{
    const int split = secondSpare ? smallest + fourPegPlans[discCount()].aside : largest;
    const auto smaller = [&](Peg source, Peg target, Peg free) {
        return Task{smallest, split - 1, source, target, free, secondSpare, rule};
    };
    const auto rest = [&](Peg source, Peg target, Peg free) {
        return Task{split, largest, source, target, secondSpare.value_or(free), {}, rule};
    };
    if (rule == Rule::Classic || allows(rule, from, to))
        return {smaller(from, spare, to), rest(from, to, spare), smaller(spare, to, from)};
    return {smaller(from, to, spare), rest(from, spare, to), smaller(to, from, spare),
            rest(spare, to, from), smaller(from, to, spare)};
}

Solution::Solution(int discs, int pegCount, Peg from, Peg to, Rule rule)
    : m_task{.largest = discs, .from = from, .to = to, .rule = rule}
{
    assert(discs >= 1 && discs <= maxDiscsUnder(rule) && from != to);
    assert(pegCount == 3 || rule == Rule::Classic);
    std::vector<Peg> spares{Peg::A, Peg::B, Peg::C, Peg::D};
    spares.resize(pegCount);
    std::erase_if(spares, [&](Peg peg) { return peg == from || peg == to; });
    m_task.spare = spares.front();
    if (spares.size() > 1)
        m_task.secondSpare = spares.back();
}

Move Solution::moveAt(MoveCount number) const
{
    assert(number >= 1 && number <= length());
    return descend(m_task, number, [](const Task &) {});
}

Position Solution::positionAfter(MoveCount moves) const
{
    assert(moves <= length());
    Position position(discCount(), m_task.from);
    if (moves > 0) {
        const Move last = descend(m_task, moves, [&](const Task &part) {
            position.putRange(part.smallest, part.largest, part.to);
        });
        position.put(last.disc, last.to);
    }
    return position;
}

std::vector<MoveCount> Solution::phaseEnds() const
{
    std::vector<MoveCount> ends;
    for (MoveCount done = 0; const Task &phase : m_task.phases())
        ends.push_back(done += phase.length());
    return ends;
}

int Solution::phaseOf(MoveCount number) const
{
    return static_cast<int>(
        std::ranges::count_if(phaseEnds(), [number](MoveCount end) { return end < number; }));
}

} // namespace hanoi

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
    while (task.discCount() > 1) {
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
    return secondSpare ? fourPegPlans[discCount()].length : towerCost(discCount());
}

std::array<Task, 3> Task::phases() const
{
    const int split = secondSpare ? smallest + fourPegPlans[discCount()].aside : largest;
    return {{{smallest, split - 1, from, spare, to, secondSpare},
             {split, largest, from, to, secondSpare.value_or(spare)},
             {smallest, split - 1, spare, to, from, secondSpare}}};
}

Solution::Solution(int discs, int pegCount, Peg from, Peg to) : m_task{1, discs, from, to}
{
    assert(discs >= 1 && discs <= maxDiscs && from != to);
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

std::array<MoveCount, 3> Solution::phaseEnds() const
{
    const MoveCount aside = m_task.phases().front().length();
    return {aside, length() - aside, length()};
}

int Solution::phaseOf(MoveCount number) const
{
    return static_cast<int>(
        std::ranges::count_if(phaseEnds(), [number](MoveCount end) { return end < number; }));
}

} // namespace hanoi

#include "hanoi/shortest_path.h"

#include <cassert>
#include <limits>

namespace hanoi {
namespace {

struct Gathering
{
    MoveCount length = 0;
    std::optional<Move> first;
};

/// Finds the unique shortest way to stack discs 1 to `largest` on `peg`.
Gathering gather(const Position &position, int largest, Peg peg)
{
    Gathering gathering;
    for (int disc = largest; disc >= 1; --disc) {
        const Peg from = position.pegOf(disc);
        if (from == peg)
            continue;
        gathering.length += 1 + towerCost(disc - 1);
        gathering.first = Move{disc, from, peg};
        peg = thirdPeg(from, peg);
    }
    return gathering;
}

/// The sum saturates, because a path that is not the shortest may overflow a MoveCount.
MoveCount saturatedSum(MoveCount a, MoveCount b)
{
    return a + std::min(b, std::numeric_limits<MoveCount>::max() - a);
}

} // namespace

Path shortestPath(const Position &start, const Position &goal)
{
    assert(start.discCount() == goal.discCount());
    int disc = start.discCount();
    while (disc >= 1 && start.pegOf(disc) == goal.pegOf(disc))
        --disc;
    if (disc == 0)
        return {};

    const Peg from = start.pegOf(disc);
    const Peg to = goal.pegOf(disc);
    const Peg third = thirdPeg(from, to);
    const int smaller = disc - 1;

    const Gathering clearing = gather(start, smaller, third);
    const MoveCount direct = clearing.length + 1 + gather(goal, smaller, third).length;

    // It can be shorter for the disc to stop on the third peg while the smaller ones cross the
    // other way.
    const Gathering detourClearing = gather(start, smaller, to);
    const MoveCount detour = saturatedSum(
        detourClearing.length + gather(goal, smaller, from).length, towerCost(smaller) + 2);

    if (detour < direct) {
        const Move aim{disc, from, third};
        return {detour, Advice{detourClearing.first.value_or(aim), aim, true}};
    }
    const Move aim{disc, from, to};
    return {direct, Advice{clearing.first.value_or(aim), aim, false}};
}

} // namespace hanoi

#include "hanoi/shortest_path.h"

#include <cassert>
#include <limits>

namespace hanoi {
namespace {

struct Gathering
{
    MoveCount length = 0;
    std::vector<Subgoal> chain;
};

/// Finds the unique shortest way to stack discs 1 to `largest` on `peg`.
Gathering gather(const Position &position, int largest, Peg peg, Rule rule = Rule::Classic)
{
    Gathering gathering;
    for (int disc = largest; disc >= 1; --disc) {
        const Peg from = position.pegOf(disc);
        if (from == peg)
            continue;
        const Peg stop = firstStop(rule, from, peg);
        const Peg aside = thirdPeg(from, stop);
        gathering.chain.push_back({largest, peg, {disc, from, stop}});
        // Once the smaller discs are aside, the rest is as for a whole tower.
        gathering.length +=
            towerCost(disc, rule, from, peg) - towerCost(disc - 1, rule, from, aside);
        largest = disc - 1;
        peg = aside;
    }
    return gathering;
}

Advice adviceFor(const Subgoal &aim, Gathering clearing)
{
    clearing.chain.insert(clearing.chain.begin(), aim);
    return {std::move(clearing.chain)};
}

/// The sum saturates, because a path that is not the shortest may overflow a MoveCount.
MoveCount saturatedSum(MoveCount a, MoveCount b)
{
    return a + std::min(b, std::numeric_limits<MoveCount>::max() - a);
}

} // namespace

Path shortestPath(const Position &start, const Position &goal, Rule rule)
{
    assert(start.discCount() == goal.discCount());
    int disc = start.discCount();
    while (disc >= 1 && start.pegOf(disc) == goal.pegOf(disc))
        --disc;
    if (disc == 0)
        return {};

    const Peg from = start.pegOf(disc);
    const Peg to = goal.pegOf(disc);
    if (rule != Rule::Classic) {
        const Gathering whole = gather(start, disc, to, rule);
        return {whole.length, Advice{whole.chain}};
    }
    const Peg third = thirdPeg(from, to);
    const int smaller = disc - 1;

    const Gathering clearing = gather(start, smaller, third);
    const MoveCount direct = clearing.length + 1 + gather(goal, smaller, third).length;

    // It can be shorter for the disc to stop on the third peg while the smaller ones cross the
    // other way.
    const Gathering detourClearing = gather(start, smaller, to);
    const MoveCount detour = saturatedSum(
        detourClearing.length + gather(goal, smaller, from).length, towerCost(smaller) + 2);

    if (detour < direct)
        return {detour, adviceFor({disc, to, {disc, from, third}}, detourClearing)};
    return {direct, adviceFor({disc, to, {disc, from, to}}, clearing)};
}

} // namespace hanoi

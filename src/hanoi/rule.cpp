#include "hanoi/rule.h"

#include <cassert>

namespace hanoi {
namespace {

struct Costs
{
    MoveCount onePegOn = 0;
    MoveCount twoPegsOn = 0;
};

/// Tabulates a recurrence, which gives a tower's costs from those of one disc fewer.
template <typename Recurrence>
constexpr auto tabulate(Recurrence next)
{
    std::array<Costs, maxDiscsUnder(Rule::Adjacent) + 1> table{};
    for (std::size_t discs = 1; discs < table.size(); ++discs)
        table[discs] = next(table[discs - 1]);
    return table;
}

constexpr auto adjacentCosts = tabulate([](Costs fewer) {
    return Costs{fewer.twoPegsOn + 1 + fewer.onePegOn, 3 * fewer.twoPegsOn + 2};
});

constexpr auto cyclicCosts = tabulate([](Costs fewer) {
    return Costs{2 * fewer.twoPegsOn + 1, 2 * fewer.twoPegsOn + fewer.onePegOn + 2};
});

} // namespace

bool allows(Rule rule, Peg from, Peg to)
{
    switch (rule) {
    case Rule::Adjacent: return from == Peg::B || to == Peg::B;
    case Rule::Cyclic: return (static_cast<int>(from) + 1) % 3 == static_cast<int>(to);
    case Rule::Classic: break;
    }
    return true;
}

Peg firstStop(Rule rule, Peg from, Peg to)
{
    return allows(rule, from, to) ? to : thirdPeg(from, to);
}

MoveCount towerCost(int discs, Rule rule, Peg from, Peg to)
{
    assert(discs <= maxDiscsUnder(rule));
    if (rule == Rule::Classic)
        return towerCost(discs);
    const Costs &costs = (rule == Rule::Adjacent ? adjacentCosts : cyclicCosts)[discs];
    return allows(rule, from, to) ? costs.onePegOn : costs.twoPegsOn;
}

} // namespace hanoi

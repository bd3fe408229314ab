#pragma once

#include "hanoi/position.h"

#include <array>

namespace hanoi {

/// Between which of three pegs a disc may move.
enum class Rule : std::uint8_t {
    Classic,
    Adjacent, ///< Never directly between A and C.
    Cyclic,   ///< Only from A to B, from B to C and from C to A.
};

/// The words for the rules in commands and files, in the order of Rule.
inline constexpr std::array<const char *, 3> ruleWords{"classic", "adjacent", "cyclic"};

/// With more discs, the number of moves would not fit a MoveCount.
constexpr int maxDiscsUnder(Rule rule)
{
    return rule == Rule::Classic ? maxDiscs : 40;
}

/// These require two different pegs.
bool allows(Rule rule, Peg from, Peg to);
/// Returns `to`, or the third peg if a disc has to stop there on its way.
Peg firstStop(Rule rule, Peg from, Peg to);
/// Returns the fewest moves for a whole tower.
MoveCount towerCost(int discs, Rule rule, Peg from, Peg to);

} // namespace hanoi

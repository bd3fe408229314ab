#pragma once

#include "gobang/tournament/standings.h"

/// Each function returns the next games for those players, given all the earlier pairings.
namespace tournament {

inline constexpr int maxPlayers = 200;
inline constexpr int maxSwissRounds = 20;

/// Pairs players of like scores, who have not met. The lowest who has had no bye gets the one that
/// an odd number needs. It looks ahead, so that `roundsLeft` rounds, this one among them, can be
/// paired with nobody's colours more than two apart. It returns nothing if no round is possible.
std::vector<Pairing> pairSwiss(std::span<const Player> players, std::span<const Pairing> earlier,
                               int roundsLeft);

/// Follows the circle method for `starters`, in the round counted from 0. Whoever that leaves free,
/// such as a late player, meets any other free player. It gives no byes, and returns nothing once
/// all have met.
std::vector<Pairing> pairRoundRobin(std::span<const Player> players,
                                    std::span<const Pairing> earlier,
                                    std::span<const Player> starters, int round);

/// Pairs free players of like scores, in the order of their waiting. Two who have just played each
/// other meet again only if both are among the `impatient`.
std::vector<Pairing> pairArena(std::span<const Player> free, std::span<const Pairing> earlier,
                               std::span<const Player> impatient);

} // namespace tournament

#pragma once

#include "gobang/engine/openings.h"

namespace engine {

/// The weaknesses of a player who does not look ahead. Each value is a percentage.
struct BeginnerProfile
{
    int seesFours = 100;
    int seesThrees = 100; ///< How often it notices the opponent's open three.
    /// How often it notices a four-three or a double three, its own or the opponent's.
    int seesCombinations = 0;
    int opponentWeight = 100; ///< The opponent's rows count this much, relative to its own.
    /// At 100 it picks each move as often as the priors predict; lower values favour the best move.
    int temperature = 100;
};

/// Picks a move from the classical priors, with no search. It never misses its own five.
gobang::Move chooseBeginnerMove(const gobang::Start &start, const BeginnerProfile &profile,
                                Random &random);

} // namespace engine

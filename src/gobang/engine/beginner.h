#pragma once

#include "gobang/engine/openings.h"

namespace engine {

/// How a player who does not look ahead goes wrong. Each is a percentage.
struct BeginnerProfile
{
    int seesFours = 100;
    int seesThrees = 100;     ///< The opponent's open threes.
    int seesCombinations = 0; ///< A four-three or double three of its own, or the opponent's.
    int opponentWeight = 100; ///< What the opponent's rows weigh, beside its own.
    int temperature = 100;    ///< At 100 it picks a move as often as the priors expect it.
};

/// A move by the look of the rows alone. A five is never missed.
gobang::Move chooseBeginnerMove(const gobang::Start &start, const BeginnerProfile &profile,
                                Random &random);

} // namespace engine

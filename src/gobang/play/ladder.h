#pragma once

#include "gobang/engine/levels.h"

#include <QString>

namespace play {

/// The opponents are the engine's levels, and this for an outside engine.
inline constexpr int outsideEngine = engine::minLevel - 1;

constexpr bool isOpponent(int level)
{
    return level >= outsideEngine && level <= engine::maxLevel;
}

/// The games won by each side, as the user sees them.
struct Score
{
    int wins = 0;
    int losses = 0;

    bool operator==(const Score &) const = default;
};

/// The user's score against an opponent is kept in the settings while another is being played.
Score loadScore(int opponent);
void storeScore(int opponent, Score score);

} // namespace play

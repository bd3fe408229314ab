#pragma once

#include "gobang/engine/levels.h"

#include <cstdint>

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

/// Help is a hint, a move taken back, or a look at the game in Study.
enum class Victory : std::uint8_t { None, WithHelp, Alone };

/// How one learner stands with one opponent.
struct Rung
{
    Score score{};
    Victory victory = Victory::None; ///< This is the best so far.

    bool operator==(const Rung &) const = default;
};

} // namespace play

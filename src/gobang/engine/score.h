#pragma once

#include <cmath>

namespace engine {

/// For the side to move: the log-odds of winning times `scoreScale`, or a win in so many plies.
using Score = int;

inline constexpr int scoreScale = 200;
inline constexpr Score maxEstimate = 4000;
inline constexpr Score infiniteScore = 30'000;

constexpr Score winIn(int plies)
{
    return infiniteScore - plies;
}

constexpr bool isWin(Score score)
{
    return score > infiniteScore - 1000;
}

constexpr bool isLoss(Score score)
{
    return isWin(-score);
}

constexpr bool isDecided(Score score)
{
    return isWin(score) || isLoss(score);
}

/// For showing a search's score as a chance. `trivium-train calibrate` checks it against games.
inline constexpr int calibratedScale = 200;

/// From 0 to 1. A draw counts as half a win.
inline double winningChance(Score score, int scale = calibratedScale)
{
    return 1 / (1 + std::exp(-static_cast<double>(score) / scale));
}

} // namespace engine

#pragma once

#include <cmath>

namespace engine {

/// A score is from the view of the side to move. It is the log-odds of winning times `scoreScale`,
/// or winIn() of the plies to a forced win, negated for a loss.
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

/// This scale turns a search's score into the chance that is shown. `trivium-train calibrate`
/// checks it against games.
inline constexpr int calibratedScale = 185;

/// Returns a chance from 0 to 1, in which a draw counts as half a win.
inline double winningChance(Score score, int scale = calibratedScale)
{
    return 1 / (1 + std::exp(-static_cast<double>(score) / scale));
}

} // namespace engine

#pragma once

#include "gobang/training/games.h"

namespace training {

/// Compares the winning chances that searches gave with how the games ended.
class Calibration
{
public:
    void add(const PlayedGame &game);

    /// Reports the score scale that fits best, and the built-in scale's accuracy in each tenth of
    /// the range of chances.
    std::string toText() const;

private:
    struct Forecast
    {
        int score = 0;
        double result = 0;
    };

    double crossEntropy(int scale) const;

    std::vector<Forecast> m_forecasts;
};

} // namespace training

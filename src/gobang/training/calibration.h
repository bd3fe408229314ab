#pragma once

#include "gobang/training/games.h"

namespace training {

/// Compares the winning chances that searches gave with how the games ended.
class Calibration
{
public:
    void add(const PlayedGame &game);

    /// The scale of scores that fits best, and how the built-in one fares in each tenth.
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

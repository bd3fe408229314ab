#include "gobang/training/calibration.h"

#include "gobang/engine/score.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

using namespace engine;

namespace training {

void Calibration::add(const PlayedGame &game)
{
    for (int mover = 0; const PlayedGame::Step &step : game.steps) {
        if (step.best && !isDecided(step.score))
            m_forecasts.push_back(
                {step.score, game.winner ? static_cast<int>(*game.winner) == mover : 0.5});
        mover = 1 - mover;
    }
}

double Calibration::crossEntropy(int scale) const
{
    double sum = 0;
    for (const auto [score, result] : m_forecasts) {
        sum -= result * std::log(winningChance(score, scale))
               + (1 - result) * std::log(winningChance(-score, scale));
    }
    return sum;
}

std::string Calibration::toText() const
{
    int best = 100;
    while (best < 1000 && crossEntropy(best + 5) < crossEntropy(best))
        best += 5;

    struct Decile
    {
        int count = 0;
        double forecast = 0;
        double result = 0;
    };
    std::array<Decile, 10> deciles;
    for (const auto [score, result] : m_forecasts) {
        Decile &decile = deciles[std::min(static_cast<int>(10 * winningChance(score)), 9)];
        decile = {decile.count + 1, decile.forecast + winningChance(score), decile.result + result};
    }

    std::ostringstream text;
    text << "best scale " << best << ", built in " << calibratedScale << '\n'
         << std::fixed << std::setprecision(1);
    for (const Decile &decile : deciles) {
        if (decile.count > 0)
            text << "said " << 100 * decile.forecast / decile.count << "%, scored "
                 << 100 * decile.result / decile.count << "%, in " << decile.count
                 << " positions\n";
    }
    return text.str();
}

} // namespace training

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

    struct Tenth
    {
        int count = 0;
        double forecast = 0;
        double result = 0;
    };
    std::array<Tenth, 10> tenths;
    for (const auto [score, result] : m_forecasts) {
        Tenth &tenth = tenths[std::min(static_cast<int>(10 * winningChance(score)), 9)];
        tenth = {tenth.count + 1, tenth.forecast + winningChance(score), tenth.result + result};
    }

    std::ostringstream text;
    text << "best scale " << best << ", built in " << calibratedScale << '\n'
         << std::fixed << std::setprecision(1);
    for (const Tenth &tenth : tenths) {
        if (tenth.count > 0)
            text << "said " << 100 * tenth.forecast / tenth.count << "%, scored "
                 << 100 * tenth.result / tenth.count << "%, in " << tenth.count << " positions\n";
    }
    return text.str();
}

} // namespace training

#include "gobang/tournament/tally.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace gobang {

void Tally::addPair(std::optional<Colour> asBlack, std::optional<Colour> asWhite)
{
    const int wins = (asBlack == Colour::Black) + (asWhite == Colour::White);
    const int losses = (asBlack == Colour::White) + (asWhite == Colour::Black);
    m_wins += wins;
    m_losses += losses;
    ++m_pairs;
    m_squares += std::pow(0.5 + (wins - losses) / 4.0, 2);
}

double Tally::score() const
{
    return 0.5 + (m_wins - m_losses) / (2.0 * games());
}

/// Returns the variance of one pair's score. One won and one lost pair are added as a prior, so
/// that a few equal results do not give a variance of zero.
double Tally::variance() const
{
    const double mean = (score() * m_pairs + 1) / (m_pairs + 2);
    return (m_squares + 1) / (m_pairs + 2) - mean * mean;
}

std::pair<double, double> Tally::interval() const
{
    const double margin = 1.96 * std::sqrt(variance() / m_pairs);
    return {std::max(score() - margin, 0.0), std::min(score() + margin, 1.0)};
}

double Tally::logLikelihoodRatio(double elo0, double elo1) const
{
    const auto scoreOf = [](double elo) { return 1 / (1 + std::pow(10, -elo / 400)); };
    const double low = scoreOf(elo0);
    const double high = scoreOf(elo1);
    return m_pairs * (high - low) * (2 * score() - low - high) / (2 * variance());
}

std::string Tally::toText() const
{
    std::ostringstream text;
    text << '+' << wins() << " -" << losses() << " =" << draws() << ' ' << std::fixed
         << std::setprecision(1) << 100 * score() << "% (" << 100 * interval().first << "% to "
         << 100 * interval().second << "%) " << std::showpos << std::lround(eloOf(score()))
         << " Elo";
    return text.str();
}

double eloOf(double score)
{
    return -400 * std::log10(1 / std::clamp(score, 0.001, 0.999) - 1);
}

} // namespace gobang

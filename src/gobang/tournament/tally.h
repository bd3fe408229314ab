#pragma once

#include "gobang/rules/board.h"

namespace gobang {

/// The first player's score in a match whose openings are each played with both colours. Its
/// statistics treat a pair as one trial, since an opening's two games are not independent.
class Tally
{
public:
    /// The winners of the game in which the first player had Black, and of the other.
    void addPair(std::optional<Colour> asBlack, std::optional<Colour> asWhite);

    int wins() const { return m_wins; }
    int losses() const { return m_losses; }
    int draws() const { return games() - m_wins - m_losses; }
    int games() const { return 2 * m_pairs; }

    /// From 0 to 1. These require a game.
    double score() const;
    /// Holds the true score with 95% confidence.
    std::pair<double, double> interval() const;
    /// The log-likelihood ratio of a lead of `elo1` against one of `elo0`. Beyond `decisiveRatio`
    /// either way, a sequential test ends with an error of 5%.
    double logLikelihoodRatio(double elo0, double elo1) const;
    static constexpr double decisiveRatio = 2.944;

    /// "+12 -7 =1 62.5% (45.1% to 77.2%) +89 Elo"
    std::string toText() const;

private:
    double variance() const;

    int m_wins = 0;
    int m_losses = 0;
    int m_pairs = 0;
    double m_squares = 0;
};

/// The lead that a score stands for, kept finite.
double eloOf(double score);

} // namespace gobang

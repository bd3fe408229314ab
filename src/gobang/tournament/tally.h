#pragma once

#include "gobang/rules/board.h"

namespace gobang {

/// The first player's score in a match whose openings are each played with both colours. Its
/// statistics treat a pair as one trial, since an opening's two games are not independent.
class Tally
{
public:
    /// Takes the winner of the game in which the first player had Black, and of the one in which it
    /// had White.
    void addPair(std::optional<Colour> asBlack, std::optional<Colour> asWhite);

    int wins() const { return m_wins; }
    int losses() const { return m_losses; }
    int draws() const { return games() - m_wins - m_losses; }
    int games() const { return 2 * m_pairs; }

    /// Returns a score from 0 to 1. This and the statistics below require at least one pair.
    double score() const;
    /// Returns the score's 95% confidence interval.
    std::pair<double, double> interval() const;
    /// Returns the log-likelihood ratio of a lead of `elo1` against one of `elo0`. Beyond
    /// `decisiveRatio` either way, a sequential probability ratio test (SPRT) ends with an error
    /// rate of 5%.
    double logLikelihoodRatio(double elo0, double elo1) const;
    static constexpr double decisiveRatio = 2.944;

    /// Returns text such as "+12 -7 =1 62.5% (45.1% to 77.2%) +89 Elo".
    std::string toText() const;

private:
    double variance() const;

    int m_wins = 0;
    int m_losses = 0;
    int m_pairs = 0;
    double m_squares = 0;
};

/// Converts a score to an Elo difference, which is kept finite for scores of 0 and 1.
double eloOf(double score);

} // namespace gobang

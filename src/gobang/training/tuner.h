#pragma once

#include "gobang/engine/tuning.h"
#include "gobang/training/self_play.h"

namespace training {

/// Reads "name=value" words over the built-in values. Throws std::runtime_error.
engine::Tuning parseTuning(const std::string &text);
std::string toText(const engine::Tuning &tuning);

/// Fits the search's parameters by simultaneous perturbation: all are nudged at once, one way and
/// the opposite way, the two versions play, and the values move towards the winner.
class SpsaTuner
{
public:
    struct Trial
    {
        std::vector<int> signs;
        engine::Tuning up;
        engine::Tuning down;
    };

    explicit SpsaTuner(const engine::Tuning &start);

    Trial propose(Random &random) const;
    /// `lead` is that of `up` over `down` in a pair of games.
    void learn(const Trial &trial, int lead, double rate);
    engine::Tuning current() const;

private:
    engine::Tuning perturbed(const std::vector<int> &signs, int direction) const;

    std::vector<double> m_values;
};

} // namespace training

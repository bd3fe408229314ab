#pragma once

#include "gobang/engine/tuning.h"
#include "gobang/training/self_play.h"

namespace training {

/// Reads "name=value" words; a parameter that is not named keeps its built-in value. Throws
/// std::runtime_error.
engine::Tuning parseTuning(const std::string &text);
std::string toText(const engine::Tuning &tuning);

/// Fits the search's parameters by SPSA (simultaneous perturbation stochastic approximation): all
/// are shifted at once, in two opposite directions, the two versions play, and the values move
/// towards the winner.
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
    /// `lead` is the wins of `up` minus those of `down` in a pair of games.
    void learn(const Trial &trial, int lead, double rate);
    engine::Tuning current() const;

private:
    engine::Tuning perturbed(const std::vector<int> &signs, int direction) const;

    std::vector<double> m_values;
};

} // namespace training

#include "gobang/training/tuner.h"

#include <sstream>

using engine::Tuning;

namespace training {
namespace {

struct Parameter
{
    std::string_view name;
    int Tuning::*member;
    int perturbation; ///< It should be large enough to change the strength a little.
    int least;
};

/// Tuning files use these names, so they stay the same when a member is renamed.
constexpr std::array<Parameter, 36> parameters{{
    {"fourCost", &Tuning::fourCost, 14, 8},
    {"defenceCost", &Tuning::defenceCost, 10, 8},
    {"delayingFourCost", &Tuning::delayingFourCost, 12, 8},
    {"aheadMargin", &Tuning::futilityMargin, 25, -50},
    {"aheadMarginPerPly", &Tuning::futilityMarginPerPly, 14, 5},
    {"behindMargin", &Tuning::razoringMargin, 45, 0},
    {"behindMarginPerPly", &Tuning::razoringMarginPerPly, 28, 5},
    {"moveLimit", &Tuning::moveCountLimit, 16, 0},
    {"moveLimitPerPly", &Tuning::moveCountLimitPerPly, 7, 2},
    {"gapLimit", &Tuning::gapLimit, 35, 20},
    {"gapLimitPerPly", &Tuning::gapLimitPerPly, 8, 2},
    {"gapReduction", &Tuning::gapReduction, 8, 0},
    {"rankReduction", &Tuning::rankReduction, 8, 0},
    {"cutReduction", &Tuning::cutNodeReduction, 22, -40},
    {"mainLineRelief", &Tuning::pvNodeRelief, 26, -40},
    {"defenceRelief", &Tuning::defenceRelief, 24, -80},
    {"threatRelief", &Tuning::threatRelief, 22, -80},
    {"unknownReduction", &Tuning::noHashMoveReduction, 22, 0},
    {"singularMargin", &Tuning::singularMargin, 5, 0},
    {"singularExtension", &Tuning::singularExtension, 20, 0},
    {"historyWeight", &Tuning::historyWeight, 32, 0},
    {"killerBonus", &Tuning::killerBonus, 24, 0},
    {"aspiration", &Tuning::aspirationMargin, 12, 4},
    {"threeCost", &Tuning::threeCost, 12, 8},
    {"futilityMarginUnderThreat", &Tuning::futilityMarginUnderThreat, 40, -200},
    {"gapLimitOnPv", &Tuning::gapLimitOnPv, 45, -20},
    {"losingMoveCount", &Tuning::losingMoveCount, 48, 0},
    {"losingGap", &Tuning::losingGap, 70, 0},
    {"givingUpPenalty", &Tuning::givingUpPenalty, 100, 1},
    {"baseReduction", &Tuning::baseReduction, 20, -100},
    {"deficitReduction", &Tuning::deficitReduction, 18, -30},
    {"fourReduction", &Tuning::fourReduction, 26, -100},
    {"researchDepth", &Tuning::researchDepth, 24, -40},
    {"singularDepth", &Tuning::singularDepth, 70, 128},
    {"countermoveBonus", &Tuning::countermoveBonus, 24, 0},
    {"correctionWeight", &Tuning::correctionWeight, 24, 0},
}};
static_assert(sizeof(Tuning) == parameters.size() * sizeof(int), "a parameter is not listed");

} // namespace

Tuning parseTuning(const std::string &text)
{
    Tuning tuning;
    std::istringstream words(text);
    for (std::string name; std::getline(words >> std::ws, name, '=');) {
        const auto *found = std::ranges::find(parameters, name, &Parameter::name);
        if (found == parameters.end() || !(words >> tuning.*found->member))
            throw std::runtime_error("cannot read the parameter " + name);
    }
    return tuning;
}

std::string toText(const Tuning &tuning)
{
    std::ostringstream text;
    for (const Parameter &parameter : parameters)
        text << parameter.name << '=' << tuning.*parameter.member << ' ';
    return text.str();
}

SpsaTuner::SpsaTuner(const Tuning &start)
{
    for (const Parameter &parameter : parameters)
        m_values.push_back(start.*parameter.member);
}

SpsaTuner::Trial SpsaTuner::propose(Random &random) const
{
    std::vector<int> signs(parameters.size());
    std::ranges::generate(signs, [&] { return random() % 2 == 0 ? 1 : -1; });
    return {signs, perturbed(signs, 1), perturbed(signs, -1)};
}

void SpsaTuner::learn(const Trial &trial, int lead, double rate)
{
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const double step = rate * lead * trial.signs[index] * parameters[index].perturbation;
        m_values[index] = std::max<double>(m_values[index] + step, parameters[index].least);
    }
}

Tuning SpsaTuner::current() const
{
    return perturbed(std::vector<int>(parameters.size()), 0);
}

Tuning SpsaTuner::perturbed(const std::vector<int> &signs, int direction) const
{
    Tuning tuning;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Parameter &parameter = parameters[index];
        const int value = static_cast<int>(std::lround(m_values[index]));
        tuning.*parameter.member =
            std::max(value + direction * signs[index] * parameter.perturbation, parameter.least);
    }
    return tuning;
}

} // namespace training

#include "gobang/engine/player.h"

#include "gobang/engine/beginner.h"

using namespace std::chrono_literals;

namespace engine {
namespace {

// The levels were fitted with the levels benchmark, so that each beats the one below about four
// times in five.
constexpr std::array<BeginnerProfile, 3> beginners{{
    {.seesFours = 95, .seesThrees = 65, .opponentWeight = 45, .temperature = 140},
    {.seesThrees = 90, .seesCombinations = 50, .opponentWeight = 80, .temperature = 80},
    {.seesCombinations = 100, .temperature = 25},
}};

struct SearchBudget
{
    std::uint64_t nodes = 0;
    Score noise = 0;
};
constexpr std::array<SearchBudget, 6> searchingLevels{
    {{35, 280}, {160, 140}, {450, 90}, {1300, 60}, {4000, 40}, {13'000, 20}}};

static_assert(minLevel + beginners.size() + searchingLevels.size() == maxLevel);

bool isBeginner(int level)
{
    return level - minLevel < std::ssize(beginners);
}

} // namespace

Limits limitsForClock(std::chrono::milliseconds perMove,
                      std::optional<std::chrono::milliseconds> left)
{
    // A margin is held back for the delays of pipes and of a busy computer.
    const auto safely = [](std::chrono::milliseconds time) {
        return std::max(0ms, time - 2ms - std::min(time / 50, 100ms));
    };
    if (!left)
        return {.time = safely(perMove)};
    const auto spare = std::max(0ms, *left - 250ms);
    return {.time = safely(std::min(perMove, spare / 6)), .softTime = spare / 30};
}

void Player::prepare()
{
    using enum gobang::Rule;
    Limits none{.nodes = 0};
    for (const gobang::Rule rule : {Freestyle, Standard, Renju})
        engineFor(maxLevel, none).analyse({gobang::Board(), rule}, none);
}

gobang::Move Player::chooseMove(const gobang::Start &start, int level, Limits limits,
                                const std::stop_token &stop, const Progress &progress)
{
    assert(level >= minLevel && level <= maxLevel);
    if (isBeginner(level)) {
        Random random(limits.seed);
        return chooseBeginnerMove(start, beginners[level - minLevel], random);
    }
    Engine &engine = engineFor(level, limits);
    return engine.chooseMove(start, limits, stop, progress).move();
}

gobang::Colour Player::chooseColour(const gobang::Start &start, int level, const Limits &limits,
                                    const std::stop_token &stop)
{
    Limits its = limits;
    Engine &engine = engineFor(std::max<int>(level, minLevel + beginners.size()), its);
    return engine.analyse(start, its, {}, stop).score >= 0 ? start.toMove : opposite(start.toMove);
}

/// Returns the level's engine, and narrows `limits` to the level's budget.
Engine &Player::engineFor(int level, Limits &limits)
{
    if (level == maxLevel)
        return m_full ? *m_full : m_full.emplace(m_options);

    const SearchBudget budget = searchingLevels[level - minLevel - beginners.size()];
    limits.nodes = std::min(budget.nodes, limits.nodes.value_or(budget.nodes));
    limits.noise = budget.noise;
    limits.threads = 1;
    Engine::Options options = m_options;
    options.weights = &Weights::ladder();
    options.tuning = ladderTuning;
    options.hashBytes = std::min<std::size_t>(options.hashBytes, 32 * budget.nodes);
    return m_limited.emplace(options);
}

} // namespace engine

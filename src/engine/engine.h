#pragma once

#include "gobang/game.h"

#include <chrono>
#include <stop_token>

namespace engine {

/// The search ends at whichever limit comes first.
struct Limits
{
    int depth = 60;
    std::optional<std::uint64_t> nodes{};
    std::optional<std::chrono::milliseconds> time{};
    std::size_t hashBytes = std::size_t{16} << 20;
};

inline constexpr int minLevel = 1;
inline constexpr int gentleLevel = 2;
inline constexpr int maxLevel = 8;

/// Levels are set by depth and nodes, so that a slow computer plays the same. Only the top one
/// thinks by the clock.
Limits limitsForLevel(int level);

struct Answer
{
    gobang::Move move; ///< A pass only if no point is allowed.
    int score = 0;     ///< For the side to move.
    int depth = 0;
    std::uint64_t nodes = 0;
};

/// Chooses a legal move, however early it is stopped. `seed` decides between moves that look
/// alike; without a time limit, the same arguments give the same answer.
Answer chooseMove(const gobang::Start &position, const Limits &limits, std::uint32_t seed = 0,
                  const std::stop_token &stop = {});

/// For Swap2: a stone that leaves neither side better off.
gobang::Point chooseEvenStone(const gobang::Start &position, std::uint32_t seed,
                              const std::stop_token &stop = {});

/// For Swap2: the side that stands better.
gobang::Colour chooseColour(const gobang::Start &position, const Limits &limits,
                            const std::stop_token &stop = {});

} // namespace engine

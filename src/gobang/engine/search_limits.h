#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace engine {

/// A search ends at whichever limit comes first.
struct Limits
{
    int depth = 60;
    std::optional<std::uint64_t> nodes{};
    std::optional<std::chrono::milliseconds> time{};
    /// A soft limit, for a game clock on which unused time carries over. No iteration starts after
    /// about this time: sooner if the best move is stable, later if it keeps changing.
    std::optional<std::chrono::milliseconds> softTime{};

    int threads = 1;

    /// Each evaluation is off by up to this score, as `seed` decides. This weakens the lower
    /// levels.
    int noise = 0;
    std::uint32_t seed = 0;
};

} // namespace engine

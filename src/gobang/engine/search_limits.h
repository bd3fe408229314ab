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
    /// For when time saved is time kept: the search ends about then, or later if it is unsure.
    std::optional<std::chrono::milliseconds> softTime{};

    int threads = 1;

    /// Each position is misjudged by up to this score, in a way that `seed` decides.
    int noise = 0;
    std::uint32_t seed = 0;
};

} // namespace engine

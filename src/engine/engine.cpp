#include "engine/engine.h"

#include "engine/search.h"

#include <memory>

namespace engine {

Limits limitsForLevel(int level)
{
    assert(level >= minLevel && level <= maxLevel);
    if (level == maxLevel)
        return {.time = std::chrono::seconds(2)};

    constexpr std::array<int, maxLevel - 1> depths{1, 2, 3, 4, 6, 8, 12};
    constexpr std::array<std::uint64_t, maxLevel - 1> nodes{100,    500,     2'000,  8'000,
                                                            30'000, 120'000, 500'000};
    const int index = level - minLevel;
    return {.depth = depths[index],
            .nodes = nodes[index],
            .hashBytes = nodes[index] * sizeof(HashTable::Entry)};
}

Answer chooseMove(const gobang::Start &position, const Limits &limits, std::uint32_t seed,
                  const std::stop_token &stop)
{
    // A search is too large for a worker thread's stack on some systems.
    return std::make_unique<Search>(position, limits, stop)->run(seed);
}

} // namespace engine

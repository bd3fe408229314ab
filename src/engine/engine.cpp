#include "engine/engine.h"

#include "engine/search.h"

#include <memory>
#include <random>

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

gobang::Point chooseEvenStone(const gobang::Start &position, std::uint32_t seed,
                              const std::stop_token &stop)
{
    const int middle = position.board.size() / 2;
    std::vector<gobang::Point> points;
    position.board.forEachPoint([&](gobang::Point point) {
        if (position.board.isFree(point) && std::abs(point.column - middle) <= 3
            && std::abs(point.row - middle) <= 3)
            points.push_back(point);
    });
    std::ranges::shuffle(points, std::mt19937(seed));
    points.resize(std::min<std::size_t>(points.size(), 8));

    // Whoever moves last in a search looks better, so an odd and an even depth are added.
    const auto imbalance = [&](gobang::Point point) {
        gobang::Start next{position.board, position.rule, opposite(position.toMove)};
        next.board.place(point, position.toMove);
        return std::abs(chooseMove(next, limitsForLevel(3), seed, stop).score
                        + chooseMove(next, limitsForLevel(4), seed, stop).score);
    };
    std::vector<int> imbalances;
    std::ranges::transform(points, std::back_inserter(imbalances), imbalance);
    return points[std::ranges::min_element(imbalances) - imbalances.begin()];
}

gobang::Colour chooseColour(const gobang::Start &position, const Limits &limits,
                            const std::stop_token &stop)
{
    return chooseMove(position, limits, 0, stop).score >= 0 ? position.toMove
                                                            : opposite(position.toMove);
}

} // namespace engine

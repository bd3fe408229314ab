#pragma once

#include "gobang/engine/engine.h"

#include <random>

namespace engine {

/// Its sequence is the same everywhere, unlike those of the standard distributions.
using Random = std::mt19937_64;

inline int randomBetween(int low, int high, Random &random)
{
    return low + static_cast<int>(random() % (high - low + 1));
}

struct OpeningBalance
{
    std::uint64_t nodes = 20'000;
    Score tolerance = 50;
};

/// Two to nine random stones that a search finds about even.
gobang::Game makeOpening(Engine &engine, const gobang::Start &empty, OpeningBalance balance,
                         Random &random);

/// For Swap2: a stone that leaves neither side better off. Of the limits, only the time and the
/// seed count.
gobang::Point chooseEvenStone(const gobang::Start &start, const Limits &limits,
                              const std::stop_token &stop = {});

} // namespace engine

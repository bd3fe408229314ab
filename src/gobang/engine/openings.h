#pragma once

#include "gobang/engine/engine.h"

#include <random>

namespace engine {

/// This generator gives the same sequence on every platform, unlike the standard distributions.
using Random = std::mt19937_64;

inline int randomBetween(int low, int high, Random &random)
{
    return low + static_cast<int>(random() % (high - low + 1));
}

/// An opening counts as balanced if a search of `nodes` scores it within `tolerance` of zero.
struct OpeningBalance
{
    std::uint64_t nodes = 20'000;
    Score tolerance = 50;
};

/// Returns an opening of two to nine random stones that a search finds about even.
gobang::Game makeOpening(Engine &engine, const gobang::Start &empty, OpeningBalance balance,
                         Random &random);

/// Chooses a Swap2 stone that leaves neither side better off. Of the limits, only the time and the
/// seed count.
gobang::Point chooseEvenStone(const gobang::Start &start, const Limits &limits,
                              const std::stop_token &stop = {});

} // namespace engine

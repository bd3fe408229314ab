#pragma once

#include "gobang/engine/openings.h"
#include "gobang/training/games.h"

#include <functional>

namespace training {

using engine::Random;

/// The same numbers for the same game of the same run, whichever thread plays it.
Random randomFor(std::uint64_t seed, int game);

/// Half freestyle, and the rest shared between the other rules.
gobang::Rule mixedRule(int game);

struct Contestant
{
    engine::Engine::Options options;
    engine::Limits limits;
};

/// `curiosity` is the chance of trying another move than the best, so that the games also show
/// what is wrong with those.
PlayedGame playGame(gobang::Game game, const std::array<Contestant, 2> &blackAndWhite,
                    double explorationRate, Random &random);

/// An opening played twice, once with each contestant as Black.
struct Pair
{
    std::array<PlayedGame, 2> games;
    int lead = 0; ///< The first contestant's wins less its losses.
};
Pair playPair(const gobang::Game &opening, const Contestant &first, const Contestant &second,
              Random &random);

/// Runs the jobs from `first` up to `end` on several threads. Each job returns what is left to do,
/// and that is done in the jobs' order, one at a time, and returns whether to go on.
using Sequel = std::function<bool()>;
void runInOrder(int first, int end, int threads, const std::function<Sequel(int)> &job);

} // namespace training

#pragma once

#include "gobang/engine/openings.h"
#include "gobang/training/games.h"

#include <functional>

namespace training {

using engine::Random;

/// Seeds a generator by run and game, so that a game is the same whichever thread plays it.
Random randomFor(std::uint64_t seed, int game);

/// Gives half of the games freestyle, a third Renju and a sixth standard.
gobang::Rule mixedRule(int game);
/// Gives a third of mixedRule()'s freestyle games Gomocup's board of 20x20.
int mixedSize(int game);

struct Contestant
{
    engine::Engine::Options options;
    engine::Limits limits;
    /// It agrees to end a game that is clearly won or drawn, which saves time.
    bool stopsEarly = false;
};

/// `explorationRate` is the chance of playing a move other than the best, so that the games also
/// show why such moves are worse.
PlayedGame playGame(gobang::Game game, const std::array<Contestant, 2> &blackAndWhite,
                    double explorationRate, Random &random);

/// An opening played twice, once with each contestant as Black.
struct Pair
{
    std::array<PlayedGame, 2> games;
    int lead = 0; ///< This is the first contestant's wins minus its losses.
};
Pair playPair(const gobang::Game &opening, const Contestant &first, const Contestant &second,
              Random &random);

/// A sequel is the part of a job that must run in order. It returns false to end the run.
using Continuation = std::function<bool()>;
/// Runs the jobs from `first` up to but excluding `end` on several threads. Their sequels run one
/// at a time, in the jobs' order.
void runInOrder(int first, int end, int threads, const std::function<Continuation(int)> &job);

} // namespace training

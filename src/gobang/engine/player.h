#pragma once

#include "gobang/engine/engine.h"
#include "gobang/engine/levels.h"

namespace engine {

/// The limits for one move that may take `perMove`, with `left` on the clock for the whole game.
Limits limitsForClock(std::chrono::milliseconds perMove,
                      std::optional<std::chrono::milliseconds> left);

/// The engine at any level. Below the top, a level is a number of nodes or a set of habits, and a
/// move depends only on the position and the seed, so a slow computer plays the same.
class Player
{
public:
    explicit Player(const Engine::Options &options = {}) : m_options(options) {}

    /// Does now what would otherwise delay the top level's first move.
    void prepare();

    /// A level takes no more than `limits` allow, and the top one takes all of it.
    gobang::Move chooseMove(const gobang::Start &start, int level, Limits limits,
                            const std::stop_token &stop = {});

    /// For Swap2: the side that stands better.
    gobang::Colour chooseColour(const gobang::Start &start, int level, const Limits &limits,
                                const std::stop_token &stop = {});

private:
    Engine &engineFor(int level, Limits &limits);

    Engine::Options m_options;
    std::optional<Engine> m_full;
    std::optional<Engine> m_limited;
};

} // namespace engine

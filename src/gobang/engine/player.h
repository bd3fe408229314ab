#pragma once

#include "gobang/engine/engine.h"
#include "gobang/engine/levels.h"

namespace engine {

/// Returns the limits for a move that may take `perMove`, with `left` on the game's clock.
Limits limitsForClock(std::chrono::milliseconds perMove,
                      std::optional<std::chrono::milliseconds> left);

/// The engine at any level. Below the top, a level is a node budget or a beginner's profile, and a
/// move depends only on the position and the seed, so a slow computer plays the same.
class Player
{
public:
    explicit Player(const Engine::Options &options = {}) : m_options(options) {}

    /// Builds the tables now, so that they do not delay the top level's first move.
    void prepare();

    /// No level exceeds `limits`, and only the top level uses them in full.
    gobang::Move chooseMove(const gobang::Start &start, int level, Limits limits,
                            const std::stop_token &stop = {}, const Progress &progress = {});

    /// Chooses the colour that stands better, for Swap2.
    gobang::Colour chooseColour(const gobang::Start &start, int level, const Limits &limits,
                                const std::stop_token &stop = {});

private:
    Engine &engineFor(int level, Limits &limits);

    Engine::Options m_options;
    std::optional<Engine> m_full;
    std::optional<Engine> m_limited;
};

} // namespace engine

#pragma once

#include "gobang/engine/position.h"
#include "gobang/training/games.h"

#include <functional>

namespace training {

/// One position as the trainer reads it: the engine's own features, and what to learn from them.
struct Sample
{
    // These flags share Features::own with the combination's number.
    static constexpr std::uint16_t isNear = 1 << 12;
    static constexpr std::uint16_t isPooled = 1 << 13;
    static constexpr std::uint16_t isCandidate = 1 << 14;
    /// `chance` and `weight` are fixed-point numbers in which this stands for 1.
    static constexpr int certain = 30'000;

    struct Features
    {
        std::array<std::uint16_t, 4> lines{};
        std::uint16_t own = 0; ///< It also holds the flags.
        std::uint16_t other = 0;
    };

    std::vector<Features> points{}; ///< They run row by row.
    std::uint16_t role = 0;
    std::uint16_t best = 0;
    /// The value target is the search's winning chance, blended with those of the later positions
    /// and with the result.
    std::uint16_t chance = 0;
    /// This weights the policy loss. It is low in a lost position, where the best move means
    /// little.
    std::uint16_t weight = 0;
};

/// Writes the fields in their order, as 16-bit words.
void write(std::ostream &out, const Sample &sample);

/// Calls `visit` with each position in which the search had a choice, and its step's index.
void forEachSearched(const PlayedGame &game,
                     const std::function<void(engine::Position &, std::size_t)> &visit);

/// Returns a sample for each position that forEachSearched() visits.
std::vector<Sample> samplesOf(const PlayedGame &game);

} // namespace training

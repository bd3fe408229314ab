#pragma once

#include "gobang/engine/solver.h"

namespace engine {

/// What the solver found for the side to move, in the form that people are shown.
struct ForcedWin
{
    /// Both sides' moves, played out to the five. It is empty if no win was found.
    std::vector<gobang::Point> line;
    /// It is certain that no fours and threes win.
    bool isRuledOut = false;

    explicit operator bool() const { return !line.empty(); }
    /// Counts the winner's moves, the five included.
    int moves() const { return static_cast<int>(line.size() + 1) / 2; }
};

ForcedWin findForcedWin(const gobang::Start &start, std::uint64_t nodes,
                        const std::stop_token &stop = {});

/// Continues one of the solver's lines to the five.
std::vector<gobang::Point> playedOut(const gobang::Start &start, std::vector<gobang::Point> line);

} // namespace engine

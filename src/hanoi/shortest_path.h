#pragma once

#include "hanoi/position.h"

namespace hanoi {

/// How a shortest way between two positions on three pegs begins.
struct Advice
{
    Move move;
    /// The next move of the largest disc that is out of place, which `move` makes or prepares.
    Move aim;
    /// Whether that disc goes to the third peg first, and so moves twice.
    bool isDetour = false;
};

struct Path
{
    MoveCount length = 0;
    std::optional<Advice> first; ///< None at length 0.
};

/// Requires positions with the same number of discs.
Path shortestPath(const Position &start, const Position &goal);

} // namespace hanoi

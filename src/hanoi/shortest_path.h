#pragma once

#include "hanoi/position.h"

namespace hanoi {

/// The first move of a shortest path between two positions on three pegs, and its purpose.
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
    std::optional<Advice> first; ///< It is empty if the length is 0.
};

/// Requires positions with the same number of discs.
Path shortestPath(const Position &start, const Position &goal);

} // namespace hanoi

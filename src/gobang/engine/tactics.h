#pragma once

#include "gobang/engine/position.h"

namespace engine {

/// A win that can be read off the threats, with no search.
struct QuickWin
{
    Cell move = noCell;
    int plies = 0; ///< Up to and including the five.

    explicit operator bool() const { return move != noCell; }
};

/// Whether the side to move cannot stop the waiting side from making five: there are two points
/// to block, or one that is forbidden. Requires that it has no five of its own to make.
bool cannotBlock(Position &position);

/// The first allowed move that makes an open four or two fours, or noCell.
Cell findOpenFour(Position &position, Colour colour);

/// A five, an open four, or a four-three or double three that no four can disturb, for the side
/// to move.
QuickWin findQuickWin(Position &position);

/// If the waiting side threatens an open four or a four-three: every move that might stop that,
/// fours of one's own included. Requires that it has no five to make.
std::optional<CellSet> findDefences(Position &position);

/// The allowed moves that are worth a thought: a five, else the block of a four, else the defences
/// to a threat, else those near the stones. Empty only if no point is allowed.
CellSet candidateMoves(Position &position);

} // namespace engine

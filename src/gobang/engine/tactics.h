#pragma once

#include "gobang/engine/position.h"

namespace engine {

/// A win that can be read off the threats, with no search.
struct QuickWin
{
    Cell move = noCell;
    int plies = 0; ///< The count includes the move that makes five.

    explicit operator bool() const { return move != noCell; }
};

/// Tells whether the side to move cannot stop the opponent's five: there are two points to block,
/// or one that is forbidden. Requires that it has no five of its own to make.
bool cannotBlock(Position &position);

/// Returns the first allowed move that makes an open four or two fours, or noCell.
Cell findOpenFour(Position &position, Colour colour);

/// Finds, for the side to move, a five, an open four, or a four-three or double three that no
/// counter-four can disturb.
QuickWin findQuickWin(Position &position);

/// If the opponent threatens an open four or a four-three, returns every move that might stop it,
/// counter-fours included. Requires that the opponent has no five to make.
std::optional<CellSet> findDefences(Position &position);

/// Returns the allowed moves worth searching: a five, else the block of a four, else the defences
/// to a threat, else the moves near the stones. It is empty only if no point is allowed.
CellSet candidateMoves(Position &position);

} // namespace engine

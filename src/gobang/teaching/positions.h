#pragma once

#include "gobang/rules/game.h"
#include "gobang/rules/threats.h"

namespace teaching {

using Points = std::vector<gobang::Point>;
using Formations = std::vector<gobang::Formation>;

/// Returns the position after a move, which must be on a free point, or after a pass.
gobang::Start after(const gobang::Start &start, gobang::Move move);

bool isAllowed(const gobang::Start &start, gobang::Point point);
bool makesFive(const gobang::Start &start, gobang::Point point);
bool contains(const Points &points, gobang::Point point);

/// Returns the points on which the side to move would make five.
Points ownFives(const gobang::Start &start);
/// Returns the points on which the other side would.
Points threatenedFives(const gobang::Start &start);
/// Returns the other side's formations of that kind.
Formations threatsOf(const gobang::Start &start, gobang::Formation::Kind kind);
/// Returns the allowed points after which the other side has no open three. Requires that it has
/// one now.
Points blocksOfThrees(const gobang::Start &start);

/// What a move by the side to move makes.
struct Made
{
    Made(const gobang::Start &start, gobang::Point point);

    /// Returns the formations of that kind and of the stronger ones.
    Formations from(gobang::Formation::Kind weakest) const;
    bool isDoubleThreat() const { return fours + threes >= 2; }

    Formations all;
    bool hasOpenFour = false;
    int fours = 0;  ///< An open four counts as one.
    int threes = 0; ///< This and `twos` count lines.
    int twos = 0;
};

/// Reads "h8 i9". The text must be nothing but points.
Points pointsIn(std::string_view text);
/// Returns a board of the usual size with the stones that the two texts name.
gobang::Board boardWith(std::string_view black, std::string_view white);
Points stonesOf(const gobang::Board &board, gobang::Colour colour);

} // namespace teaching

#pragma once

#include "gobang/rules/board.h"

#include <span>
#include <vector>

/// Where Yamaguchi's opening rule lets stones go. Its steps are in opening_rule.cpp.
namespace gobang {

/// The opener names how many fifth moves Black has to offer, within these bounds.
inline constexpr int minFifths = 2;
inline constexpr int maxFifths = 8;

/// Returns the free points of the central square that reaches that far from the centre.
std::vector<Point> centralSquare(const Board &board, int reach);

/// Returns the free points for the next of the first three stones: the centre, then the central
/// 3x3, then the central 5x5.
std::vector<Point> openingZone(const Board &board);

/// Returns the other offered point that a symmetry of the stones maps `point` onto, if there is
/// one. Only the stones' shape counts, so an axis need not pass through the board's centre.
std::optional<Point> twinOf(const Board &board, Point point, std::span<const Point> offered);

} // namespace gobang

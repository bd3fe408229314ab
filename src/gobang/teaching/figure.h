#pragma once

#include "gobang/teaching/positions.h"

namespace teaching {

/// What the coach outlines on the board.
struct Figure
{
    std::vector<gobang::Row> rows{};
    /// The empty points that matter, which get a ring.
    Points rings{};

    bool isEmpty() const { return rows.empty(); }
    bool operator==(const Figure &) const = default;
};

/// Returns one step from the row's first stone towards its last.
gobang::Point directionOf(const gobang::Row &row);
bool covers(const gobang::Row &row, gobang::Point point);

/// Outlines the formations, each together with those of the rings that lie on its line.
Figure figureOf(const Formations &formations, const Points &rings = {});
/// Outlines the five, or else the strongest formations, that a move by the side to move makes.
Figure figureOfMove(const gobang::Start &start, gobang::Point point);
/// Outlines the other side's fours and rings their fives; or else its open threes and their blocks.
Figure figureOfThreats(const gobang::Start &start);

} // namespace teaching

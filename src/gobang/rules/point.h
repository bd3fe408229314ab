#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace gobang {

/// An intersection of the board, counted from 0 at the bottom left. It also serves as a direction.
struct Point
{
    int column = 0;
    int row = 0;

    constexpr Point moved(Point direction, int steps) const
    {
        return {column + direction.column * steps, row + direction.row * steps};
    }
    bool operator==(const Point &) const = default;
};

/// These are the directions of the four lines through a point.
inline constexpr std::array<Point, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// A stone on a point, or a pass.
using Move = std::optional<Point>;
inline constexpr Move pass;

/// Returns text such as "h8", or "pass".
std::string toText(Move move);

/// Reads "h8" or "H8". The point may lie off any board.
std::optional<Point> parsePoint(std::string_view text);

} // namespace gobang

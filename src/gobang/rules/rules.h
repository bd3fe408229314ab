#pragma once

#include "gobang/rules/board.h"

namespace gobang {

enum class Rule : std::uint8_t {
    Freestyle, ///< Five or more in a row wins.
    Standard,  ///< Exactly five wins.
    Renju,     ///< Black needs exactly five and has forbidden points; passing is allowed.
};

/// Whether the rule can be played on a board of that size.
bool isPlayable(Rule rule, int size);

/// Whether six or more in a row fails to win for that colour.
constexpr bool needsExactlyFive(Rule rule, Colour colour)
{
    return rule == Rule::Standard || (rule == Rule::Renju && colour == Colour::Black);
}

constexpr bool isWinningLength(int length, Colour colour, Rule rule)
{
    return length == 5 || (length > 5 && !needsExactlyFive(rule, colour));
}

/// Stones of one colour along a line.
struct Row
{
    Point first;
    Point last;
    int length = 0;

    bool operator==(const Row &) const = default;
};

/// Returns the unbroken row along `direction` through `point`, as if a stone of that colour stood
/// there.
Row rowThrough(const Board &board, Point point, Colour colour, Point direction);

/// Returns the winning row through `point`, if any, as if a stone of that colour stood there.
std::optional<Row> winningRow(const Board &board, Point point, Colour colour, Rule rule);

} // namespace gobang

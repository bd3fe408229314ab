#pragma once

#include "gobang/rules/rules.h"

#include <vector>

namespace gobang {

enum class Foul : std::uint8_t { Overline, DoubleFour, DoubleThree };

/// Returns the foul that Black would commit under Renju by playing on `point`, which must be free.
std::optional<Foul> foulAt(const Board &board, Point point);

/// Returns the overline, fours or threes that make up that foul, each from its first stone to its
/// last.
std::vector<Row> foulLines(const Board &board, Point point);

/// Returns every four and open three of either colour. A row's length counts its stones.
std::vector<Row> threatsOn(const Board &board, Rule rule);

} // namespace gobang

#pragma once

#include "gobang/board.h"

namespace gobang {

enum class Foul : std::uint8_t { Overline, DoubleFour, DoubleThree };

/// The foul that Black would commit under Renju by playing on `point`, which must be free.
std::optional<Foul> foulAt(const Board &board, Point point);

} // namespace gobang

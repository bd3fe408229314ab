#pragma once

#include "judge/line_moves.h"

namespace judge {

enum class DiscNumbers : std::uint8_t { None, FromOne, FromZero, LargestFirst };

/// What the numbers beside the moves were taken to mean.
struct Columns
{
    bool countsSteps = false;
    DiscNumbers discs = DiscNumbers::None;
};

/// Decides once for the whole output what each column of numbers is, and gives each move the disc
/// that it names. There are as many `figures` as `moves`.
Columns readColumns(std::span<const Figures> figures, std::span<hanoi::StatedMove> moves);

} // namespace judge

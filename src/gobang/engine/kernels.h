#pragma once

#include "gobang/engine/cell.h"
#include "gobang/engine/weights.h"

#include <vector>

namespace engine {

/// The board as the network sees it for one side to move. It has a margin of zeros all round, so
/// that a filter needs no special case at the edge.
struct Planes
{
    static constexpr int stride = rowStride + 2;
    static constexpr int indexOf(Cell cell) { return cell + 2 * (cell / rowStride) + stride + 1; }

    /// Each line of the board has a stretch of `lines`, with room to spare at both ends, so that a
    /// stone is added to a line in one piece.
    static constexpr int lineStride = rowStride + 4;
    static constexpr int lineCount = 6 * rowStride;
    static constexpr auto places = [] {
        std::array<std::array<std::uint16_t, 4>, cellCount> all{};
        const auto at = [](int line, int place) {
            return static_cast<std::uint16_t>(line * lineStride + place + 4);
        };
        for (Cell cell = 0; cell < cellCount; ++cell) {
            const gobang::Point point = pointOf(cell);
            all[cell] = {at(point.row, point.column), at(rowStride + point.column, point.row),
                         at(3 * rowStride + point.column - point.row - 1, point.column),
                         at(4 * rowStride + point.column + point.row, point.column)};
        }
        return all;
    }();

    /// Returns the row of Weights::lines that the cell's line in that direction selects.
    std::uint16_t lineAt(Cell cell, int direction) const { return lines[places[cell][direction]]; }

    std::array<std::uint16_t, lineCount * lineStride + 4> lines{};
    alignas(64) std::array<Weights::Channels, stride * stride> features{};
};

/// The columns of one row that count towards the value, from `first` up to but excluding `end`.
struct Span
{
    std::int8_t first = gobang::Board::maxSize;
    std::int8_t end = 0;
};
using Spans = std::array<Span, gobang::Board::maxSize>;

/// The activations of the network's first dense layer. Evaluating a position computes them, and
/// ranking its moves reuses them.
struct Activations
{
    alignas(64) std::array<std::int16_t, Weights::hidden> hidden{};
};

/// A move and its prior: the log-odds that it is the best move, times Weights::priorScale.
struct RankedMove
{
    Cell cell = noCell;
    int prior = 0;
};

/// The network's arithmetic, compiled for one kind of processor. All give the same integers.
struct Kernels
{
    /// Returns the kernels that this processor can run, slowest first.
    static std::span<const Kernels> available();

    const char *name;
    /// Recomputes the features of those cells from their lines.
    void (*refresh)(const Weights &, Planes &, const CellSet &);
    /// Returns the log-odds of winning, times 1024.
    int (*value)(const Weights &, Role, const Planes &, const Spans &, Activations &);
    /// Adds the policy head's output to each move's prior.
    void (*rank)(const Weights &, Role, const Planes &, const Activations &, std::span<RankedMove>);
};

} // namespace engine

#pragma once

#include "gobang/engine/kernels.h"
#include "gobang/engine/position.h"

namespace engine {

/// The network's input features for one side to move, updated incrementally as in NNUE. Updates are
/// lazy: they happen only on request, and only for the stones that changed since the last one.
class Accumulator
{
public:
    Accumulator(int size, Colour toMove);

    /// Brings the lines and the spans up to date.
    void follow(const Position &position);
    /// Brings the features up to date with the lines.
    void refresh(const Kernels &kernels, const Weights &weights);

    const Planes &planes() const { return m_planes; }
    /// The spans cover every point within two steps of a stone.
    const Spans &spans() const { return m_spans[m_stones.size()]; }

private:
    void add(Position::Stone stone, int sign);
    void widenSpans(Cell cell);

    Planes m_planes;
    int m_size;
    Colour m_toMove;
    CellSet m_board;
    CellSet m_stale;
    /// For each cell and direction, how many of the four points before and after it exist.
    std::array<std::array<std::array<std::uint8_t, 2>, 4>, cellCount> m_room{};
    std::vector<Position::Stone> m_stones;
    std::vector<Spans> m_spans; ///< It is indexed by the number of stones.
};

} // namespace engine

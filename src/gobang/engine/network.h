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
    const Spans &spans() const { return m_steps.back().spans; }

private:
    /// A stone, with the hash and the spans of all the stones up to it.
    struct Step
    {
        Position::Stone stone{};
        std::uint64_t hash = 0;
        Spans spans{};
    };

    void add(Position::Stone stone, int sign);
    void widen(Spans &spans, Cell cell) const;

    Planes m_planes;
    int m_size;
    Colour m_toMove;
    CellSet m_board;
    CellSet m_stale;
    std::vector<Step> m_steps; ///< The first has no stone.
};

} // namespace engine

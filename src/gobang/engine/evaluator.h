#pragma once

#include "gobang/engine/network.h"
#include "gobang/engine/score.h"

namespace engine {

enum class Evaluation : std::uint8_t {
    Classical, ///< It sums a fitted value for each combination of shapes.
    Network,
};

/// Judges positions and ranks moves without looking ahead. Each thread needs its own.
class Evaluator
{
public:
    Evaluator(int size, const Weights &weights, Evaluation kind = Evaluation::Network,
              const Kernels &kernels = Kernels::available().back());

    Score evaluate(const Position &position, Activations &activations);

    /// Lists `cells` in `storage`, each with its prior. Requires the `activations` that evaluate()
    /// gave for the same position.
    std::span<RankedMove> rank(const Position &position, const Activations &activations,
                               const CellSet &cells, std::span<RankedMove> storage);

private:
    Score classicalValue(const Position &position) const;
    const Accumulator &accumulatorFor(const Position &position);

    std::array<Accumulator, 2> m_accumulators;
    const Weights &m_weights;
    Kernels m_kernels;
    Evaluation m_kind;
};

} // namespace engine

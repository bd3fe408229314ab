#include "gobang/engine/evaluator.h"

#include <algorithm>

namespace engine {

Evaluator::Evaluator(int size, const Weights &weights, Evaluation kind, const Kernels &kernels)
    : m_accumulators{Accumulator(size, Colour::Black), Accumulator(size, Colour::White)},
      m_weights(weights),
      m_kernels(kernels),
      m_kind(kind)
{}

Score Evaluator::evaluate(const Position &position, Activations &activations)
{
    if (m_kind == Evaluation::Classical)
        return std::clamp(classicalValue(position), -maxEstimate, maxEstimate);
    const Accumulator &accumulator = accumulatorFor(position);
    const int logOdds = m_kernels.value(m_weights, roleOf(position.rule(), position.toMove()),
                                        accumulator.planes(), accumulator.spans(), activations);
    return std::clamp(logOdds * scoreScale / 1024, -maxEstimate, maxEstimate);
}

std::span<RankedMove> Evaluator::rank(const Position &position, const Activations &activations,
                                      const CellSet &cells, std::span<RankedMove> storage)
{
    const Role role = roleOf(position.rule(), position.toMove());
    const Weights::Head &head = m_weights.head(role);
    std::size_t count = 0;
    for (const Cell cell : cells) {
        storage[count++] = {
            cell, head.own[position.pattern(position.toMove(), cell).combination].prior
                      + head.other[position.pattern(position.opponent(), cell).combination].prior};
    }
    const std::span moves = storage.first(count);
    if (m_kind == Evaluation::Network)
        m_kernels.rank(m_weights, role, accumulatorFor(position).planes(), activations, moves);
    return moves;
}

Score Evaluator::classicalValue(const Position &position) const
{
    const Weights::Head &head = m_weights.head(roleOf(position.rule(), position.toMove()));
    int sum = head.tempo;
    for (const Cell cell : position.nearCells()) {
        sum += head.own[position.pattern(position.toMove(), cell).combination].value
               + head.other[position.pattern(position.opponent(), cell).combination].value;
    }
    return sum / Weights::valueScale;
}

const Accumulator &Evaluator::accumulatorFor(const Position &position)
{
    Accumulator &accumulator = m_accumulators[static_cast<int>(position.toMove())];
    accumulator.follow(position);
    accumulator.refresh(m_kernels, m_weights);
    return accumulator;
}

} // namespace engine

// One source for every processor: the functions here are inlined into entry points that differ
// only in their target, and so in the width of their vectors.

#include "gobang/engine/kernels.h"

#include <algorithm>
#include <cstring>

namespace engine {
namespace {

// The arithmetic is fixed-point: 1.0 is 64 in a feature, 32 in a filter tap, 1024 in a dense
// layer's input and 512 in its weight. The trainer bounds the weights so that no sum can overflow.
constexpr std::int8_t maxFeature = 127;
constexpr int filterShift = 5;
constexpr int layerShift = 9;
constexpr int channels = Weights::channels;

/// Vectors that hold `width` 16-bit numbers, or twice as many bytes.
template <int width>
struct Vector
{
    using Type [[gnu::vector_size(2 * width), gnu::may_alias]] = std::int16_t;
    using Bytes [[gnu::vector_size(2 * width), gnu::may_alias]] = std::int8_t;
};

/// Views the `width` channels from `first` on as one vector.
template <int width>
[[gnu::always_inline]] inline const auto &part(const Weights::Channels &all, int first)
{
    return *reinterpret_cast<const typename Vector<width>::Type *>(&all[first]);
}

template <std::size_t count>
[[gnu::always_inline]] inline int dot(const std::array<std::int16_t, count> &left,
                                      const std::array<std::int16_t, count> &right)
{
    int sum = 0;
    for (std::size_t index = 0; index < count; ++index)
        sum += left[index] * right[index];
    return sum;
}

template <int inputs, int outputs>
[[gnu::always_inline]] inline auto apply(const Weights::Layer<inputs, outputs> &layer,
                                         const std::array<std::int16_t, std::size_t{inputs}> &input,
                                         int lowest)
{
    std::array<int, outputs> sums;
    for (int index = 0; index < outputs; ++index)
        sums[index] = dot(layer.weights[index], input);
    std::array<std::int16_t, outputs> output;
    for (int index = 0; index < outputs; ++index) {
        const int sum = (sums[index] + layer.biases[index]) >> layerShift;
        output[index] = static_cast<std::int16_t>(std::min(std::max(sum, lowest), INT16_MAX));
    }
    return output;
}

/// A cell's features are the sum of its four lines' rows, kept within 0 and `maxFeature`.
template <int width>
[[gnu::always_inline]] inline void refresh(const Weights &weights, Planes &planes,
                                           const CellSet &cells)
{
    using Lanes = typename Vector<width>::Type;
    using Bytes = typename Vector<width>::Bytes;
    for (const Cell cell : cells) {
        const auto row = [&](int direction) {
            return reinterpret_cast<const Bytes *>(&weights.lines[planes.lines[cell][direction]]);
        };
        const Bytes *first = row(0);
        const Bytes *second = row(1);
        const Bytes *third = row(2);
        const Bytes *fourth = row(3);
        auto *features = reinterpret_cast<Lanes *>(&planes.features[Planes::indexOf(cell)]);
        constexpr int half = channels / 2 / width;
        for (int index = 0; index < half; ++index) {
            // The sum of two rows fits a byte. The other two are clamped first, so that all four
            // do.
            const Bytes some = first[index] + second[index];
            const Bytes least = -some;
            const Bytes most = maxFeature - (some > 0 ? some : 0);
            Bytes rest = third[index] + fourth[index];
            rest = rest > least ? rest : least;
            rest = rest < most ? rest : most;
            const auto pairs = reinterpret_cast<Lanes>(some + rest);
            features[index] = pairs & 0xff;
            features[half + index] = pairs >> 8;
        }
    }
}

/// Sums the filtered features of `count` cells in a row. Each column of three cells is loaded
/// once, and serves its own cell and both neighbours.
template <int width>
[[gnu::always_inline]] inline void poolRow(const Weights::Filter &filter,
                                           const Weights::Channels *cell, int count,
                                           Weights::Channels &sums)
{
    using Lanes = typename Vector<width>::Type;
    for (int first = 0; first < channels; first += width) {
        const Lanes centre = part<width>(filter.centre, first);
        const Lanes side = part<width>(filter.side, first);
        const Lanes corner = part<width>(filter.corner, first);
        const Lanes bias = part<width>(filter.bias, first);
        Lanes sum{};
        Lanes fromLeft{};
        Lanes unfinished{};
        for (int column = -1; column <= count; ++column) {
            const Lanes here = part<width>(cell[column], first);
            const Lanes upAndDown = part<width>(cell[column - Planes::stride], first)
                                    + part<width>(cell[column + Planes::stride], first);
            const Lanes toNeighbours = here * side + upAndDown * corner;
            if (column > 0) {
                const Lanes finished = unfinished + toNeighbours;
                sum += (finished > 0 ? finished : 0) >> filterShift;
            }
            unfinished = bias + fromLeft + here * centre + upAndDown * side;
            fromLeft = toNeighbours;
        }
        std::memcpy(&sums[first], &sum, sizeof sum);
    }
}

template <int width>
[[gnu::always_inline]] inline int value(const Weights &weights, Role role, const Planes &planes,
                                        const Spans &spans, Activations &activations)
{
    alignas(64) Weights::Channels pooled{};
    for (int row = 0; row < gobang::Board::maxSize; ++row) {
        const Span span = spans[row];
        if (span.first >= span.end)
            continue;
        alignas(64) Weights::Channels sums;
        poolRow<width>(weights.valueFilter,
                       &planes.features[Planes::indexOf(cellOf({span.first, row}))],
                       span.end - span.first, sums);
        for (int index = 0; index < channels; ++index) {
            const auto sum = static_cast<std::uint16_t>(pooled[index] + sums[index]);
            pooled[index] = static_cast<std::int16_t>(std::min<std::uint16_t>(sum, INT16_MAX));
        }
    }
    const Weights::Head &head = weights.head(role);
    activations.hidden = apply(head.first, pooled, 0);
    return apply(head.value, apply(head.second, activations.hidden, 0), -INT16_MAX)[0];
}

template <int width>
[[gnu::always_inline]] inline void rank(const Weights &weights, Role role, const Planes &planes,
                                        const Activations &activations, std::span<RankedMove> moves)
{
    using Lanes = typename Vector<width>::Type;
    constexpr int up = Planes::stride;
    const Weights::Filter &filter = weights.policyFilter;
    // The activations of the whole position decide how much each channel counts for a move.
    const Weights::Channels importance =
        apply(weights.head(role).policy, activations.hidden, -INT16_MAX);
    for (RankedMove &move : moves) {
        const Weights::Channels *cell = &planes.features[Planes::indexOf(move.cell)];
        alignas(64) Weights::Channels filtered;
        for (int first = 0; first < channels; first += width) {
            const Lanes sides = part<width>(cell[-1], first) + part<width>(cell[1], first)
                                + part<width>(cell[-up], first) + part<width>(cell[up], first);
            const Lanes corners =
                part<width>(cell[-up - 1], first) + part<width>(cell[-up + 1], first)
                + part<width>(cell[up - 1], first) + part<width>(cell[up + 1], first);
            Lanes sum = part<width>(filter.bias, first)
                        + part<width>(*cell, first) * part<width>(filter.centre, first)
                        + sides * part<width>(filter.side, first)
                        + corners * part<width>(filter.corner, first);
            sum = (sum > 0 ? sum : 0) >> filterShift;
            std::memcpy(&filtered[first], &sum, sizeof sum);
        }
        static_assert(Weights::priorScale == 64, "the scale of a feature");
        move.prior += dot(filtered, importance) >> 10;
    }
}

// This is a macro because a target is an attribute, which a template cannot take as an argument.
#define TRIVIUM_KERNELS(Name, width, ...)                                                          \
    struct Name                                                                                    \
    {                                                                                              \
        __VA_ARGS__ static void refresh(const Weights &weights, Planes &planes,                    \
                                        const CellSet &cells)                                      \
        {                                                                                          \
            engine::refresh<width>(weights, planes, cells);                                        \
        }                                                                                          \
        __VA_ARGS__ static int value(const Weights &weights, Role role, const Planes &planes,      \
                                     const Spans &spans, Activations &activations)                 \
        {                                                                                          \
            return engine::value<width>(weights, role, planes, spans, activations);                \
        }                                                                                          \
        __VA_ARGS__ static void rank(const Weights &weights, Role role, const Planes &planes,      \
                                     const Activations &activations, std::span<RankedMove> moves)  \
        {                                                                                          \
            engine::rank<width>(weights, role, planes, activations, moves);                        \
        }                                                                                          \
    }

TRIVIUM_KERNELS(Portable, 8, [[gnu::flatten]]);
#ifdef __x86_64__
TRIVIUM_KERNELS(Avx2, 16, [[gnu::flatten, gnu::target("avx2,bmi")]]);
TRIVIUM_KERNELS(Avx512, std::min(32, channels / 2),
                [[gnu::flatten, gnu::target("avx512bw,avx512vl,bmi")]]);
#endif

template <typename Target>
Kernels kernelsOf(const char *name)
{
    return {name, Target::refresh, Target::value, Target::rank};
}

} // namespace

std::span<const Kernels> Kernels::available()
{
    static const std::vector<Kernels> all = [] {
        std::vector list{kernelsOf<Portable>("portable")};
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
            list.push_back(kernelsOf<Avx2>("avx2"));
        if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
            list.push_back(kernelsOf<Avx512>("avx512"));
#endif
        return list;
    }();
    return all;
}

} // namespace engine

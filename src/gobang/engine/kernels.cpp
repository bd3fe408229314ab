// One source for every processor: the functions here are inlined into entry points that differ
// only in their target, and so in the width of their vectors.

#include "gobang/engine/kernels.h"

#include <algorithm>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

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
    using Sums [[gnu::vector_size(2 * width)]] = std::int32_t;
};

/// Adds to each sum the products of its two weights and two inputs. Compilers do not find the one
/// instruction that does this.
#ifdef __x86_64__
// NOLINTBEGIN(portability-simd-intrinsics)
void addProducts(Vector<8>::Sums &sums, const std::int16_t *weights, std::int32_t inputs)
{
    sums += reinterpret_cast<Vector<8>::Sums>(_mm_madd_epi16(
        _mm_loadu_si128(reinterpret_cast<const __m128i *>(weights)), _mm_set1_epi32(inputs)));
}

[[gnu::target("avx2")]] void addProducts(Vector<16>::Sums &sums, const std::int16_t *weights,
                                         std::int32_t inputs)
{
    sums += reinterpret_cast<Vector<16>::Sums>(_mm256_madd_epi16(
        _mm256_loadu_si256(reinterpret_cast<const __m256i *>(weights)), _mm256_set1_epi32(inputs)));
}

[[gnu::target("avx512bw")]] void addProducts(Vector<32>::Sums &sums, const std::int16_t *weights,
                                             std::int32_t inputs)
{
    sums += reinterpret_cast<Vector<32>::Sums>(
        _mm512_madd_epi16(_mm512_loadu_si512(weights), _mm512_set1_epi32(inputs)));
}
// NOLINTEND(portability-simd-intrinsics)
#else
void addProducts(Vector<8>::Sums &sums, const std::int16_t *weights, std::int32_t inputs)
{
    const auto [first, second] = std::bit_cast<std::array<std::int16_t, 2>>(inputs);
    for (int index = 0; index < 4; ++index)
        sums[index] += weights[2 * index] * first + weights[2 * index + 1] * second;
}
#endif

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

[[gnu::always_inline]] inline std::int16_t activation(int sum, int lowest)
{
    return static_cast<std::int16_t>(std::min(std::max(sum >> layerShift, lowest), INT16_MAX));
}

template <int width, int inputs, int outputs>
[[gnu::always_inline]] inline auto apply(const Weights::Layer<inputs, outputs> &layer,
                                         const std::array<std::int16_t, std::size_t{inputs}> &input,
                                         int lowest)
{
    // Eight vectors of sums stay in registers on any processor.
    constexpr int vectors = std::min(8, 2 * outputs / width);
    std::array<int, outputs> totals;
    for (int first = 0; first < outputs; first += vectors * width / 2) {
        typename Vector<width>::Sums sums[vectors]; // NOLINT(*-avoid-c-arrays)
        std::memcpy(sums, &layer.biases[first], sizeof sums);
#pragma GCC unroll 4
        for (int index = 0; index < inputs; index += 2) {
            std::int32_t pair = 0;
            std::memcpy(&pair, &input[index], sizeof pair);
#pragma GCC unroll 8
            for (int vector = 0; vector < vectors; ++vector)
                addProducts(sums[vector],
                            &layer.weights[index * outputs + 2 * first + vector * width], pair);
        }
        std::memcpy(&totals[first], sums, sizeof sums);
    }
    std::array<std::int16_t, outputs> output;
    for (int index = 0; index < outputs; ++index)
        output[index] = activation(totals[index], lowest);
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
            return reinterpret_cast<const Bytes *>(&weights.lines[planes.lineAt(cell, direction)]);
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

/// Sums one vector of filtered features along a row. Each column of three cells is loaded once, and
/// serves its own cell and both neighbours.
template <int width>
class RowFilter
{
    using Lanes = typename Vector<width>::Type;

public:
    [[gnu::always_inline]] RowFilter(const Weights::Filter &filter, int first)
        : m_centre(part<width>(filter.centre, first)),
          m_side(part<width>(filter.side, first)),
          m_corner(part<width>(filter.corner, first)),
          m_bias(part<width>(filter.bias, first)),
          m_first(first)
    {}

    /// The first two columns of a row finish no cell.
    template <bool finishesCell>
    [[gnu::always_inline]] void takeColumn(const Weights::Channels *cell)
    {
        const Lanes here = part<width>(*cell, m_first);
        const Lanes upAndDown = part<width>(cell[-Planes::stride], m_first)
                                + part<width>(cell[Planes::stride], m_first);
        const Lanes toNeighbours = here * m_side + upAndDown * m_corner;
        const Lanes finished = m_unfinished + toNeighbours;
        m_sum = finishesCell ? m_sum + ((finished > 0 ? finished : 0) >> filterShift) : Lanes{};
        m_unfinished = m_bias + m_fromLeft + here * m_centre + upAndDown * m_side;
        m_fromLeft = toNeighbours;
    }

    [[gnu::always_inline]] void addRowTo(Weights::Channels &pooled) const
    {
        const Lanes room = INT16_MAX - part<width>(pooled, m_first);
        const Lanes total = part<width>(pooled, m_first) + (m_sum < room ? m_sum : room);
        std::memcpy(&pooled[m_first], &total, sizeof total);
    }

private:
    Lanes m_centre, m_side, m_corner, m_bias;
    Lanes m_sum{}, m_fromLeft{}, m_unfinished{};
    int m_first;
};

/// The filters go through the rows together, since the end of a row is hard to predict.
[[gnu::always_inline]] inline void pool(const Planes &planes, const Spans &spans,
                                        Weights::Channels &pooled, auto &&...filters)
{
    for (int row = 0; row < gobang::Board::maxSize; ++row) {
        const Span span = spans[row];
        if (span.first >= span.end)
            continue;
        const Weights::Channels *cell = &planes.features[Planes::indexOf(cellOf({0, row}))];
        (filters.template takeColumn<false>(&cell[span.first - 1]), ...);
        (filters.template takeColumn<false>(&cell[span.first]), ...);
        for (int column = span.first + 1; column <= span.end; ++column)
            (filters.template takeColumn<true>(&cell[column]), ...);
        (filters.addRowTo(pooled), ...);
    }
}

template <int width>
[[gnu::always_inline]] inline int value(const Weights &weights, Role role, const Planes &planes,
                                        const Spans &spans, Activations &activations)
{
    alignas(64) Weights::Channels pooled{};
    const Weights::Filter &filter = weights.valueFilter;
    // Only AVX-512 has the registers for two filters.
    if constexpr (2 * width == channels) {
        pool(planes, spans, pooled, RowFilter<width>(filter, 0), RowFilter<width>(filter, width));
    } else {
        for (int first = 0; first < channels; first += width)
            pool(planes, spans, pooled, RowFilter<width>(filter, first));
    }
    const Weights::Head &head = weights.head(role);
    activations.hidden = apply<width>(head.first, pooled, 0);
    return activation(dot(head.value.weights, apply<width>(head.second, activations.hidden, 0))
                          + head.value.biases[0],
                      -INT16_MAX);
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
        apply<width>(weights.head(role).policy, activations.hidden, -INT16_MAX);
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

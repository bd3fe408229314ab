#include "gobang/engine/shapes.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace engine {
namespace {

constexpr int radius = ShapeTables::radius;
constexpr unsigned middle = 1U << radius;
constexpr unsigned others = (1U << (2 * radius + 1)) - 1 - middle;

/// Returns the length of the unbroken row through the middle.
int rowLength(unsigned own)
{
    return std::countr_one(own >> radius) + std::countl_one(own << (32 - radius));
}

/// Classifies a line by the shapes that one more stone can make, which `next` counts. Requires that
/// none is a five.
Shape oneStoneShortOf(const std::array<int, shapeCount> &next)
{
    const auto ways = [&](auto... shapes) { return (next[static_cast<int>(shapes)] + ...); };
    if (const int fours = ways(Shape::OpenFour))
        return fours > 1 ? Shape::WideThree : Shape::Three;
    if (ways(Shape::Four))
        return Shape::ClosedThree;
    if (const int threes = ways(Shape::Three, Shape::WideThree))
        return std::array{Shape::Two, Shape::WideTwo,
                          Shape::WidestTwo}[std::clamp(threes - 2, 0, 2)];
    if (ways(Shape::ClosedThree))
        return Shape::ClosedTwo;
    if (ways(Shape::Two, Shape::WideTwo, Shape::WidestTwo))
        return Shape::One;
    return ways(Shape::ClosedTwo) ? Shape::ClosedOne : Shape::Dead;
}

Pattern patternOf(const std::array<Shape, 4> &shapes, bool hasFouls)
{
    const auto has = [&](Shape shape) { return std::ranges::count(shapes, shape); };
    const auto threes = std::ranges::count_if(shapes, isThree);
    const auto fours = has(Shape::Four) + has(Shape::OpenFour);
    if (has(Shape::Five))
        return {.threat = Threat::Five};
    if (hasFouls && (has(Shape::Foul) || fours > 1))
        return {.legality = Legality::Forbidden};

    Pattern result{.legality = hasFouls && threes > 1 ? Legality::Doubtful : Legality::Allowed};
    if (has(Shape::OpenFour) || fours > 1)
        result.threat = Threat::OpenFour;
    else if (fours && threes)
        result.threat = Threat::FourThree;
    else if (fours)
        result.threat = shapes[2] >= Shape::Two ? Threat::FourAndMore : Threat::Four;
    else if (threes)
        result.threat = threes > 1 && !hasFouls ? Threat::DoubleThree : Threat::Three;
    return result;
}

/// Builds the table of patterns, indexed by shape code.
std::vector<Pattern> patternsOf(bool hasFouls)
{
    std::vector<Pattern> patterns(1 << 16);
    std::uint16_t combination = 0;
    forEachCombination([&](std::array<Shape, 4> shapes) {
        Pattern pattern = patternOf(shapes, hasFouls);
        pattern.combination = combination++;
        do {
            int code = 0;
            for (const Shape each : shapes)
                code = code << 4 | static_cast<int>(each);
            patterns[code] = pattern;
        } while (std::ranges::next_permutation(shapes).found);
    });
    return patterns;
}

/// Finds and caches one colour's shapes. It takes a bit mask of that colour's stones, and one of
/// the points that are blocked to it.
class Classifier
{
public:
    Classifier(gobang::Rule rule, gobang::Colour colour)
        : m_exactlyFive(needsExactlyFive(rule, colour)),
          m_hasFouls(m_exactlyFive && rule == gobang::Rule::Renju)
    {}

    Shape shape(unsigned own, unsigned blocked)
    {
        std::optional<Shape> &known = m_shapes[ternary[own] + 2 * ternary[blocked]];
        if (!known)
            known = classify(own, blocked);
        return *known;
    }

private:
    /// Reads a mask's bits as digits in base 3, to give a compact index into the cache.
    static constexpr auto ternary = [] {
        std::array<std::uint16_t, others + 1> table{};
        for (unsigned bits = 0; bits <= others; ++bits) {
            for (unsigned bit = 1; bit <= others; bit <<= 1) {
                if (bit != middle)
                    table[bits] = static_cast<std::uint16_t>(3 * table[bits] + !!(bits & bit));
            }
        }
        return table;
    }();

    Shape classify(unsigned own, unsigned blocked)
    {
        const int length = rowLength(own | middle);
        if (length == 5 || (length > 5 && !m_exactlyFive))
            return Shape::Five;
        if (length > 5)
            return m_hasFouls ? Shape::Foul : Shape::Dead;
        std::array<int, shapeCount> next{};
        for (unsigned free = others & ~(own | blocked); free != 0; free &= free - 1)
            ++next[static_cast<int>(shape(own | (free & -free), blocked))];
        const int fives = next[static_cast<int>(Shape::Five)];
        if (fives > 1)
            return m_hasFouls && length < 4 ? Shape::Foul : Shape::OpenFour;
        return fives == 1 ? Shape::Four : oneStoneShortOf(next);
    }

    bool m_exactlyFive;
    bool m_hasFouls;
    std::vector<std::optional<Shape>> m_shapes = std::vector<std::optional<Shape>>(59049);
};

/// One side of a window, with one bit for each point from the middle outwards.
struct Half
{
    std::array<unsigned, 2> stones{};
    unsigned outside = 0;

    bool operator==(const Half &) const = default;
};

/// `pointAt(steps)` gives the two bits of the point that far out. Points beyond the edge or `reach`
/// are ignored.
template <typename Reader>
Half halfOf(Reader pointAt, int reach)
{
    Half half;
    for (int steps = 0; steps < reach; ++steps) {
        if (const unsigned bits = pointAt(steps); half.outside != 0 || bits == 3)
            half.outside |= 1U << steps;
        else if (bits != 0)
            half.stones[bits - 1] |= 1U << steps;
    }
    return half;
}

unsigned joined(unsigned before, unsigned after)
{
    static constexpr auto mirrored = [] {
        std::array<unsigned, 1 << radius> table{};
        for (unsigned bits = 1; bits < table.size(); ++bits)
            table[bits] = table[bits >> 1] >> 1 | (bits & 1) << (radius - 1);
        return table;
    }();
    return mirrored[before] | after << (radius + 1);
}

} // namespace

const ShapeTables &ShapeTables::of(gobang::Rule rule)
{
    using enum gobang::Rule;
    if (rule == Freestyle) {
        static const ShapeTables freestyle(Freestyle);
        return freestyle;
    }
    if (rule == Standard) {
        static const ShapeTables standard(Standard);
        return standard;
    }
    static const ShapeTables renju(Renju);
    return renju;
}

ShapeTables::ShapeTables(gobang::Rule rule)
{
    static const std::vector<Pattern> plain = patternsOf(false);
    static const std::vector<Pattern> withFouls = patternsOf(true);
    m_patterns = {(rule == gobang::Rule::Renju ? withFouls : plain).data(), plain.data()};

    // A fifth step matters only where it can turn a five into an overline.
    const int reach = rule == gobang::Rule::Freestyle ? radius - 1 : radius;
    std::vector<Half> halves;
    const auto numberOf = [&](const Half &half) {
        const auto number = std::ranges::find(halves, half) - halves.begin();
        if (number == std::ssize(halves))
            halves.push_back(half);
        return static_cast<std::uint16_t>(number);
    };
    for (unsigned bits = 0; bits <= halfMask; ++bits) {
        m_after[bits] = numberOf(halfOf([&](int steps) { return bits >> 2 * steps & 3; }, reach));
        m_before[bits] =
            halfCount
            * numberOf(
                halfOf([&](int steps) { return bits >> 2 * (radius - 1 - steps) & 3; }, reach));
    }

    for (const int colour : {0, 1}) {
        Classifier classifier(rule, static_cast<gobang::Colour>(colour));
        for (std::size_t first = 0; first < halves.size(); ++first) {
            for (std::size_t second = 0; second < halves.size(); ++second) {
                const Half &before = halves[first];
                const Half &after = halves[second];
                const Shape shape =
                    classifier.shape(joined(before.stones[colour], after.stones[colour]),
                                     joined(before.stones[1 - colour] | before.outside,
                                            after.stones[1 - colour] | after.outside));
                m_pairs[first * halfCount + second] |=
                    static_cast<std::uint8_t>(static_cast<int>(shape) << 4 * colour);
            }
        }
    }
}

} // namespace engine

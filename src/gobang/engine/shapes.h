#pragma once

#include "gobang/rules/rules.h"

#include <span>

namespace engine {

/// What a stone on an empty point would make along one line. Each shape is one stone short of a
/// stronger one; a wider one has more ways to get there.
enum class Shape : std::uint8_t {
    Dead, ///< No five can be made here.
    ClosedOne,
    One,
    ClosedTwo,
    Two,
    WideTwo,
    WidestTwo,
    ClosedThree,
    Three,
    WideThree,
    Four,
    OpenFour, ///< Two points would complete a five.
    Five,
    Foul, ///< Black would make an overline, or two fours on this one line, under Renju.
};
inline constexpr int shapeCount = 14;

constexpr bool isThree(Shape shape)
{
    return shape == Shape::Three || shape == Shape::WideThree;
}

/// The threat that a point's four shapes make together.
enum class Threat : std::uint8_t {
    None,
    Three,
    DoubleThree,
    Four,
    /// The four comes with a closed three or an open two, from which another four may follow.
    FourAndMore,
    FourThree,
    OpenFour, ///< A double four counts as an open four.
    Five,
};

enum class Legality : std::uint8_t {
    Allowed,
    /// The stone makes two threes, which are a foul only if both can become straight fours.
    Doubtful,
    Forbidden,
};

/// A point's four shapes, packed into four bits for each direction.
using ShapeCode = std::uint16_t;

/// There are this many combinations of four shapes, if their directions are ignored.
inline constexpr int combinationCount = 2380;

/// What a stone on a point would make over all four lines. `combination` indexes the weights.
struct Pattern
{
    std::uint16_t combination = 0;
    Threat threat = Threat::None;
    Legality legality = Legality::Allowed;

    bool operator==(const Pattern &) const = default;
};

/// Tells quickly whether a point with these shapes can be a threat at all. Most cannot.
constexpr bool hasThreeOrMore(std::uint32_t codes)
{
    static_assert(static_cast<int>(Shape::Three) == 8);
    return (codes & 0x8888'8888) != 0;
}

/// The look-up tables for one rule.
class ShapeTables
{
public:
    /// A window is a line from five points before a point to five after it, two bits a point:
    /// the lower for a black stone, the higher for a white one, and both for off the board.
    static constexpr int radius = 5;

    /// The tables are built on first use.
    static const ShapeTables &of(gobang::Rule rule);

    /// Returns Black's shape at the window's middle in bits 0 to 3, and White's in bits 4 to 7.
    std::uint32_t shapes(std::uint64_t window) const
    {
        return m_pairs[m_before[window & halfMask]
                       + m_after[window >> (2 * radius + 2) & halfMask]];
    }
    Pattern pattern(gobang::Colour colour, ShapeCode code) const
    {
        return m_patterns[static_cast<int>(colour)][code];
    }

private:
    static constexpr unsigned halfMask = (1U << 2 * radius) - 1;
    /// This counts the possible half windows: up to five points before the edge, each empty, black
    /// or white.
    static constexpr int halfCount = 243 + 81 + 27 + 9 + 3 + 1;

    explicit ShapeTables(gobang::Rule rule);

    std::array<std::uint32_t, halfMask + 1> m_before{}; ///< It holds where a row of pairs starts.
    std::array<std::uint16_t, halfMask + 1> m_after{};
    std::array<std::uint8_t, halfCount * halfCount> m_pairs{};
    std::array<const Pattern *, 2> m_patterns{};
};

/// Calls `visit` with the shapes of each combination, in rising order of the combinations' numbers.
template <typename Visitor>
void forEachCombination(Visitor visit)
{
    for (int a = 0; a < shapeCount; ++a) {
        for (int b = 0; b <= a; ++b) {
            for (int c = 0; c <= b; ++c) {
                for (int d = 0; d <= c; ++d)
                    visit(std::array{Shape(d), Shape(c), Shape(b), Shape(a)});
            }
        }
    }
}

} // namespace engine

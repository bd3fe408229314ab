#pragma once

#include <array>
#include <cstdint>

namespace engine {

/// What a stone on an empty point would make along one line, weakest first.
enum class Shape : std::uint8_t {
    None,
    Overline, ///< Only where exactly five is needed.
    One,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour, ///< Two ways to make five.
    Five,
};
inline constexpr int shapeCount = 10;

/// What it would make along all four lines together, weakest first.
enum class Threat : std::uint8_t {
    None,
    OpenThree,
    DoubleThree,
    Four,
    FourThree,
    Unstoppable, ///< An open four, or two fours.
    Five,
};
inline constexpr int threatCount = 7;

/// The cells up to five away on each side of a point, as one side sees them: a number in base 3.
/// Five, because the cell past a row decides whether it is exactly five.
using LineKey = std::uint16_t;
inline constexpr int reach = 5;
inline constexpr int lineKeyCount = 59049; // 3 to the power of 2 * reach
inline constexpr int ownDigit = 1;
inline constexpr int blockedDigit = 2;

/// The place value, in a LineKey, of the cell `offset` steps from the point.
constexpr int placeValue(int offset)
{
    constexpr std::array<int, 2 * reach + 1> values{1,   3,   9,    27,   81,   0,
                                                    243, 729, 2187, 6561, 19683};
    return values[offset + reach];
}

using ShapeTable = std::array<Shape, lineKeyCount>;
const ShapeTable &shapeTable(bool exactlyFive);

/// The worth of a point to one side.
struct Prospect
{
    std::int16_t score = 0;
    Threat threat = Threat::None;
    bool mayBeFoul = false; ///< For Black under Renju; only the judge can tell for sure.

    bool operator==(const Prospect &) const = default;
};

/// Indexed by a point's four shapes, read as a number in base shapeCount.
using ProspectTable = std::array<Prospect, shapeCount * shapeCount * shapeCount * shapeCount>;
const ProspectTable &prospectTable();

} // namespace engine

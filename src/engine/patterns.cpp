#include "engine/patterns.h"

#include <algorithm>

namespace engine {
namespace {

int digitAt(int key, int offset)
{
    return key / placeValue(offset) % 3;
}

int rowLength(int key)
{
    int length = 1;
    for (const int side : {-1, 1}) {
        for (int step = 1; step <= reach && digitAt(key, side * step) == ownDigit; ++step)
            ++length;
    }
    return length;
}

/// The shape that is one stone short of `shape`.
Shape oneStoneShort(Shape shape)
{
    switch (shape) {
    case Shape::Five: return Shape::Four;
    case Shape::OpenFour: return Shape::OpenThree;
    case Shape::Four: return Shape::Three;
    case Shape::OpenThree: return Shape::OpenTwo;
    case Shape::Three: return Shape::Two;
    case Shape::OpenTwo:
    case Shape::Two: return Shape::One;
    default: return Shape::None;
    }
}

/// A shape is defined by the best that one more stone makes of it, which `table` must hold.
Shape classify(int key, bool exactlyFive, const ShapeTable &table)
{
    if (const int length = rowLength(key); length >= 5)
        return length > 5 && exactlyFive ? Shape::Overline : Shape::Five;

    Shape best = Shape::None;
    int fives = 0;
    for (int offset = -reach; offset <= reach; ++offset) {
        if (offset == 0 || digitAt(key, offset) != 0)
            continue;
        const Shape next = table[key + ownDigit * placeValue(offset)];
        best = std::max(best, next);
        fives += next == Shape::Five ? 1 : 0;
    }
    return fives >= 2 ? Shape::OpenFour : oneStoneShort(best);
}

ShapeTable makeShapeTable(bool exactlyFive)
{
    ShapeTable table{};
    // Adding a stone raises the key, so falling order has every answer ready in time.
    for (int key = lineKeyCount - 1; key >= 0; --key)
        table[key] = classify(key, exactlyFive, table);
    return table;
}

using Shapes = std::array<Shape, 4>;

Threat threatOf(const Shapes &shapes)
{
    const auto fours = std::ranges::count(shapes, Shape::Four);
    const auto threes = std::ranges::count(shapes, Shape::OpenThree);
    if (std::ranges::count(shapes, Shape::Five) > 0)
        return Threat::Five;
    if (std::ranges::count(shapes, Shape::OpenFour) > 0 || fours >= 2)
        return Threat::Unstoppable;
    if (fours == 1)
        return threes > 0 ? Threat::FourThree : Threat::Four;
    if (threes >= 2)
        return Threat::DoubleThree;
    return threes == 1 ? Threat::OpenThree : Threat::None;
}

/// Shapes are worth more where they cross, so each pair adds to the sum of the single values.
int scoreOf(const Shapes &shapes)
{
    constexpr std::array<int, shapeCount> alone{0, 0, 0, 1, 3, 4, 12, 14, 50, 90};
    constexpr std::array<int, shapeCount> crossing{0, 0, 0, 1, 2, 2, 6, 7, 7, 7};
    int score = 0;
    for (std::size_t line = 0; line < shapes.size(); ++line) {
        const auto shape = static_cast<int>(shapes[line]);
        score += alone[shape];
        for (std::size_t other = 0; other < line; ++other)
            score += crossing[shape] * crossing[static_cast<int>(shapes[other])];
    }
    return score;
}

bool mayBeFoul(const Shapes &shapes, Threat threat)
{
    return threat != Threat::Five
           && (threat == Threat::Unstoppable || std::ranges::count(shapes, Shape::Overline) > 0
               || std::ranges::count(shapes, Shape::OpenThree) >= 2);
}

ProspectTable makeProspectTable()
{
    ProspectTable table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
        Shapes shapes{};
        std::size_t rest = index;
        for (Shape &shape : shapes) {
            shape = static_cast<Shape>(rest % shapeCount);
            rest /= shapeCount;
        }
        const Threat threat = threatOf(shapes);
        table[index] = {static_cast<std::int16_t>(scoreOf(shapes)), threat,
                        mayBeFoul(shapes, threat)};
    }
    return table;
}

} // namespace

const ShapeTable &shapeTable(bool exactlyFive)
{
    if (exactlyFive) {
        static const ShapeTable exact = makeShapeTable(true);
        return exact;
    }
    static const ShapeTable fiveOrMore = makeShapeTable(false);
    return fiveOrMore;
}

const ProspectTable &prospectTable()
{
    static const ProspectTable table = makeProspectTable();
    return table;
}

} // namespace engine

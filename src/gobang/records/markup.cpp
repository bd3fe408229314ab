#include "gobang/records/markup.h"

#include "gobang/records/formats.h"
#include "gobang/rules/names.h"

#include <set>

using namespace gobang;

namespace records {
namespace {

using Shape = Mark::Shape;

constexpr Names<Shape> shapeProperties([](Shape shape) {
    switch (shape) {
    case Shape::Label: return "LB";
    case Shape::Triangle: return "TR";
    case Shape::Square: return "SQ";
    case Shape::Circle: return "CR";
    case Shape::Cross: return "MA";
    }
    return "";
});

/// A label's value is "point:text". A shape's is a point, or a rectangle given by two corners.
std::vector<Mark> marksIn(const std::string &property, const std::string &value, int size)
{
    const std::optional<Shape> shape = shapeProperties.parse(property);
    const QString text = QString::fromStdString(value);
    const std::optional<Point> one = sgf::parsePoint(text.left(2), size);
    if (!shape || !one)
        return {};
    if (shape == Shape::Label)
        return {{*one, *shape, text.mid(3)}};
    const Point other = sgf::parsePoint(text.mid(3), size).value_or(*one);
    std::vector<Mark> marks;
    for (int row = std::min(one->row, other.row); row <= std::max(one->row, other.row); ++row) {
        for (int column = std::min(one->column, other.column);
             column <= std::max(one->column, other.column); ++column)
            marks.push_back({{column, row}, *shape});
    }
    return marks;
}

} // namespace

std::vector<Mark> marksOf(const GameTree &tree, GameTree::Node node)
{
    // A point shows one mark of each shape, however often a file repeats it.
    std::vector<Mark> marks;
    std::set<std::tuple<int, int, Shape>> taken;
    for (const Property &property : tree.notes(node).properties) {
        for (const std::string &value : property.values) {
            for (const Mark &mark : marksIn(property.name, value, tree.size())) {
                if (taken.emplace(mark.point.column, mark.point.row, mark.shape).second)
                    marks.push_back(mark);
            }
        }
    }
    return marks;
}

std::vector<Property> propertiesWith(const std::vector<Mark> &marks, const GameTree &tree,
                                     GameTree::Node node)
{
    std::vector<Property> properties = tree.notes(node).properties;
    for (Property &property : properties) {
        std::erase_if(property.values, [&](const std::string &value) {
            return !marksIn(property.name, value, tree.size()).empty();
        });
    }
    // SGF allows a property only once in a node.
    for (const Mark &mark : marks) {
        const std::string name = shapeProperties.of(mark.shape);
        auto property = std::ranges::find(properties, name, &Property::name);
        if (property == properties.end())
            property = properties.insert(property, {name, {}});
        property->values.push_back(
            sgf::pointText(mark.point, tree.size())
            + (mark.shape == Shape::Label ? ':' + mark.text.toStdString() : ""));
    }
    std::erase_if(properties, [](const Property &property) { return property.values.empty(); });
    return properties;
}

} // namespace records

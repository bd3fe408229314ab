#include "classroom/stones_json.h"

#include "gobang/rules/names.h"
#include "support/json_fields.h"

using namespace gobang;

namespace classroom {

QJsonArray pointsToJson(const std::vector<Point> &points)
{
    QJsonArray json;
    for (const Point point : points)
        json.append(toText(point).c_str());
    return json;
}

std::optional<std::vector<Point>> readPoints(const QJsonValue &value, const Board &board)
{
    std::vector<Point> points;
    const QJsonArray texts = value.toArray();
    for (const auto &text : texts) {
        const std::optional<Point> point = parsePoint(text.toString().toStdString());
        if (!point || !board.contains(*point))
            return std::nullopt;
        points.push_back(*point);
    }
    return points;
}

QJsonObject positionToJson(const Start &position)
{
    QJsonObject json{{"rule", ruleNames.of(position.rule)},
                     {"size", position.board.size()},
                     {"toMove", colourNames.of(position.toMove)}};
    for (const Colour colour : {Colour::Black, Colour::White}) {
        std::vector<Point> stones;
        position.board.forEachPoint([&](Point point) {
            if (position.board.at(point) == colour)
                stones.push_back(point);
        });
        json[colourNames.of(colour)] = pointsToJson(stones);
    }
    return json;
}

std::optional<Start> readPosition(const QJsonObject &json)
{
    support::JsonFields fields(json);
    const std::optional<Rule> rule = fields.word("rule", ruleNames);
    const std::optional<Colour> toMove = fields.word("toMove", colourNames);
    const int size = fields.smallNumber("size");
    if (!rule || !toMove || !isPlayable(*rule, size))
        return std::nullopt;

    Start position{Board(size), *rule, *toMove};
    for (const Colour colour : {Colour::Black, Colour::White}) {
        const auto stones = readPoints(json[colourNames.of(colour)], position.board);
        if (!stones)
            return std::nullopt;
        for (const Point point : *stones)
            position.board.set(point, colour);
    }
    return position;
}

} // namespace classroom

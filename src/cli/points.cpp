#include "cli/points.h"

#include "gobang/rules/names.h"

#include <QRegularExpression>

using namespace gobang;

namespace cli {

std::vector<Point> parsePoints(const QString &text, const Board &board, const QString &source)
{
    static const QRegularExpression separator(R"([\s,;_]+|(?<=\d)(?=[A-Za-z]))");
    std::vector<Point> points;
    for (const QString &word : text.split(separator, Qt::SkipEmptyParts)) {
        const auto point = parsePoint(word.toStdString());
        if (!point || !board.contains(*point))
            throw BadInput{Cli::tr("%1: “%2” is not a point on the board").arg(source, word)};
        if (!board.isFree(*point) || std::ranges::count(points, *point) > 0)
            throw BadInput{Cli::tr("%1: there is already a stone on %2").arg(source, word)};
        points.push_back(*point);
    }
    return points;
}

QStringList namesOf(const std::vector<Point> &points)
{
    QStringList names;
    for (const Point point : points)
        names << QString::fromStdString(toText(point));
    return names;
}

Board boardOf(const Invocation &call)
{
    Board board;
    for (const Colour colour : {Colour::Black, Colour::White}) {
        const QString option = colourNames.of(colour);
        for (const Point point : parsePoints(call.text(option, QString()), board, "--" + option))
            board.place(point, colour);
    }
    return board;
}

Rule ruleOf(const Invocation &call, std::optional<Rule> fallback)
{
    if (fallback && !call.has("rule"))
        return *fallback;
    return static_cast<Rule>(call.choice("rule", ruleNames.all<QStringList>()));
}

} // namespace cli

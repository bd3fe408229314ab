#include "gobang/teaching/positions.h"

#include "gobang/teaching/figure.h"

#include <algorithm>
#include <sstream>
#include <utility>

using namespace gobang;

namespace teaching {

Start after(const Start &start, Move move)
{
    Start next{start.board, start.rule, opposite(start.toMove)};
    if (move)
        next.board.place(*move, start.toMove);
    return next;
}

bool isAllowed(const Start &start, Point point)
{
    const bool hasFouls = start.rule == Rule::Renju && start.toMove == Colour::Black;
    return start.board.isFree(point) && !(hasFouls && foulAt(start.board, point));
}

bool makesFive(const Start &start, Point point)
{
    return winningRow(start.board, point, start.toMove, start.rule).has_value();
}

bool contains(const Points &points, Point point)
{
    return std::ranges::find(points, point) != points.end();
}

Points ownFives(const Start &start)
{
    return fivePoints(start.board, start.toMove, start.rule);
}

Points threatenedFives(const Start &start)
{
    return fivePoints(start.board, opposite(start.toMove), start.rule);
}

Formations threatsOf(const Start &start, Formation::Kind kind)
{
    return formationsOn(start.board, kind, opposite(start.toMove), start.rule);
}

Points blocksOfThrees(const Start &start)
{
    // A point that stops every three stops the first, so it lies on that one's line.
    const Row three = threatsOf(start, Formation::Kind::OpenThree).front().stones;
    Points blocks;
    for (int steps = -2; steps <= 4; ++steps) {
        const Point point = three.first.moved(directionOf(three), steps);
        if (isAllowed(start, point)
            && threatsOf(after(after(start, point), pass), Formation::Kind::OpenThree).empty())
            blocks.push_back(point);
    }
    return blocks;
}

Made::Made(const Start &start, Point point)
    : all(formationsMadeBy(start.board, point, start.toMove, start.rule))
{
    using enum Formation::Kind;
    std::optional<Point> lastLine;
    for (const Formation &formation : all) {
        const Point line = directionOf(formation.stones);
        const bool isNewLine = std::exchange(lastLine, line) != line;
        hasOpenFour = hasOpenFour || formation.kind == OpenFour;
        fours += formation.kind >= Four ? 1 : 0;
        threes += formation.kind == OpenThree && isNewLine ? 1 : 0;
        twos += formation.kind == OpenTwo && isNewLine ? 1 : 0;
    }
}

Formations Made::from(Formation::Kind weakest) const
{
    Formations strong = all;
    std::erase_if(strong, [weakest](const Formation &each) { return each.kind < weakest; });
    return strong;
}

Points pointsIn(std::string_view text)
{
    Points points;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;)
        points.push_back(parsePoint(word).value());
    return points;
}

Board boardWith(std::string_view black, std::string_view white)
{
    Board board;
    for (const Point point : pointsIn(black))
        board.place(point, Colour::Black);
    for (const Point point : pointsIn(white))
        board.place(point, Colour::White);
    return board;
}

Points stonesOf(const Board &board, Colour colour)
{
    Points stones;
    board.forEachPoint([&](Point point) {
        if (board.at(point) == colour)
            stones.push_back(point);
    });
    return stones;
}

} // namespace teaching

#include "gobang/teaching/figure.h"

#include <algorithm>

using namespace gobang;

namespace teaching {
namespace {

/// Counts the steps from the row's first stone to a point, if that is on the row's line.
std::optional<int> stepsAlong(const Row &row, Point point)
{
    const Point direction = directionOf(row);
    const int steps =
        direction.column != 0 ? point.column - row.first.column : point.row - row.first.row;
    return row.first.moved(direction, steps) == point ? std::optional(steps) : std::nullopt;
}

} // namespace

Point directionOf(const Row &row)
{
    return {std::clamp(row.last.column - row.first.column, -1, 1),
            std::clamp(row.last.row - row.first.row, -1, 1)};
}

bool covers(const Row &row, Point point)
{
    const auto steps = stepsAlong(row, point);
    return steps && *steps >= 0 && steps <= stepsAlong(row, row.last);
}

Figure figureOf(const Formations &formations, const Points &rings)
{
    Figure figure{{}, rings};
    for (const Formation &formation : formations) {
        const Row &stones = formation.stones;
        const int length = *stepsAlong(stones, stones.last);
        int first = 0;
        int last = length;
        for (const Point ring : rings) {
            if (const auto steps = stepsAlong(stones, ring); steps >= -2 && steps <= length + 2) {
                first = std::min(first, *steps);
                last = std::max(last, *steps);
            }
        }
        figure.rows.push_back({stones.first.moved(directionOf(stones), first),
                               stones.first.moved(directionOf(stones), last), stones.length});
    }
    return figure;
}

Figure figureOfMove(const Start &start, Point point)
{
    if (const auto five = winningRow(start.board, point, start.toMove, start.rule))
        return {{*five}};
    const Made made(start, point);
    const Formations threats = made.from(Formation::Kind::OpenThree);
    return figureOf(threats.empty() ? made.all : threats);
}

Figure figureOfThreats(const Start &start)
{
    using enum Formation::Kind;
    if (const Points fives = threatenedFives(start); !fives.empty()) {
        Formations fours = threatsOf(start, OpenFour);
        std::ranges::move(threatsOf(start, Four), std::back_inserter(fours));
        return figureOf(fours, fives);
    }
    const Formations threes = threatsOf(start, OpenThree);
    return threes.empty() ? Figure() : figureOf(threes, blocksOfThrees(start));
}

} // namespace teaching

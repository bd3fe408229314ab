#include "gobang/rules/yamaguchi.h"

#include "gobang/rules/symmetry.h"

#include <algorithm>
#include <cstdlib>

namespace gobang {

std::vector<Point> centralSquare(const Board &board, int reach)
{
    const int middle = board.size() / 2;
    std::vector<Point> zone;
    board.forEachPoint([&](Point point) {
        const int distance =
            std::max(std::abs(point.column - middle), std::abs(point.row - middle));
        if (distance <= reach && board.isFree(point))
            zone.push_back(point);
    });
    return zone;
}

std::vector<Point> openingZone(const Board &board)
{
    return centralSquare(board, board.stoneCount());
}

std::optional<Point> twinOf(const Board &board, Point point, std::span<const Point> offered)
{
    std::vector<Point> stones;
    board.forEachPoint([&](Point each) {
        if (board.at(each))
            stones.push_back(each);
    });
    for (const Point twin : offered) {
        for (unsigned symmetry = 0; symmetry < symmetryCount && twin != point; ++symmetry) {
            // Each stone must be seen from the twin as one of its colour is seen from the point.
            const auto hasImage = [&](Point stone) {
                const Point image = twin.moved(reflected(stone.moved(point, -1), symmetry), 1);
                return board.at(image) == board.at(stone);
            };
            if (std::ranges::all_of(stones, hasImage))
                return twin;
        }
    }
    return std::nullopt;
}

} // namespace gobang

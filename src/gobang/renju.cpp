#include "gobang/renju.h"

#include "gobang/rules.h"

#include <algorithm>

namespace gobang {
namespace {

/// The points just past each end of the black row through `point`. Any four or three that the
/// row belongs to is completed on one of them.
std::array<Point, 2> endsOf(const Board &board, Point point, Point direction)
{
    const Row row = rowThrough(board, point, Colour::Black, direction);
    return {row.first.moved(direction, -1), row.last.moved(direction, 1)};
}

int lengthAt(const Board &board, Point point, Point direction)
{
    return rowThrough(board, point, Colour::Black, direction).length;
}

int countFivePoints(const Board &board, Point stone, Point direction)
{
    return static_cast<int>(std::ranges::count_if(endsOf(board, stone, direction), [&](Point end) {
        return board.isFree(end) && lengthAt(board, end, direction) == 5;
    }));
}

bool isStraightFour(const Board &board, Point stone, Point direction)
{
    return lengthAt(board, stone, direction) == 4 && countFivePoints(board, stone, direction) == 2;
}

int countFours(const Board &board, Point stone, Point direction)
{
    return isStraightFour(board, stone, direction) ? 1 : countFivePoints(board, stone, direction);
}

bool makesFive(const Board &board, Point point)
{
    return winningRow(board, point, Colour::Black, Rule::Renju).has_value();
}

std::optional<Foul> judge(Board &board, Point point);

/// A three counts only if an allowed move that is not a five turns it into a straight four.
bool isThree(Board &board, Point stone, Point direction)
{
    return std::ranges::any_of(endsOf(board, stone, direction), [&](Point end) {
        if (!board.isFree(end))
            return false;
        board.place(end, Colour::Black);
        const bool straight = isStraightFour(board, stone, direction);
        board.remove(end);
        return straight && !makesFive(board, end) && !judge(board, end);
    });
}

std::optional<Foul> judgePlaced(Board &board, Point stone)
{
    int fours = 0;
    for (const Point direction : directions) {
        if (lengthAt(board, stone, direction) > 5)
            return Foul::Overline;
        fours += countFours(board, stone, direction);
    }
    if (fours >= 2)
        return Foul::DoubleFour;

    const auto threes = std::ranges::count_if(
        directions, [&](Point direction) { return isThree(board, stone, direction); });
    return threes >= 2 ? std::optional(Foul::DoubleThree) : std::nullopt;
}

/// Tries stones on `board`, and leaves it as it was.
std::optional<Foul> judge(Board &board, Point point)
{
    if (makesFive(board, point))
        return std::nullopt;
    board.place(point, Colour::Black);
    const auto foul = judgePlaced(board, point);
    board.remove(point);
    return foul;
}

} // namespace

std::optional<Foul> foulAt(const Board &board, Point point)
{
    Board scratch = board;
    return judge(scratch, point);
}

} // namespace gobang

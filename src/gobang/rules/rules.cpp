#include "gobang/rules/rules.h"

namespace gobang {

bool isPlayable(Rule rule, int size)
{
    if (rule == Rule::Renju)
        return size == Board::usualSize;
    return size >= Board::minSize && size <= Board::maxSize;
}

Row rowThrough(const Board &board, Point point, Colour colour, Point direction)
{
    Row row{point, point, 1};
    for (; board.at(row.first.moved(direction, -1)) == colour; ++row.length)
        row.first = row.first.moved(direction, -1);
    for (; board.at(row.last.moved(direction, 1)) == colour; ++row.length)
        row.last = row.last.moved(direction, 1);
    return row;
}

std::optional<Row> winningRow(const Board &board, Point point, Colour colour, Rule rule)
{
    for (const Point direction : directions) {
        const Row row = rowThrough(board, point, colour, direction);
        if (isWinningLength(row.length, colour, rule))
            return row;
    }
    return std::nullopt;
}

} // namespace gobang

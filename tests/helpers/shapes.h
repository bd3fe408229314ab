#pragma once

#include "gobang/rules/game.h"
#include "gobang/rules/threats.h"

#include <algorithm>

/// The shapes of the game by brute force, from nothing but fives and fouls. They check the faster
/// code that the coach speaks from.
namespace shapes {

using gobang::Colour;
using gobang::Point;
using gobang::Start;

inline Start passed(Start start)
{
    start.toMove = opposite(start.toMove);
    return start;
}

/// The same side is still to move.
inline Start with(Start start, Point point)
{
    start.board.place(point, start.toMove);
    return start;
}

inline bool isFive(const Start &start, Point point)
{
    return start.board.isFree(point) && winningRow(start.board, point, start.toMove, start.rule);
}

inline bool mayPlay(const Start &start, Point point)
{
    return start.board.isFree(point)
           && (start.rule != gobang::Rule::Renju || start.toMove == Colour::White
               || !foulAt(start.board, point));
}

template <typename Condition>
std::vector<Point> freePoints(const Start &start, Condition holds)
{
    std::vector<Point> points;
    start.board.forEachPoint([&](Point point) {
        if (start.board.isFree(point) && holds(point))
            points.push_back(point);
    });
    return points;
}

inline std::vector<Point> fives(const Start &start)
{
    return freePoints(start, [&](Point point) { return isFive(start, point); });
}

/// Whether the stone is one of four in a row, each end of which makes five.
inline bool isInOpenFour(const Start &start, Point stone, Point direction)
{
    const auto endOf = [&](int sign) {
        int steps = 0;
        while (start.board.at(stone.moved(direction, steps)) == start.toMove)
            steps += sign;
        return steps;
    };
    const bool sixWins = start.rule == gobang::Rule::Freestyle
                         || (start.rule == gobang::Rule::Renju && start.toMove == Colour::White);
    const auto makesFive = [&](int sign) {
        const Point end = stone.moved(direction, endOf(sign));
        return start.board.isFree(end)
               && (sixWins || start.board.at(end.moved(direction, sign)) != start.toMove);
    };
    return endOf(1) - endOf(-1) == 5 && makesFive(1) && makesFive(-1);
}

/// Whether one allowed move on that line, which is no five, puts the stone into a stronger shape.
template <typename Stronger>
bool growsInto(const Start &start, Point stone, Point direction, Stronger isStronger)
{
    for (int steps = -3; steps <= 3; ++steps) {
        const Point point = stone.moved(direction, steps);
        if (start.board.isFree(point) && isStronger(with(start, point), stone, direction)
            && mayPlay(start, point) && !isFive(start, point))
            return true;
    }
    return false;
}

inline bool isInOpenThree(const Start &start, Point stone, Point direction)
{
    return growsInto(start, stone, direction, isInOpenFour);
}

inline bool isInOpenTwo(const Start &start, Point stone, Point direction)
{
    return growsInto(start, stone, direction, isInOpenThree);
}

/// Counts the lines on which a move puts its stone into the shape.
template <typename Shape>
int linesMade(const Start &start, Point point, Shape isInShape)
{
    return static_cast<int>(std::ranges::count_if(gobang::directions, [&](Point direction) {
        return isInShape(with(start, point), point, direction);
    }));
}

template <typename Shape>
bool has(const Start &start, Shape isInShape)
{
    bool isFound = false;
    start.board.forEachPoint([&](Point stone) {
        isFound = isFound
                  || (start.board.at(stone) == start.toMove
                      && std::ranges::any_of(gobang::directions, [&](Point direction) {
                             return isInShape(start, stone, direction);
                         }));
    });
    return isFound;
}

} // namespace shapes

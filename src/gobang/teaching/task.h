#pragma once

#include "gobang/teaching/positions.h"

namespace teaching {

/// The first two are played against the computer. The others are questions, whose answer is every
/// point of a kind.
enum class Goal : std::uint8_t {
    Win,
    Defend,
    NamedPoints,
    Fives,
    OpenFours,
    Fours,
    OpenThrees,
    DoubleTwos,
    DoubleThreats,
    QuietThreats,
    BlocksOfFour,
    BlocksOfThree,
    Fouls,
};

/// Something for the side to move to do: a puzzle, or a screen of the course.
struct Task
{
    static constexpr int anyLength = gobang::Board::maxSize * gobang::Board::maxSize;

    gobang::Start position;
    Goal goal = Goal::Win;
    /// A win up to its five, a move that defends, or the named points.
    Points line{};
    /// A defence fails only to a win of this many moves or fewer.
    int horizon = anyLength;

    bool isQuestion() const { return goal > Goal::Defend; }
    /// Whether the coach has found no defence that holds to the end.
    bool isLostAnyway() const { return horizon != anyLength; }
    bool operator==(const Task &) const = default;
};

} // namespace teaching

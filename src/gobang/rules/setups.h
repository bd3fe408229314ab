#pragma once

#include "gobang/rules/match_state.h"

#include <string>
#include <variant>

namespace gobang {

/// The game on the board stays, a new one starts on these terms, or this one is played on.
using GameStart = std::variant<std::monostate, Terms, Game>;

struct ComputerSetup
{
    static constexpr auto view = "gobang/computer";

    /// The terms' colour, or the side to move in the game, is the person's.
    GameStart start{};
    std::optional<int> level{};
    /// With a seed, the computer's play is repeatable below the top level.
    std::optional<std::uint32_t> seed{};
};

struct TwoPlayersSetup
{
    static constexpr auto view = "gobang/two-players";

    GameStart start{};
};

struct NetworkSetup
{
    static constexpr auto view = "gobang/network";

    enum class Action : std::uint8_t { None, Host, Join, Resume };

    Action action = Action::None;
    std::string address{}; ///< The table to join, as a user would type it.
};

struct StudySetup
{
    static constexpr auto view = "gobang/study";

    enum class Panel : std::uint8_t { Moves, Analysis, Review };

    /// With none, the record under study stays.
    std::optional<Game> game{};
    Panel panel = Panel::Moves;
    /// With none, the game opens at its end.
    std::optional<int> movesShown{};
};

struct LearnSetup
{
    static constexpr auto view = "gobang/learn";
    static constexpr int stageCount = 10;

    enum class Part : std::uint8_t { Course, Puzzles };

    Part part = Part::Course;
    /// The course's topic or the puzzles' level, from 1 to `stageCount`.
    int stage = 1;
    /// The screen or the puzzle within it, from 1. One past the last is brought down to it.
    int number = 1;
};

} // namespace gobang

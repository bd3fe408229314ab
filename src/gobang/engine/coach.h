#pragma once

#include "gobang/rules/game.h"

#include <functional>
#include <stop_token>

namespace engine {

// The coach's searches are limited by nodes, so it says the same on any computer. Each function
// requires a game in progress, unless it says otherwise, and returns early if it is stopped.

struct Hint
{
    enum class Reason : std::uint8_t {
        MakesFive,
        BlocksFour,
        MakesOpenFour,
        MakesDoubleFour,
        ForcesFoul, ///< The move makes a four whose only block is forbidden.
        MakesFourThree,
        MakesDoubleThree,
        StartsForcedWin,
        BlocksThree,
        StopsForcedWin,
        MakesFour,
        MakesThree,
        Builds,
        Hinders,
        TakesCentre,
        NothingAllowed,
    };

    gobang::Move move;
    Reason reason = Reason::Builds;
    /// In a forced win, this counts the winner's moves from this one to the five, inclusive.
    int movesToWin = 0;
};

Hint findHint(const gobang::Start &start, const std::stop_token &stop = {});

struct Analysis
{
    struct Candidate
    {
        std::vector<gobang::Point> line; ///< The line starts with the move itself.
        double chance = 0;               ///< This is the winning chance of the side to move.
        bool isDecided = false;          ///< It is true if the search found a win or a loss.
    };

    std::vector<Candidate> candidates; ///< The best comes first.
    /// A proved win for the side to move, played out to its five.
    std::vector<gobang::Point> forcedWin;
};

/// Calls `report` several times, each with a deeper analysis. The flag marks the last.
void analyse(const gobang::Start &start, const std::function<void(const Analysis &, bool)> &report,
             const std::stop_token &stop = {});

struct Review
{
    struct Mistake
    {
        int index = 0; ///< This is an index into the game's moves.
        gobang::Point better;
    };

    /// Black's chance of winning before each move, and after the last.
    std::vector<double> chances;
    /// The move that lost the game. It is empty if nobody lost, or if no single move is to blame.
    std::optional<Mistake> mistake;
};

/// Reviews a game, finished or not. `progress` is told how many positions are done.
Review review(const gobang::Game &game, const std::function<void(int)> &progress,
              const std::stop_token &stop = {});

} // namespace engine

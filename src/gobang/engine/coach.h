#pragma once

#include "gobang/rules/game.h"

#include <functional>
#include <stop_token>

namespace engine {

// The coach works by nodes, so it says the same on any computer. Each function requires a game in
// progress, unless it says otherwise, and returns something early if it is stopped.

struct Hint
{
    enum class Reason : std::uint8_t {
        MakesFive,
        BlocksFour,
        MakesOpenFour,
        MakesDoubleFour,
        ForcesFoul, ///< A four whose only block is forbidden.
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
    int movesToWin = 0; ///< Of a forced win: the winner's, with this one and the five.
};

Hint findHint(const gobang::Start &start, const std::stop_token &stop = {});

struct Analysis
{
    struct Candidate
    {
        std::vector<gobang::Point> line; ///< The move, and what is expected to follow.
        double chance = 0;               ///< Of winning, for the side to move.
        bool isDecided = false;          ///< Whether the search saw the game's end.
    };

    std::vector<Candidate> candidates; ///< Best first.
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
        int index = 0; ///< Among the game's moves.
        gobang::Point better;
    };

    /// Black's chance of winning before each move, and after the last.
    std::vector<double> chances;
    /// The move that lost the game, unless nobody lost or no one move did it.
    std::optional<Mistake> mistake;
};

/// Of any game. `progress` is told how many of the positions are done.
Review review(const gobang::Game &game, const std::function<void(int)> &progress,
              const std::stop_token &stop = {});

} // namespace engine

#pragma once

#include "gobang/rules/game.h"

#include <functional>
#include <stop_token>

namespace engine {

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

/// Calls `report` several times, each with a deeper analysis. The flag marks the last. It is
/// limited by nodes, so it says the same on any computer. Requires a game in progress.
void analyse(const gobang::Start &start, const std::function<void(const Analysis &, bool)> &report,
             const std::stop_token &stop = {});

} // namespace engine

#pragma once

#include "gobang/engine/forced_win.h"

namespace teaching {

/// All of the coach's searches are limited by nodes, so it says the same on any computer.
struct Effort
{
    std::uint64_t searchNodes = 0;
    std::uint64_t solverNodes = 0;
};

struct SafeMove
{
    gobang::Move move; ///< It is a pass only if no point is allowed.
    /// What the solver finds for the other side after it. That is a win only if every move that was
    /// tried has one.
    engine::ForcedWin answer{};
};

/// Returns the search's best move that the solver does not refute, or else the one that holds out
/// longest. Requires a game in progress, with no five to make.
SafeMove findSafeMove(const gobang::Start &start, Effort effort, const std::stop_token &stop = {});

} // namespace teaching

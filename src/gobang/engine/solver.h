#pragma once

#include "gobang/rules/game.h"

#include <chrono>
#include <stop_token>

namespace engine {

struct SolveRequest
{
    gobang::Start position; ///< With no five on the board.
    bool foursOnly = false;
    std::optional<std::chrono::milliseconds> time{};
    std::optional<std::uint64_t> nodes{};
};

struct Solution
{
    enum class Result : std::uint8_t {
        Win,     ///< Proved against every defence.
        NoWin,   ///< None by fours, or by fours and threes.
        Unknown, ///< A limit came first.
    };

    Result result = Result::Unknown;
    /// Of a win: both sides' moves, up to a five, an open or double four, or a four whose only
    /// block is forbidden.
    std::vector<gobang::Point> line{};
    std::uint64_t nodes = 0;
};

/// Looks for a forced win for the side to move.
Solution solve(const SolveRequest &request, const std::stop_token &stop = {});

} // namespace engine

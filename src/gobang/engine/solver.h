#pragma once

#include "gobang/rules/game.h"

#include <chrono>
#include <stop_token>

namespace engine {

struct SolveRequest
{
    gobang::Start position; ///< The board must not hold a five.
    /// If this is set, only a VCF is looked for.
    bool foursOnly = false;
    std::optional<std::chrono::milliseconds> time{};
    std::optional<std::uint64_t> nodes{};
};

struct Solution
{
    enum class Result : std::uint8_t {
        Win,     ///< The win is proved against every defence.
        NoWin,   ///< There is no VCF or, unless `foursOnly` is set, no VCT of fours and threes.
        Unknown, ///< A limit was reached first.
    };

    Result result = Result::Unknown;
    /// After a win, this holds both sides' moves up to a five, an open or double four, or a four
    /// whose only block is forbidden.
    std::vector<gobang::Point> line{};
    std::uint64_t nodes = 0;
};

/// Looks for a forced win for the side to move: first a VCF, then a VCT. In a VCF (victory by
/// continuous fours) every attacking move makes a four, so each reply is forced. In a VCT (victory
/// by continuous threats) an attacking move may also be a three, or any other move that threatens a
/// VCF.
Solution solve(const SolveRequest &request, const std::stop_token &stop = {});

} // namespace engine

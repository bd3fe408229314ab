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
    /// Without this, a VCT may use only fours and threes.
    bool triesQuietThreats = true;
};

struct Solution
{
    enum class Result : std::uint8_t {
        Win,     ///< The win is proved against every defence.
        NoWin,   ///< There is no VCF or, unless `foursOnly` is set, no VCT of fours and threes.
        Unknown, ///< A limit was reached first.
    };
    /// Each kind of attack includes those before it. `Threats` adds every quiet threat.
    enum class Exhausted : std::uint8_t { Fours, Threes, Threats };

    Result result = Result::Unknown;
    /// After a win, this holds both sides' moves up to a five, an open or double four, or a four
    /// whose only block is forbidden.
    std::vector<gobang::Point> line{};
    std::uint64_t nodes = 0;
    /// After NoWin, this names the attacks that are certain not to win.
    Exhausted exhausted = Exhausted::Fours;
    /// After solveDefence() has found no win, this is a move that meets the threat, if there is
    /// one.
    std::optional<gobang::Point> defence{};
};

/// Looks for a forced win for the side to move: first a VCF, then a VCT. In a VCF (victory by
/// continuous fours) every attacking move makes a four, so each reply is forced. In a VCT (victory
/// by continuous threats) an attacking move may also be a three, or a quiet threat: any other move
/// that threatens a VCF.
Solution solve(const SolveRequest &request, const std::stop_token &stop = {});

/// Looks for a VCT for the side that has just moved. The line starts with the longest defence, and
/// is empty if there is a four that cannot be blocked.
Solution solveDefence(const gobang::Start &position, std::uint64_t nodes,
                      const std::stop_token &stop = {});

} // namespace engine

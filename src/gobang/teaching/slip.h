#pragma once

#include "gobang/teaching/hint.h"
#include "gobang/teaching/task.h"

namespace teaching {

/// A mistake that a learner could have seen.
struct Slip
{
    enum class Kind : std::uint8_t {
        MissedFive,
        IgnoredFour,
        IgnoredThree,
        MissedWin,  ///< A short forced win was there, and the move played is not proved to win.
        AllowedWin, ///< The move left the opponent a short forced win, which another stops.
    };

    Kind kind;
    Figure figure;
    /// For the last two kinds: how that win starts.
    Hint win{};
    /// Finding the better move, as a puzzle. Its line starts with that move.
    Task task{};
};

/// Finds the first three kinds, by the rules alone and so at once. It leaves out the task.
std::optional<Slip> findBlunder(const gobang::Start &start, gobang::Move played);

/// Finds any kind. Requires a game in progress and an allowed move.
std::optional<Slip> findSlip(const gobang::Start &start, gobang::Move played,
                             const std::stop_token &stop = {});

} // namespace teaching

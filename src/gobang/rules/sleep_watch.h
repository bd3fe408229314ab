#pragma once

#include "gobang/rules/match.h"

#include <algorithm>
#include <utility>

namespace gobang {

/// Keeps the clocks from charging time during which the program was frozen or the computer asleep.
/// While a clock runs, deadline() asks for frequent calls, so a long gap can have no other cause.
class SleepWatch
{
public:
    static constexpr Duration tick{250};
    static constexpr Duration longestGap{1000};

    /// Call this before applying anything to the match. It returns whether there was a gap.
    bool refundGap(Match &match, Instant time)
    {
        const Instant awakeAt = std::exchange(m_awakeAt, time);
        if (!match.deadline() || time - awakeAt <= longestGap)
            return false;
        match.apply(Seat::First, action::Pause{true}, awakeAt);
        match.apply(Seat::First, action::Pause{false}, time);
        return true;
    }

    /// Returns the match's own deadline, or the next tick if that comes first.
    std::optional<Instant> deadline(const Match &match) const
    {
        const auto flag = match.deadline();
        return flag ? std::optional(std::min(*flag, m_awakeAt + tick)) : std::nullopt;
    }

private:
    Instant m_awakeAt{};
};

} // namespace gobang

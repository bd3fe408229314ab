#pragma once

#include "gobang/rules/match.h"

#include <algorithm>
#include <utility>

namespace gobang {

/// Charges nobody for the time in which the program that keeps the clocks was frozen or asleep.
/// While a clock runs it asks to be called often, so that a long gap can have no other cause.
class SleepWatch
{
public:
    static constexpr Duration tick{250};
    static constexpr Duration longestGap{1000};

    /// To be called before anything is applied to the match. Returns whether there was a gap.
    bool excuseGap(Match &match, Instant time)
    {
        const Instant awakeAt = std::exchange(m_awakeAt, time);
        if (!match.deadline() || time - awakeAt <= longestGap)
            return false;
        match.apply(Seat::First, action::Pause{true}, awakeAt);
        match.apply(Seat::First, action::Pause{false}, time);
        return true;
    }

    /// The match's own deadline, or the next tick if that comes first.
    std::optional<Instant> deadline(const Match &match) const
    {
        const auto flag = match.deadline();
        return flag ? std::optional(std::min(*flag, m_awakeAt + tick)) : std::nullopt;
    }

private:
    Instant m_awakeAt{};
};

} // namespace gobang

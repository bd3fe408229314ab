#pragma once

#include <algorithm>
#include <chrono>

namespace support {

/// A leaky bucket: it admits events at a steady rate, with room for a burst. It reads no clock.
class RateLimit
{
public:
    using Clock = std::chrono::steady_clock;

    constexpr RateLimit(std::chrono::milliseconds interval, int burst)
        : m_interval(interval), m_burst(burst * interval)
    {}
    constexpr RateLimit(int perSecond, int burst)
        : RateLimit(std::chrono::milliseconds(1000 / perSecond), burst)
    {}

    /// Counts the event and returns true, unless it would exceed the limit.
    bool admit(Clock::time_point time)
    {
        const Clock::time_point emptyAt = std::max(m_emptyAt, time) + m_interval;
        if (emptyAt - time > m_burst)
            return false;
        m_emptyAt = emptyAt;
        return true;
    }

private:
    std::chrono::milliseconds m_interval;
    std::chrono::milliseconds m_burst;
    Clock::time_point m_emptyAt{};
};

} // namespace support

#pragma once

#include "gobang/rules/sleep_watch.h"

namespace classroom {

/// Keeps the class's own time. While anything depends on it, it is read several times a second, so
/// a long gap means that the computer slept, and is not counted.
class ClassClock
{
public:
    static constexpr gobang::Duration tick = gobang::SleepWatch::tick;

    explicit ClassClock(gobang::Instant time = {}) : m_time(time) {}

    gobang::Instant at(gobang::Instant realTime)
    {
        const gobang::Duration gap = realTime - std::exchange(m_readAt, realTime);
        if (m_isRunning)
            m_time += std::min(gap, gobang::SleepWatch::longestGap);
        return m_time;
    }

    void setRunning(bool isRunning, gobang::Instant realTime)
    {
        at(realTime);
        m_isRunning = isRunning;
    }

private:
    gobang::Instant m_time;
    gobang::Instant m_readAt{};
    bool m_isRunning = false;
};

} // namespace classroom

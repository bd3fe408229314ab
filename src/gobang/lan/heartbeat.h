#pragma once

#include "gobang/lan/protocol.h"

namespace lan {

/// Watches one link for silence.
class Heartbeat
{
public:
    void heard(Instant time)
    {
        m_deadAt = time + deadAfter;
        m_pingAt = time + pingAfter;
    }

    bool isDead(Instant time) const { return time >= m_deadAt; }

    /// Returns whether a PING is due, and if so schedules the next one.
    bool takePing(Instant time)
    {
        if (time < m_pingAt)
            return false;
        m_pingAt = time + pingAfter;
        return true;
    }

    Instant deadline() const { return std::min(m_deadAt, m_pingAt); }

private:
    Instant m_deadAt;
    Instant m_pingAt;
};

} // namespace lan

#pragma once

#include "gobang/clocks.h"

#include <QtGlobal>

/// The numbers of docs/lan-protocol.md.
namespace lan {

using gobang::Duration;
using gobang::Instant;

inline constexpr int protocolVersion = 1;
inline constexpr quint16 defaultPort = 6174;

inline constexpr int maxLineBytes = 16 << 10;
inline constexpr int maxNameLength = 32;
inline constexpr int maxChatLength = 500;
inline constexpr int maxUnsentBytes = 256 << 10;
inline constexpr int maxSpectators = 64;
/// Connections that have not said HELLO. Past this the oldest makes room.
inline constexpr int maxStrangers = 128;

inline constexpr Duration helloTime = std::chrono::seconds(5);
inline constexpr Duration pingAfter = std::chrono::seconds(2);
inline constexpr Duration deadAfter = std::chrono::seconds(10);
inline constexpr Duration wrongCodeDelay = std::chrono::seconds(1);
inline constexpr Duration retryAfter = std::chrono::seconds(1);

/// So many events a second, with room for a burst.
class RateLimit
{
public:
    constexpr RateLimit(int perSecond, int burst)
        : m_cost(1000 / perSecond), m_burst(burst * m_cost)
    {}

    /// Counts an event, if there is room for it.
    bool admit(Instant time)
    {
        const Instant paidUntil = std::max(m_paidUntil, time) + m_cost;
        if (paidUntil - time > m_burst)
            return false;
        m_paidUntil = paidUntil;
        return true;
    }

private:
    Duration m_cost;
    Duration m_burst;
    Instant m_paidUntil{};
};

inline constexpr RateLimit messageRate{50, 200};
inline constexpr RateLimit chatRate{4, 20};

} // namespace lan

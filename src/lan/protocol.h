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
/// Guests who have lost their seat, and can still be told how their game ended.
inline constexpr std::size_t maxFormerGuests = 8;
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
    constexpr RateLimit(Duration apart, int burst) : m_cost(apart), m_burst(burst * apart) {}
    constexpr RateLimit(int perSecond, int burst) : RateLimit(Duration(1000 / perSecond), burst) {}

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
/// Enough for a class whose computers each ask once a second.
inline constexpr RateLimit answerRate{100, 200};

} // namespace lan

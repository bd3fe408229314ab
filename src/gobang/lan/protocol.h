#pragma once

#include "gobang/rules/clocks.h"
#include "support/rate_limit.h"

#include <QtGlobal>

/// These constants are specified in docs/lan-protocol.md.
namespace lan {

using gobang::Duration;
using gobang::Instant;

inline constexpr gobang::Seat hostSeat = gobang::Seat::First;
inline constexpr gobang::Seat guestSeat = gobang::Seat::Second;

inline constexpr int protocolVersion = 1;
inline constexpr quint16 defaultPort = 6174;

inline constexpr int maxLineBytes = 16 << 10;
/// The first release reads no more of a datagram than this.
inline constexpr int maxDatagramBytes = 1024;
inline constexpr std::size_t maxListedTables = 200;
inline constexpr int maxNameLength = 32;
inline constexpr int maxChatLength = 500;
inline constexpr int maxUnsentBytes = 256 << 10;
inline constexpr int maxSpectators = 64;
/// The host remembers this many guests who lost their seat, to tell them how their game ended.
inline constexpr std::size_t maxFormerGuests = 8;
/// At most this many connections may be waiting to be welcomed. Beyond that, the oldest is dropped.
inline constexpr int maxStrangers = 128;

inline constexpr Duration helloTime = std::chrono::seconds(5);
inline constexpr Duration pingAfter = std::chrono::seconds(2);
inline constexpr Duration deadAfter = std::chrono::seconds(10);
inline constexpr Duration wrongCodeDelay = std::chrono::seconds(1);
inline constexpr Duration retryAfter = std::chrono::seconds(1);

inline constexpr support::RateLimit messageRate{50, 200};
inline constexpr support::RateLimit chatRate{4, 20};
/// This rate is enough for a classroom whose computers each ask once a second.
inline constexpr support::RateLimit answerRate{100, 200};

} // namespace lan

#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>

namespace gobang {

using Duration = std::chrono::milliseconds;
/// Logic is handed the time and never reads it, so that tests can run in virtual time.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Duration>;

inline Instant now()
{
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
}

/// The two places at a table. A player keeps the seat from game to game, while colours change.
enum class Seat : std::uint8_t { First, Second };

inline constexpr std::array<Seat, 2> bothSeats{Seat::First, Seat::Second};

constexpr Seat opposite(Seat seat)
{
    return seat == Seat::First ? Seat::Second : Seat::First;
}

template <typename Value>
struct PerSeat
{
    Value first{};
    Value second{};

    Value &operator[](Seat seat) { return seat == Seat::First ? first : second; }
    const Value &operator[](Seat seat) const { return seat == Seat::First ? first : second; }
    bool operator==(const PerSeat &) const = default;
};

struct TimeControl
{
    static constexpr Duration longest = std::chrono::hours(24);

    Duration initial{};
    Duration increment{}; ///< It is added after each turn.

    bool operator==(const TimeControl &) const = default;
};

struct Clocks
{
    TimeControl control;
    PerSeat<Duration> left; ///< This is the time that was left at `since`.
    std::optional<Seat> running{};
    Instant since{};

    Duration leftAt(Seat seat, Instant time) const;
    /// Returns when the running clock will run out, or nullopt if none is running.
    std::optional<Instant> deadline() const;
    /// Charges the time used so far, and starts that seat's clock. With nullopt, both clocks stop.
    void switchTo(std::optional<Seat> seat, Instant time);

    bool operator==(const Clocks &) const = default;
};

} // namespace gobang

#pragma once

#include <QString>

#include <algorithm>
#include <chrono>
#include <map>

namespace web {

/// Slows down an address that guesses codes. A room may share one address, so nobody is ever
/// refused, and the wait has an end. It reads no clock.
class GuessDelay
{
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::milliseconds perGuess{250};
    static constexpr int freeGuesses = 8;
    static constexpr std::chrono::milliseconds longest{3000};

    /// Counts a guess, and returns how long its answer must wait. A right code waits like a wrong
    /// one, or the wait itself would tell them apart.
    std::chrono::milliseconds admit(const QString &address, bool isRight, Clock::time_point time)
    {
        using namespace std::chrono;
        std::erase_if(m_forgivenAt, [time](const auto &entry) { return entry.second <= time; });
        Clock::time_point &forgivenAt = m_forgivenAt.try_emplace(address, time).first->second;
        const auto wait = ceil<milliseconds>(forgivenAt - time) - freeGuesses * perGuess;
        if (!isRight && wait < longest)
            forgivenAt += perGuess;
        return std::clamp(wait, 0ms, longest);
    }

private:
    std::map<QString, Clock::time_point> m_forgivenAt;
};

} // namespace web

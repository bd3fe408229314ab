#pragma once

#include "gobang/rules/clocks.h"
#include "support/rate_limit.h"

#include <utility>

namespace play {

/// How much another computer's table may make this one store.
class PeerAllowance
{
public:
    /// These limit the games in which this user has made no move, during one stay at a table.
    static constexpr int gamesAtOnce = 10;
    static constexpr int gamesInAll = 200;
    static constexpr std::chrono::seconds timePerGame{30};

    /// A move of the user's own earns a game, since no peer can fake it.
    void noteOwnMove() { m_hasMoved = true; }

    bool admitsGame(gobang::Instant time)
    {
        return std::exchange(m_hasMoved, false)
               || (m_gameRate.admit(time) && ++m_games <= gamesInAll);
    }

    bool admitsWrite(gobang::Instant time) { return m_writeRate.admit(time); }

private:
    support::RateLimit m_gameRate{timePerGame, gamesAtOnce};
    support::RateLimit m_writeRate{10, 100};
    int m_games = 0;
    bool m_hasMoved = false;
};

} // namespace play

#pragma once

#include "gobang/engine/levels.h"
#include "gobang/rules/match_state.h"

#include <map>
#include <utility>

namespace play {

/// Suggests another level after a few wins, or a few losses, in a row at the same one.
class LevelAdviser
{
public:
    static constexpr int streak = 3;

    /// To be told of each change in a match between a person's seat and the computer.
    void observe(const gobang::MatchState &state, gobang::Seat person, int level)
    {
        if (std::exchange(m_level, level) != level) {
            m_leads.clear();
            m_firstGame = state.gameNumber + (state.game.outcome() ? 1 : 0);
        }
        // A game that was reopened by an undo counts by how it ends in the end.
        const auto &outcome = state.game.outcome();
        if (!outcome || state.gameNumber < m_firstGame)
            m_leads.erase(state.gameNumber);
        else if (!outcome->winner)
            m_leads[state.gameNumber] = 0;
        else
            m_leads[state.gameNumber] = state.seatOf(*outcome->winner) == person ? 1 : -1;
    }

    std::optional<int> suggestion() const
    {
        int lead = 0;
        auto game = m_leads.rbegin();
        for (int count = 0; count < streak && game != m_leads.rend(); ++count, ++game)
            lead += game->second;
        const int level = m_level + lead / streak;
        const bool exists = level >= engine::minLevel && level <= engine::maxLevel;
        return level != m_level && exists ? std::optional(level) : std::nullopt;
    }

private:
    using GameNumber = decltype(gobang::MatchState::gameNumber);

    int m_level = 0;
    GameNumber m_firstGame = 0;
    std::map<GameNumber, int> m_leads; ///< By game: 1 for a win, -1 for a loss.
};

} // namespace play

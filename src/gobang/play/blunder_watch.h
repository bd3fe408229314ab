#pragma once

#include "gobang/rules/match_state.h"
#include "gobang/teaching/slip.h"

namespace play {

/// In a teaching game, notices a person's blunder, so that the opponent can offer it back. It never
/// asks twice in one position.
class BlunderWatch
{
public:
    /// To be told of each change in the match.
    void observe(const gobang::MatchState &state, gobang::Seat person, bool isOn);

    /// It stands until it is dismissed, or the position changes.
    const std::optional<teaching::Slip> &blunder() const { return m_blunder; }
    void dismiss() { m_blunder.reset(); }

private:
    std::optional<gobang::Game> m_seen;
    decltype(gobang::MatchState::gameNumber) m_gameNumber = 0;
    std::vector<gobang::Board> m_askedOn;
    std::optional<teaching::Slip> m_blunder;
};

} // namespace play

#include "gobang/play/blunder_watch.h"

#include <algorithm>
#include <utility>

using namespace gobang;

namespace play {

void BlunderWatch::observe(const MatchState &state, Seat person, bool isOn)
{
    const Game &game = state.game;
    const std::optional<Game> before = std::exchange(m_seen, game);
    const bool isSameGame = std::exchange(m_gameNumber, state.gameNumber) == state.gameNumber;
    if (!isSameGame)
        m_askedOn.clear();
    if (!isOn || before != game || state.seatToAct() == person)
        m_blunder.reset();

    const bool isPersonsMove = before && isSameGame && game.moveCount() == before->moveCount() + 1
                               && state.seatToAct() == opposite(person);
    if (!isOn || !isPersonsMove || std::ranges::count(m_askedOn, before->board()) > 0)
        return;
    m_blunder = teaching::findBlunder(before->position(), game.moves().back());
    if (m_blunder)
        m_askedOn.push_back(before->board());
}

} // namespace play

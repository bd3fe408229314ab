#include "gobang/play/live_game.h"

#include <algorithm>

using namespace gobang;

namespace play {

LiveGame::LiveGame()
{
    connect(&m_lowTimeTimer, &QTimer::timeout, this, [this] {
        m_warnedOn = m_revision;
        emit timeRanLow();
    });
}

std::optional<Seat> LiveGame::ownSeat() const
{
    const Seat acting = state().seatToAct().value_or(Seat::First);
    for (const Seat seat : {acting, opposite(acting)}) {
        if (controls(seat))
            return seat;
    }
    return std::nullopt;
}

bool LiveGame::isOwnTurn() const
{
    const auto acting = state().seatToAct();
    return acting && controls(*acting);
}

bool LiveGame::browse(int moves)
{
    const Game &live = state().game;
    const int count = shownGame().moveCount() + moves;
    if (count < 0 || count > live.moveCount())
        return false;
    m_browsed.reset();
    if (count < live.moveCount())
        m_browsed.emplace(live).rewindTo(count);
    emit moved();
    emit changed();
    return true;
}

void LiveGame::stopBrowsing()
{
    if (m_browsed)
        browse(state().game.moveCount() - m_browsed->moveCount());
}

void LiveGame::choosePoint(Point point)
{
    if (m_browsed)
        stopBrowsing();
    else
        play(point);
}

void LiveGame::play(Move move)
{
    const auto seat = ownSeat();
    if (!seat || state().phase() != Phase::Playing)
        return;
    submit(*seat, action::PutStep{state().revision, move});
}

void LiveGame::choose(Choice choice, Revision revision)
{
    if (const auto seat = ownSeat())
        submit(*seat, action::Choose{revision, choice});
}

void LiveGame::nameFifthCount(Revision revision)
{
    if (const auto seat = ownSeat())
        submit(*seat, action::NameCount{revision, m_plannedFifthCount});
}

void LiveGame::planFifthCount(int count)
{
    m_plannedFifthCount = std::clamp(count, minFifths, maxFifths);
    emit changed();
}

void LiveGame::resign(Seat seat, std::int64_t gameNumber)
{
    if (controls(seat))
        submit(seat, action::Resign{gameNumber});
}

void LiveGame::submit(Seat seat, const Action &action)
{
    const auto *step = std::get_if<action::PutStep>(&action);
    m_lastTried = step ? step->move : pass;
    table()->submit(seat, action);
}

void LiveGame::noteChange()
{
    const auto revision = table() ? std::optional(state().revision) : std::nullopt;
    const Phase phase = table() ? state().phase() : Phase::Waiting;
    if (m_browsed && !mayGoOnBrowsing())
        m_browsed.reset();
    const bool hasEnded =
        std::exchange(m_wasPlaying, phase == Phase::Playing) && phase == Phase::Over;
    const auto stones = table() ? std::optional(state().game.board().stoneCount()) : std::nullopt;
    const bool hasNewStone = m_stoneCount && stones == *m_stoneCount + 1;
    m_stoneCount = stones;
    const OpeningStage stage = table() ? state().openingStage() : OpeningStage::NextMove;
    const bool hasSwapped = std::exchange(m_maySwap, stage == OpeningStage::SwapChoice)
                            && stage == OpeningStage::Fourth && state().isSwapped;
    if (std::exchange(m_revision, revision) != revision)
        emit moved();
    watchClock();
    emit changed();
    if (hasNewStone)
        emit stonePlaced();
    if (hasSwapped)
        emit swapped();
    if (hasEnded)
        emit gameEnded(*state().game.outcome());
}

void LiveGame::watchClock()
{
    const bool isRunning = table() && isOwnTurn() && state().clocks && m_warnedOn != m_revision;
    const auto deadline = isRunning ? state().clocks->deadline() : std::nullopt;
    m_lowTimeTimer.setDeadline(deadline ? std::optional(*deadline - lowTime) : std::nullopt);
}

/// A move calls a player back to the game. A spectator stays, unless those moves are gone.
bool LiveGame::mayGoOnBrowsing() const
{
    if (!table())
        return false;
    const std::vector<Move> &moves = state().game.moves();
    return (state().revision == m_revision || !ownSeat())
           && m_browsed->moves().size() < moves.size()
           && std::equal(m_browsed->moves().begin(), m_browsed->moves().end(), moves.begin());
}

} // namespace play

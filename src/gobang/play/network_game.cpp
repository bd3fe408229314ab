#include "gobang/play/network_game.h"

#include "gobang/play/preferences.h"

using namespace gobang;

namespace play {

NetworkGame::NetworkGame(const records::Archive &archive, const lan::Network &network)
    : m_play(archive, network)
{
    connect(&m_play, &NetworkPlay::changed, this, &NetworkGame::update);
    connect(&m_play, &NetworkPlay::refused, this, &NetworkGame::noteRefusal);
    connect(&m_play, &NetworkPlay::seatTaken, this, &NetworkGame::seatTaken);
    connect(&m_play, &NetworkPlay::seatMissed, this, &NetworkGame::seatMissed);
}

bool NetworkGame::controls(Seat seat) const
{
    return m_play.seat() == seat && m_play.link() == lan::Link::Connected;
}

bool NetworkGame::hasOpponent() const
{
    return table() && ownSeat() && m_play.tableState()->guest == lan::Presence::Connected;
}

std::optional<Offer> NetworkGame::offerToAnswer() const
{
    const auto &offer = state().offer;
    return offer && controls(opposite(offer->by)) ? offer : std::nullopt;
}

bool NetworkGame::wouldForfeitByLeaving() const
{
    return m_play.isInGame() && m_play.link() == lan::Link::Connected;
}

void NetworkGame::offerGame(const Terms &terms)
{
    storeTerms("network", terms);
    send(action::Play{terms});
}

void NetworkGame::offerRematch()
{
    if (const auto seat = ownSeat())
        send(action::Play{state().rematchFor(*seat)});
}

bool NetworkGame::isSeatOnOffer() const
{
    return m_play.isSeatFree() && !isTakingSeat() && !m_hasDeclinedSeat;
}

void NetworkGame::declineSeat()
{
    m_hasDeclinedSeat = m_play.isSeatFree();
    emit changed();
}

void NetworkGame::freeSeat()
{
    m_play.asHost()->server().drive(&lan::HostSession::freeSeat);
}

void NetworkGame::allowChat(bool allowed)
{
    m_play.asHost()->server().drive(
        [allowed](lan::HostSession &session, Instant time) { session.allowChat(allowed, time); });
}

void NetworkGame::removeVisitor(lan::PeerId visitor)
{
    m_play.asHost()->server().drive(
        [visitor](lan::HostSession &session, Instant time) { session.remove(visitor, time); });
}

void NetworkGame::send(const Action &action)
{
    if (const auto seat = table() ? ownSeat() : std::nullopt)
        submit(*seat, action);
}

void NetworkGame::update()
{
    const bool isAtTable = table() != nullptr;
    const auto offer = isAtTable ? state().offer : std::nullopt;
    // No message says that an offer was refused: it goes, and the revision stays.
    const bool isDeclined = !offer && hasOpponent() && m_offeredOn == state().revision;
    m_offeredOn = offer && controls(offer->by) ? std::optional(state().revision) : std::nullopt;
    const bool isAwaited = isAtTable && (offer ? offerToAnswer().has_value() : isOwnTurn());
    if (!isAtTable || m_play.tableState()->guest != lan::Presence::Absent)
        m_hasDeclinedSeat = false;

    if (!std::exchange(m_isAtTable, isAtTable) && isAtTable)
        emit arrived();
    noteChange();
    if (isDeclined)
        emit offerDeclined();
    if (std::exchange(m_isAwaited, isAwaited) != isAwaited)
        emit awaitedChanged(isAwaited);
    if (std::exchange(m_isPlaying, m_play.isInGame()) != m_play.isInGame())
        emit playingChanged(m_isPlaying);
}

} // namespace play

#pragma once

#include "gobang/play/live_game.h"
#include "gobang/play/network_play.h"

namespace play {

/// A game on the network, as its host, its guest or a spectator takes part in it.
class NetworkGame final : public LiveGame
{
    Q_OBJECT

public:
    NetworkGame(const records::Archive &archive, const lan::Network &network);

    /// The way to a table and away from it, and the state of the link.
    NetworkPlay &connection() { return m_play; }
    const NetworkPlay &connection() const { return m_play; }

    Table *table() const override { return m_play.table(); }
    bool controls(gobang::Seat seat) const override;
    records::Autosave &autosave() override { return m_play.autosave(); }

    /// Whether this user is a player, and both players are connected.
    bool hasOpponent() const;
    bool mayOffer() const { return hasOpponent() && !state().offer; }
    /// The offer that waits for this user's answer.
    std::optional<gobang::Offer> offerToAnswer() const;
    bool wouldForfeitByLeaving() const;

    /// The terms are kept as the user's preference.
    void offerGame(const gobang::Terms &terms);
    void offerRematch();
    void offerUndo() { send(gobang::action::Undo{state().revision}); }
    void offerDraw() { send(gobang::action::Draw{state().revision}); }
    void agree(std::int64_t offer) { send(gobang::action::Agree{offer}); }
    void refuse(std::int64_t offer) { send(gobang::action::Refuse{offer}); }

    /// Whether this user is a spectator, and has yet to answer the offer of a free seat.
    bool isSeatOnOffer() const;
    /// It is answered by seatTaken() or seatMissed(). The user goes on watching meanwhile.
    void takeSeat() { m_play.takeSeat(); }
    bool isTakingSeat() const { return m_play.isTakingSeat(); }
    /// The offer is made again when the seat next falls free.
    void declineSeat();

    /// These require that this user is the host.
    void freeSeat();
    void allowChat(bool allowed);
    void removeVisitor(lan::PeerId visitor);

signals:
    /// This user has come to a table.
    void arrived();
    void offerDeclined();
    /// This spectator has become the guest.
    void seatTaken();
    /// This user is still a spectator. The reason is Full if someone else was quicker.
    void seatMissed(lan::DisconnectReason reason);
    /// Whether a move or an answer is awaited from this user.
    void awaitedChanged(bool isAwaited);
    /// Whether this user has a seat in a game that is not over.
    void playingChanged(bool isPlaying);

private:
    void send(const gobang::Action &action);
    void update();

    NetworkPlay m_play;
    bool m_isAtTable = false;
    bool m_isAwaited = false;
    bool m_isPlaying = false;
    bool m_hasDeclinedSeat = false;
    /// The revision on which this user's offer is open.
    std::optional<gobang::Revision> m_offeredOn;
};

} // namespace play

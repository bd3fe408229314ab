#pragma once

#include "gobang/play/auto_saver.h"
#include "gobang/play/interrupted_games.h"

namespace play {

/// This program's place on the network: at one table, as host, guest or spectator, or at none.
class NetworkPlay : public QObject
{
    Q_OBJECT

public:
    static constexpr auto autosaveKind = "network";

    using Interruption = InterruptedGames::Interruption;

    NetworkPlay(const records::Archive &archive, lan::Network network);
    /// A game in progress is left open, to be resumed; otherwise the others are told goodbye.
    ~NetworkPlay() override;

    const lan::Network &network() const { return m_network; }

    /// Opens that table, unless an interrupted one has a guest to wait for. With `anyPort`, a port
    /// that the user named is only the first to try.
    std::optional<lan::Server::ListenError> host(const lan::HostedTable &table,
                                                 bool anyPort = false);
    /// Requires a hosted table.
    std::optional<lan::Server::ListenError> setServesBrowsers(bool serves);
    /// Returns to this user's seat, if the table there holds one. `table` is its id, if known.
    void join(const lan::Endpoint &endpoint, lan::Hello hello, const QString &table = {});
    /// Gives up the table, and a game in progress with it. A guest who cannot reach the host keeps
    /// the seat.
    void leave();
    /// Whether this user has a seat in a game that is not over.
    bool isInGame() const;

    /// Whether this user is watching a table whose guest's seat is free.
    bool isSeatFree() const;
    /// Asks for that seat on a second connection, so that a spectator who does not get it has never
    /// stopped watching. Either seatTaken() or seatMissed() follows, unless the user leaves or the
    /// table closes.
    void takeSeat();
    bool isTakingSeat() const { return m_claim != nullptr; }

    InterruptedGames interruptedGames() { return InterruptedGames(autosave()); }
    std::optional<lan::Server::ListenError> resume();
    /// Leaves that game in the archive, as far as it went.
    void putAwayInterrupted();

    records::Autosave &autosave() { return m_saver.autosave(); }

    /// These are null until a host has opened or a guest has seen the table.
    Table *table() const;
    HostTable *asHost() const { return m_host.get(); }
    const lan::TableState *tableState() const;

    /// A spectator has no seat.
    std::optional<gobang::Seat> seat() const;
    /// A host's is always Connected; at no table there is none.
    std::optional<lan::Link> link() const;
    lan::DisconnectReason disconnectReason() const
    {
        return m_guest->client().session().disconnectReason();
    }

    void say(const QString &text);

signals:
    void changed();
    void refused(gobang::Refusal refusal);
    void chatted(const lan::Chat &chat);
    void chatRefused();
    void seatTaken();
    /// The reason is Full if someone else was quicker.
    void seatMissed(lan::DisconnectReason reason);
    /// This guest has come back to find the seat gone and the game over.
    void endingMissed(const records::Record &game, const gobang::Outcome &outcome);

private:
    std::optional<lan::Server::ListenError> reopen(const records::Autosave::Saved &saved,
                                                   bool anyPort);
    std::optional<lan::Server::ListenError> open(const lan::HostedTable &table, quint16 firstPort,
                                                 bool anyPort);
    void dial(const GuestTable::Saved &where);
    void adopt(std::unique_ptr<GuestTable> guest);
    void noteClaimChange();
    void withdrawClaim();
    void follow(const Table &table);
    void noteGuestChange();
    void checkSeat();
    void recordMissedEnding();
    void sitDown();

    lan::Network m_network;
    AutoSaver m_saver;
    PeerAllowance m_allowance;
    std::unique_ptr<HostTable> m_host;
    std::unique_ptr<GuestTable> m_guest;
    /// A spectator's second connection, which asks for the seat.
    std::unique_ptr<GuestTable> m_claim;
    /// The guest's seat that the autosave belongs to.
    std::optional<GuestTable::Saved> m_seat;
    bool m_hasSeenTable = false;
    bool m_hasMissedEnding = false;
};

} // namespace play

#pragma once

#include "play/guest_table.h"
#include "play/host_table.h"
#include "play/keeper.h"

namespace play {

/// This program's place on the network: at one table, as host, guest or spectator, or at none.
class NetworkPlay : public QObject
{
    Q_OBJECT

public:
    enum class Interruption : std::uint8_t { None, AsHost, AsGuest };

    NetworkPlay(const records::Archive &archive, lan::Network network);
    /// A game in progress is left open, to be resumed; otherwise the others are told goodbye.
    ~NetworkPlay() override;

    const lan::Network &network() const { return m_network; }

    /// With `anyPort`, a port that the user named is only the first to try.
    std::optional<lan::Server::ListenError> host(const lan::HostedTable &table,
                                                 bool anyPort = false);
    void join(const lan::Endpoint &endpoint, const lan::Hello &hello);
    /// Gives up the table, and a game in progress with it.
    void leave();

    /// Whether the program last ended in the middle of a game.
    Interruption interruption() const;
    std::optional<lan::Server::ListenError> resume();

    /// These are null until a host has opened or a guest has seen the table.
    Table *table() const;
    HostTable *asHost() const { return m_host.get(); }
    const lan::TableState *tableState() const;

    /// None for a spectator.
    std::optional<gobang::Seat> seat() const;
    /// A host's is always Connected; at no table there is none.
    std::optional<lan::Link> link() const;
    lan::Trouble trouble() const { return m_guest->client().session().trouble(); }

    void say(const QString &text);

signals:
    void changed();
    void refused(gobang::Refusal refusal);
    void chatted(const lan::Chat &chat);
    void chatRefused();
    void saveFailed(const QString &cause);

private:
    std::optional<lan::Server::ListenError> open(const lan::HostedTable &table,
                                                 const lan::Network &network, quint16 firstPort);
    void dial(const GuestTable::Saved &where);
    void follow(const Table &table);
    void takeOverAutosave(const Table &table);
    void noteGuestChange();

    lan::Network m_network;
    Keeper m_keeper;
    QJsonObject m_interrupted;
    bool m_isResuming = false;
    std::unique_ptr<HostTable> m_host;
    std::unique_ptr<GuestTable> m_guest;
    bool m_hasSeenTable = false;
};

} // namespace play

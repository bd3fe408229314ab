#pragma once

#include "gobang/lan/discovery.h"
#include "gobang/lan/host_session.h"
#include "support/deadline_timer.h"

#include <QTcpServer>

namespace lan {

/// Joins a HostSession to real sockets and the real clock.
class Server : public QObject
{
    Q_OBJECT

public:
    struct ListenError
    {
        QAbstractSocket::SocketError cause = QAbstractSocket::UnknownSocketError;
        quint16 port = 0;
        QString systemText;

        bool isPortBusy() const { return cause == QAbstractSocket::AddressInUseError; }
        /// Returns a message in the user's language.
        QString message() const;
    };

    explicit Server(HostedTable table);
    ~Server() override;

    /// Starts to listen and to announce. Unless the network names a port, `firstPort` is tried
    /// and then those after it.
    std::optional<ListenError> listen(const Network &network, quint16 firstPort = defaultPort);
    quint16 port() const { return m_listener.serverPort(); }
    QHostAddress address() const { return m_listener.serverAddress(); }
    /// Returns the addresses that a guest might type, the likeliest first. They follow changes in
    /// the network.
    const QList<QHostAddress> &addresses() const { return m_addresses; }

    const HostSession &session() const { return m_session; }

    /// Adds a peer that lives in this program, and has no socket. It speaks through drive().
    using Receiver = std::function<void(const HostSession::Delivery &)>;
    PeerId attach(Receiver receiver);
    void detach(PeerId id);

    /// Calls `change` with the session and the current time, and then delivers the session's
    /// output.
    void drive(const std::function<void(HostSession &, Instant)> &change);

signals:
    /// It is emitted before the change is sent to anyone, so that it can be saved first.
    void changed();
    void addressesChanged();
    void chatted(const lan::Chat &chat);

private:
    void accept();
    void read(PeerId id);
    void deliver(const HostSession::Delivery &delivery);
    QTcpSocket *release(PeerId id);

    HostSession m_session;
    QTcpServer m_listener;
    std::optional<Announcer> m_announcer;
    QList<QHostAddress> m_addresses;
    std::map<PeerId, QTcpSocket *> m_sockets;
    std::map<PeerId, Receiver> m_attached;
    std::uint64_t m_connectionCount = 0;
    bool m_isDelivering = false;
    support::DeadlineTimer m_timer;
};

/// Unless the network names a port, `firstPort` is tried and then those after it.
std::optional<Server::ListenError> listenOn(QTcpServer &listener, const Network &network,
                                            quint16 firstPort);

/// Lets a socket send its last bytes for a moment, then deletes it. Nothing waits for the peer.
void closeAndDelete(QTcpSocket *socket);

} // namespace lan

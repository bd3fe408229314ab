#pragma once

#include "gobang/lan/addresses.h"
#include "gobang/lan/messages.h"

#include <QTimer>
#include <QUdpSocket>

namespace lan {

/// Broadcasts a table every second, on each adapter that the network allows, and answers guests
/// who ask for it.
class Announcer : public QObject
{
    Q_OBJECT

public:
    Announcer(Network network, std::function<Announcement()> describe);

signals:
    void announced();

private:
    void announce();
    void answer(const QNetworkDatagram &datagram);

    Network m_network;
    std::function<Announcement()> m_describe;
    QList<Subnet> m_subnets;
    support::RateLimit m_answerRate = answerRate;
    QTimer m_timer;
};

/// Lists the tables that were announced recently. It asks and listens for as long as it exists.
class TableFinder : public QObject
{
    Q_OBJECT

public:
    struct Entry
    {
        Announcement announcement;
        Endpoint endpoint;
        Instant expiry;
    };

    explicit TableFinder(Network network);

    /// The tables stay in order of discovery, so that the list does not shift as the user picks
    /// one.
    const std::vector<Entry> &tables() const { return m_tables; }

signals:
    void changed();

private:
    void ask();
    void hear(const QNetworkDatagram &datagram);
    bool note(const Announcement &announcement, const QHostAddress &sender);
    void expire();

    Network m_network;
    std::vector<Entry> m_tables;
    /// There is one socket for each adapter's address. They stay open, because a firewall admits
    /// answers to a socket that has broadcast.
    QHash<QHostAddress, QUdpSocket *> m_askSockets;
    QTimer m_askTimer;
    QTimer m_expiryTimer;
};

} // namespace lan

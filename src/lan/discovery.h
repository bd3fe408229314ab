#pragma once

#include "lan/addresses.h"
#include "lan/messages.h"

#include <QTimer>
#include <QUdpSocket>

namespace lan {

/// Broadcasts a table every second, on each adapter that the network allows.
class Announcer : public QObject
{
    Q_OBJECT

public:
    Announcer(Network network, std::function<Announcement()> describe);

private:
    void announce();

    Network m_network;
    std::function<Announcement()> m_describe;
    QTimer m_timer;
};

/// The tables that have been heard from lately. It listens for as long as it exists.
class Browser : public QObject
{
    Q_OBJECT

public:
    struct Entry
    {
        Announcement announcement;
        Endpoint endpoint;
        Instant expiry;
    };

    explicit Browser(const Network &network);

    /// In order of discovery, so that the list does not shift under a finger.
    const std::vector<Entry> &tables() const { return m_tables; }

signals:
    void changed();

private:
    void listenOn(const QList<QHostAddress> &candidates, quint16 port);
    void read(QUdpSocket &socket);
    bool note(const Announcement &announcement, const QHostAddress &sender);
    void expire();

    std::vector<Entry> m_tables;
    QTimer m_sweeper;
};

} // namespace lan

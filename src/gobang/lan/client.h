#pragma once

#include "gobang/lan/discovery.h"
#include "gobang/lan/guest_session.h"
#include "support/deadline_timer.h"

class QTcpSocket;

namespace lan {

/// Joins a GuestSession to a real socket and the real clock. While it reconnects it also listens
/// for its table, which may come back at another address.
class Client : public QObject
{
    Q_OBJECT

public:
    /// Starts to connect as soon as the event loop runs.
    Client(Endpoint endpoint, Ticket ticket, Network network);
    ~Client() override;

    const GuestSession &session() const { return m_session; }
    const Endpoint &endpoint() const { return m_endpoint; }

    void send(const Message &message);
    void leave();

signals:
    void changed();
    void chatted(const lan::Chat &chat);
    void refused(const lan::Error &error);

private:
    void applySessionOutput();
    void dial();
    void hangUp();
    void followTable();

    Endpoint m_endpoint;
    Network m_network;
    GuestSession m_session;
    QTcpSocket *m_socket = nullptr;
    std::optional<TableFinder> m_finder;
    support::DeadlineTimer m_timer;
};

} // namespace lan

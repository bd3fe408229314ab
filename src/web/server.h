#pragma once

#include "gobang/lan/server.h"
#include "web/http.h"

#include <QTcpServer>

namespace web {

/// Serves HTTP on real sockets. A connection has one request answered at a time, so no peer can
/// take more than its turn.
class Server : public QObject
{
    Q_OBJECT

public:
    using Handler = std::function<void(const Request &, const Reply &)>;

    struct Limits
    {
        std::chrono::milliseconds timeToSend = std::chrono::seconds(10);
        std::chrono::milliseconds timeIdle = std::chrono::seconds(60);
        /// This leaves files to open under the usual limit of 1,024.
        int connections = 900;
    };

    explicit Server(Handler handler) : Server(std::move(handler), {}) {}
    Server(Handler handler, Limits limits);
    ~Server() override;

    /// Unless the network names a port, `firstPort` is tried and then those after it.
    std::optional<lan::Server::ListenError> listen(const lan::Network &network,
                                                   quint16 firstPort = defaultPort);
    lan::Endpoint endpoint() const;
    /// Returns what a pupil might type, as "ADDRESS:PORT", the likeliest first.
    QStringList addresses() const;

private:
    class Connection;

    void accept();
    void makeRoom();

    Handler m_handler;
    Limits m_limits;
    lan::Network m_network;
    QTcpServer m_listener;
    /// The one that has waited longest for a request comes first.
    QList<Connection *> m_connections;
};

} // namespace web

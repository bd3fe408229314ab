#include "web/server.h"

#include "web/request_parser.h"

#include <QNetworkProxy>
#include <QPointer>
#include <QTcpSocket>
#include <QTimer>

namespace web {

class Server::Connection : public QObject
{
public:
    Connection(Server &server, QTcpSocket *socket)
        : QObject(&server),
          m_server(server),
          m_socket(socket),
          m_peerAddress(lan::unmapped(socket->peerAddress()).toString())
    {
        socket->setParent(this);
        socket->setReadBufferSize(maxHeadBytes);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
        connect(socket, &QTcpSocket::bytesWritten, this, &Connection::read, Qt::QueuedConnection);
        connect(socket, &QTcpSocket::disconnected, this, &Connection::close);
        connect(&m_timer, &QTimer::timeout, this, &Connection::timeOut);
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.start(server.m_limits.timeToSend);
    }

    ~Connection() override { m_socket->disconnect(this); }
    Q_DISABLE_COPY_MOVE(Connection)

    bool isBeingAnswered() const { return m_phase == Phase::Answering; }

    void close()
    {
        if (std::exchange(m_phase, Phase::Closed) == Phase::Closed)
            return;
        m_server.m_connections.removeOne(this);
        m_socket->abort();
        deleteLater();
    }

private:
    enum class Phase : std::uint8_t { Idle, Receiving, Answering, Closing, Closed };

    void read()
    {
        if (m_phase == Phase::Closing)
            m_socket->skip(m_socket->bytesAvailable());
        // A peer that does not take its answers is given no more of them.
        if (m_phase > Phase::Receiving || m_socket->bytesToWrite() > 0)
            return;

        RequestParser::Result result = m_parser.take();
        if (std::holds_alternative<std::monostate>(result)) {
            m_parser.append(m_socket->readAll());
            result = m_parser.take();
        }
        if (auto *request = std::get_if<Request>(&result)) {
            handle(*request);
        } else if (const auto *refusal = std::get_if<Response>(&result)) {
            refuse(*refusal);
        } else if (m_phase == Phase::Idle && m_parser.hasBegun()) {
            m_phase = Phase::Receiving;
            m_timer.start(m_server.m_limits.timeToSend);
        }
    }

    void handle(Request &request)
    {
        m_phase = Phase::Answering;
        m_timer.stop();
        request.peerAddress = m_peerAddress;
        const auto isAwaited = [self = QPointer(this), number = ++m_requestCount] {
            return self && self->isBeingAnswered() && self->m_requestCount == number;
        };
        const auto send = [this, isAwaited, keepsAlive = request.keepsAlive,
                           hasBody = request.method != "HEAD"](const Response &response) {
            if (isAwaited())
                answer(response.head(keepsAlive) + (hasBody ? response.body : ""), keepsAlive);
        };
        m_server.m_handler(request, {send, isAwaited});
    }

    void answer(const QByteArray &bytes, bool keepsAlive)
    {
        m_phase = keepsAlive ? Phase::Idle : Phase::Closing;
        m_timer.start(keepsAlive ? m_server.m_limits.timeIdle : m_server.m_limits.timeToSend);
        m_server.m_connections.removeOne(this);
        m_server.m_connections.append(this);
        m_socket->write(bytes);
        m_socket->flush();
        if (!keepsAlive)
            m_socket->disconnectFromHost();
    }

    /// Closing on unread bytes would reset the connection, and the refusal could be lost with it.
    void refuse(const Response &refusal)
    {
        m_phase = Phase::Closing;
        m_timer.start(std::chrono::milliseconds(500));
        m_socket->write(refusal.head(false) + refusal.body);
    }

    void timeOut()
    {
        if (m_phase == Phase::Receiving && m_parser.hasBegun())
            refuse(Response::refusal(Status::RequestTimeout, "timeout"));
        else
            close();
    }

    Server &m_server;
    QTcpSocket *m_socket;
    QString m_peerAddress;
    RequestParser m_parser;
    Phase m_phase = Phase::Receiving;
    std::uint64_t m_requestCount = 0;
    QTimer m_timer;
};

Server::Server(Handler handler, Limits limits) : m_handler(std::move(handler)), m_limits(limits)
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    // A whole class connects in the same moment, after a restart.
    m_listener.setListenBacklogSize(limits.connections);
    connect(&m_listener, &QTcpServer::newConnection, this, &Server::accept);
}

Server::~Server()
{
    qDeleteAll(std::exchange(m_connections, {}));
}

std::optional<lan::Server::ListenError> Server::listen(const lan::Network &network,
                                                       quint16 firstPort)
{
    m_network = network;
    return lan::listenOn(m_listener, network, firstPort);
}

lan::Endpoint Server::endpoint() const
{
    return {m_listener.serverAddress().toString(), m_listener.serverPort()};
}

QStringList Server::addresses() const
{
    QStringList texts;
    for (const QHostAddress &address : lan::ownAddresses(m_network))
        texts << lan::Endpoint{address.toString(), m_listener.serverPort()}.toFullText();
    return texts;
}

void Server::accept()
{
    while (QTcpSocket *socket = m_listener.nextPendingConnection()) {
        if (m_connections.size() >= m_limits.connections)
            makeRoom();
        m_connections << new Connection(*this, socket);
    }
}

/// Whoever holds connections open and says nothing loses them before a waiting page does.
void Server::makeRoom()
{
    const auto silent = std::ranges::find_if_not(m_connections, &Connection::isBeingAnswered);
    (silent == m_connections.end() ? m_connections.first() : *silent)->close();
}

} // namespace web

#include "gobang/lan/server.h"

#include <QNetworkProxy>
#include <QScopedValueRollback>
#include <QTcpSocket>

using namespace std::chrono_literals;

namespace lan {

void closeAndDelete(QTcpSocket *socket)
{
    socket->flush();
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QTimer::singleShot(1s, socket, &QObject::deleteLater);
    socket->disconnectFromHost();
}

std::optional<Server::ListenError> listenOn(QTcpServer &listener, const Network &network,
                                            quint16 firstPort)
{
    constexpr int portsToTry = 100;
    const quint16 wanted = network.port.value_or(firstPort);
    const int last = network.port ? wanted : std::min(wanted + portsToTry, 65535);
    for (int port = wanted; port <= last; ++port) {
        if (listener.listen(network.bind.value_or(QHostAddress::Any), static_cast<quint16>(port)))
            return std::nullopt;
        if (listener.serverError() != QAbstractSocket::AddressInUseError)
            break;
    }
    return Server::ListenError{listener.serverError(), wanted, listener.errorString()};
}

QString Server::ListenError::message() const
{
    if (isPortBusy())
        return tr("Port %1 is in use by another program.").arg(port);
    if (cause == QAbstractSocket::SocketAddressNotAvailableError)
        return tr("This computer does not have the address given with --bind.");
    return tr("Port %1 cannot be opened: %2").arg(QString::number(port), systemText);
}

Server::Server(HostedTable table) : m_session(std::move(table), gobang::now())
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setMaxPendingConnections(maxStrangers);
    connect(&m_listener, &QTcpServer::newConnection, this, &Server::accept);
    connect(&m_timer, &QTimer::timeout, this, [this] { drive(&HostSession::advance); });
}

Server::~Server()
{
    // A socket emits disconnected() as it is destroyed, which must not reach this half-destroyed
    // object.
    while (!m_sockets.empty())
        release(m_sockets.begin()->first);
}

std::optional<Server::ListenError> Server::listen(const Network &network, quint16 firstPort)
{
    if (auto error = listenOn(m_listener, network, firstPort))
        return error;
    m_announcer.emplace(network,
                        [this] { return m_session.announcement(m_listener.serverPort()); });
    m_addresses = ownAddresses(network);
    connect(&*m_announcer, &Announcer::announced, this, [this, network] {
        const auto before = std::exchange(m_addresses, ownAddresses(network));
        if (before != m_addresses)
            emit addressesChanged();
    });
    return std::nullopt;
}

PeerId Server::attach(Receiver receiver)
{
    const auto id = static_cast<PeerId>(++m_connectionCount);
    m_attached[id] = std::move(receiver);
    drive([id](HostSession &session, Instant time) { session.connected(id, {}, time); });
    return id;
}

void Server::detach(PeerId id)
{
    if (m_attached.erase(id) > 0)
        drive([id](HostSession &session, Instant time) { session.disconnected(id, time); });
}

void Server::drive(const std::function<void(HostSession &, Instant)> &change)
{
    change(m_session, gobang::now());
    // A slot may drive the session again. Its output waits here, so that order is kept.
    if (m_isDelivering)
        return;
    const QScopedValueRollback delivering(m_isDelivering, true);
    for (;;) {
        const HostSession::Output output = m_session.takeOutput();
        if (!output.changed && output.deliveries.empty() && output.chats.empty())
            break;
        if (output.changed)
            emit changed();
        for (const HostSession::Delivery &delivery : output.deliveries)
            deliver(delivery);
        for (const Chat &chat : output.chats)
            emit chatted(chat);
    }
    m_timer.setDeadline(m_session.deadline());
}

void Server::accept()
{
    while (QTcpSocket *socket = m_listener.nextPendingConnection()) {
        const auto id = static_cast<PeerId>(++m_connectionCount);
        m_sockets[id] = socket;
        // Bounds both the memory and the work that one peer can ask for in one turn of the loop.
        socket->setReadBufferSize(maxLineBytes);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::readyRead, this, [this, id] { read(id); });
        connect(socket, &QTcpSocket::disconnected, this, [this, id] {
            release(id)->deleteLater();
            drive([id](HostSession &session, Instant time) { session.disconnected(id, time); });
        });
        drive([&](HostSession &session, Instant time) {
            session.connected(id, unmapped(socket->peerAddress()).toString(), time);
        });
    }
}

void Server::read(PeerId id)
{
    const QByteArray bytes = m_sockets.at(id)->readAll();
    drive([&](HostSession &session, Instant time) { session.received(id, bytes, time); });
}

void Server::deliver(const HostSession::Delivery &delivery)
{
    if (const auto attached = m_attached.find(delivery.peer); attached != m_attached.end()) {
        const Receiver receive = attached->second;
        if (delivery.thenClose)
            m_attached.erase(attached);
        return receive(delivery);
    }
    const auto found = m_sockets.find(delivery.peer);
    if (found == m_sockets.end())
        return;
    QTcpSocket *socket = found->second;
    socket->write(delivery.bytes);
    if (delivery.thenClose) {
        closeAndDelete(release(delivery.peer));
    } else if (socket->bytesToWrite() > maxUnsentBytes) {
        socket->abort();
    } else {
        socket->flush();
    }
}

QTcpSocket *Server::release(PeerId id)
{
    QTcpSocket *socket = m_sockets.extract(id).mapped();
    socket->disconnect(this);
    return socket;
}

} // namespace lan

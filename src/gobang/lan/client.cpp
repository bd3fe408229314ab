#include "gobang/lan/client.h"

#include "gobang/lan/server.h"

#include <QNetworkProxy>
#include <QTcpSocket>

using gobang::now;

namespace lan {
namespace {

DisconnectReason disconnectReasonFor(QAbstractSocket::SocketError error)
{
    switch (error) {
    case QAbstractSocket::ConnectionRefusedError: return DisconnectReason::Refused;
    case QAbstractSocket::HostNotFoundError: return DisconnectReason::UnknownHost;
    case QAbstractSocket::RemoteHostClosedError: return DisconnectReason::NotATable;
    default: return DisconnectReason::NoAnswer;
    }
}

} // namespace

Client::Client(Endpoint endpoint, Ticket ticket, Network network)
    : m_endpoint(std::move(endpoint)),
      m_network(std::move(network)),
      m_session(std::move(ticket), now())
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_session.advance(now());
        applySessionOutput();
    });
    m_timer.setDeadline(now());
}

Client::~Client()
{
    hangUp();
}

void Client::send(const Message &message)
{
    m_session.send(message);
    applySessionOutput();
}

void Client::leave()
{
    m_session.leave();
    applySessionOutput();
}

void Client::applySessionOutput()
{
    const GuestSession::Output output = m_session.takeOutput();
    if (m_socket && !output.bytes.isEmpty()) {
        m_socket->write(output.bytes);
        // A host that asks and never reads must not fill our memory.
        if (m_socket->bytesToWrite() > maxUnsentBytes)
            m_session.disconnected(DisconnectReason::NoAnswer, now());
    }
    if (output.drop)
        hangUp();
    if (output.dial)
        dial();

    if (m_session.link() != Link::Reconnecting)
        m_finder.reset();
    else if (!m_finder)
        m_finder.emplace(m_network);
    m_timer.setDeadline(m_session.deadline());

    if (output.changed)
        emit changed();
    for (const Chat &chat : output.chats)
        emit chatted(chat);
    for (const Error &error : output.errors)
        emit refused(error);
}

void Client::dial()
{
    hangUp();
    followTable();
    m_socket = new QTcpSocket(this);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->setReadBufferSize(maxLineBytes);
    connect(m_socket, &QTcpSocket::connected, this, [this] {
        m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_session.connected(now());
        applySessionOutput();
    });
    connect(m_socket, &QTcpSocket::readyRead, this, [this] {
        // Lines are handled one at a time, so that an offer and its answer are seen as two changes.
        while (m_socket && m_socket->bytesAvailable() > 0) {
            m_session.received(m_socket->readLine(), now());
            applySessionOutput();
        }
    });
    connect(m_socket, &QTcpSocket::errorOccurred, this, [this](QAbstractSocket::SocketError error) {
        m_session.disconnected(disconnectReasonFor(error), now());
        applySessionOutput();
    });
    m_socket->connectToHost(m_endpoint.host, m_endpoint.port);
}

void Client::hangUp()
{
    if (QTcpSocket *socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        if (socket->state() != QAbstractSocket::ConnectedState)
            socket->abort();
        closeAndDelete(socket);
    }
}

void Client::followTable()
{
    if (!m_finder)
        return;
    for (const TableFinder::Entry &entry : m_finder->tables()) {
        if (entry.announcement.table == m_session.ticket().table)
            m_endpoint = entry.endpoint;
    }
}

} // namespace lan

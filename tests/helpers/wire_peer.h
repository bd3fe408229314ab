#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QSignalSpy>
#include <QTcpSocket>
#include <QTimer>

namespace helpers {

/// An outside program on loopback, which knows the protocol only as text.
class WirePeer
{
public:
    explicit WirePeer(quint16 port) { m_socket.connectToHost(QHostAddress::LocalHost, port); }

    QTcpSocket &socket() { return m_socket; }
    void send(const QByteArray &line) { m_socket.write(line + '\n'); }

    /// Skips to the next message of that type. Empty if none comes.
    QJsonObject next(const QString &type)
    {
        for (;;) {
            if (!m_socket.canReadLine()
                && (isClosed() || !QSignalSpy(&m_socket, &QTcpSocket::readyRead).wait(15'000)))
                return {};
            while (m_socket.canReadLine()) {
                if (QJsonObject message = QJsonDocument::fromJson(m_socket.readLine()).object();
                    message["type"] == type)
                    return message;
            }
        }
    }

    QJsonObject ask(const QByteArray &line, const QString &type)
    {
        send(line);
        return next(type);
    }

    QString errorFor(const QByteArray &line) { return ask(line, "ERROR")["code"].toString(); }

    /// Returns the WELCOME, and leaves the first STATE unread. From then on it keeps the link
    /// alive.
    QJsonObject hello(const QByteArray &moreFields = {})
    {
        QObject::connect(&m_heartbeat, &QTimer::timeout, &m_socket, [this] {
            if (!isClosed())
                send(R"({"type":"PONG"})");
        });
        m_heartbeat.start(1000);
        return ask(R"({"type":"HELLO","protocol":1,"name":"guest")" + moreFields + '}', "WELCOME");
    }

    bool isClosed() const { return m_socket.state() == QAbstractSocket::UnconnectedState; }

private:
    QTcpSocket m_socket;
    QTimer m_heartbeat;
};

inline QByteArray putStep(const QJsonObject &state, const QString &point)
{
    return QJsonDocument(
               QJsonObject{{"type", "PUTSTEP"}, {"revision", state["revision"]}, {"point", point}})
        .toJson(QJsonDocument::Compact);
}

} // namespace helpers

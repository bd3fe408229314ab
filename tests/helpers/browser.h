#pragma once

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QTimer>

#include <optional>

namespace helpers {

struct Answer
{
    /// It is 0 if the connection closed, or nothing came for a long time.
    int status = 0;
    QByteArray head{};
    QByteArray body{};

    QJsonObject json() const { return QJsonDocument::fromJson(body).object(); }
    QString error() const { return json().value("error").toString(); }
    QJsonObject activity() const { return json().value("activity").toObject(); }
};

/// One pupil's connection to a server on loopback. Waiting runs the event loop, so the server may
/// be in the same process.
class Browser
{
public:
    explicit Browser(quint16 port) { connectTo(port); }

    QByteArray token;
    qint64 seq = 0;

    QTcpSocket &socket() { return m_socket; }

    void connectTo(quint16 port)
    {
        m_socket.abort();
        m_bytes.clear();
        m_socket.connectToHost(QHostAddress(QHostAddress::LocalHost), port);
    }

    void send(const QByteArray &method, const QByteArray &target, const QByteArray &body = {},
              const QByteArray &headers = "Host: 127.0.0.1\r\n")
    {
        m_socket.write(
            method + ' ' + target + " HTTP/1.1\r\n" + headers
            + (token.isEmpty() ? QByteArray() : "Authorization: Bearer " + token + "\r\n")
            + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        if (m_socket.state() == QTcpSocket::ConnectedState)
            m_socket.flush();
    }

    void sendAction(QJsonObject action)
    {
        if (!action.contains("seq"))
            action["seq"] = ++seq;
        send("POST", "/api/act", QJsonDocument(action).toJson(QJsonDocument::Compact));
    }

    /// Returns the next answer, if all of it has come.
    std::optional<Answer> take()
    {
        static const QRegularExpression length("Content-Length: ([0-9]+)");
        if (m_socket.isOpen())
            m_bytes += m_socket.readAll();
        const qsizetype headSize = m_bytes.indexOf("\r\n\r\n") + 4;
        const QByteArray head = m_bytes.left(headSize);
        const qsizetype size = length.match(head).captured(1).toInt();
        if (headSize < 4 || m_bytes.size() < headSize + size)
            return std::nullopt;
        Answer answer{head.mid(9, 3).toInt(), head, m_bytes.mid(headSize, size)};
        m_bytes.remove(0, headSize + size);
        return answer;
    }

    Answer await()
    {
        QEventLoop loop;
        QTimer patience;
        patience.setSingleShot(true);
        patience.start(std::chrono::seconds(30));
        QObject::connect(&patience, &QTimer::timeout, &loop, &QEventLoop::quit);
        QObject::connect(&m_socket, &QTcpSocket::readyRead, &loop, &QEventLoop::quit);
        QObject::connect(&m_socket, &QTcpSocket::stateChanged, &loop, &QEventLoop::quit);
        std::optional<Answer> answer = take();
        while (!answer && patience.isActive() && m_socket.state() != QTcpSocket::UnconnectedState) {
            loop.exec();
            answer = take();
        }
        return answer.value_or(Answer());
    }

    Answer get(const QByteArray &target)
    {
        send("GET", target);
        return await();
    }

    Answer state() { return get("/api/state"); }

    Answer join(const QString &name, QJsonObject more = {})
    {
        more["name"] = name;
        send("POST", "/api/join", QJsonDocument(more).toJson());
        Answer answer = await();
        if (answer.status == 200)
            token = answer.json().value("token").toString().toLatin1();
        return answer;
    }

    Answer act(const QJsonObject &action)
    {
        sendAction(action);
        return await();
    }

    /// Moves a disc between two pegs, as in "AC".
    Answer move(const QString &pegs) { return act(moveAction(pegs)); }

    static QJsonObject moveAction(const QString &pegs)
    {
        return {{"type", "MOVE"}, {"from", pegs.left(1)}, {"to", pegs.right(1)}};
    }

    /// Puts a stone on the board as it stands now.
    Answer put(const QString &point)
    {
        const QJsonValue revision = state().activity().value("game").toObject().value("revision");
        return act({{"type", "PUTSTEP"}, {"revision", revision}, {"point", point}});
    }

private:
    QTcpSocket m_socket;
    QByteArray m_bytes;
};

} // namespace helpers

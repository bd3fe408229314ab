#pragma once

#include <QByteArray>
#include <QJsonObject>

#include <chrono>
#include <functional>
#include <optional>

/// The little of HTTP that a pupil's page needs. docs/class-api.md states the limits.
namespace web {

inline constexpr quint16 defaultPort = 4950;
inline constexpr int maxHeadBytes = 8 << 10;
inline constexpr int maxBodyBytes = 64 << 10;

enum class Status : std::uint16_t {
    Ok = 200,
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    RequestTimeout = 408,
    Conflict = 409,
    ContentTooLarge = 413,
    TooManyRequests = 429,
    HeadTooLarge = 431,
};

struct Request
{
    QByteArray method;
    QByteArray target;
    QByteArray host{};
    std::optional<QByteArray> origin{};
    QByteArray authorization{};
    QByteArray body{};
    bool keepsAlive = true;
    QString peerAddress{};

    /// Whether Host names this computer, and Origin, if there is one, that same host. A page from
    /// the internet can meet neither, even if its own name is made to lead here.
    bool isFromOwnPage() const;
};

struct Response
{
    Status status = Status::Ok;
    QByteArray type;
    QByteArray body;

    static Response json(const QJsonObject &object, Status status = Status::Ok);
    static Response refusal(Status status, const QString &code);

    QByteArray head(bool keepsAlive) const;
};

/// The way back to whoever sent a request. It may be kept, and does nothing once they have gone.
struct Reply
{
    std::function<void(const Response &)> send;
    std::function<bool()> isAwaited;
};

} // namespace web

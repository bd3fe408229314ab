#pragma once

#include "web/http.h"

#include <memory>
#include <variant>

namespace web {

/// Turns one connection's bytes into requests, within the limits on a head and a body.
class RequestParser
{
public:
    /// Holds nothing while more bytes are needed. After a refusal, the connection must be closed.
    using Result = std::variant<std::monostate, Request, Response>;

    RequestParser();
    ~RequestParser();
    Q_DISABLE_COPY_MOVE(RequestParser)

    void append(const QByteArray &bytes) { m_bytes += bytes; }
    Result take();

    /// Whether any byte of the next request has come.
    bool hasBegun() const { return m_consumed > 0 || !m_bytes.isEmpty(); }
    qsizetype bytesWaiting() const { return m_bytes.size(); }

private:
    struct Beast;

    Result finish();

    std::unique_ptr<Beast> m_beast;
    QByteArray m_bytes;
    qsizetype m_consumed = 0;
};

} // namespace web

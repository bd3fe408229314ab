#include "web/request_parser.h"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace http = boost::beast::http;

namespace web {

namespace {

/// A chunked body is longer on the wire than its content.
constexpr qsizetype maxRequestBytes = maxHeadBytes + 2 * maxBodyBytes;

QByteArray bytesOf(boost::beast::string_view text)
{
    return {text.data(), static_cast<qsizetype>(text.size())};
}

} // namespace

struct RequestParser::Beast : http::request_parser<http::string_body>
{
    Beast() { body_limit(maxBodyBytes); }
};

RequestParser::RequestParser() : m_beast(std::make_unique<Beast>()) {}

RequestParser::~RequestParser() = default;

RequestParser::Result RequestParser::take()
{
    while (!m_beast->is_done()) {
        // Beast's own limit on a head starts afresh with each piece that it is given.
        const bool isInHead = !m_beast->is_header_done();
        const qsizetype room = (isInHead ? maxHeadBytes : maxRequestBytes) - m_consumed;
        const qsizetype offered = std::min(room, m_bytes.size());
        boost::beast::error_code error = http::error::need_more;
        qsizetype used = 0;
        if (offered > 0) {
            error = {};
            used = static_cast<qsizetype>(
                m_beast->put(boost::asio::const_buffer(m_bytes.constData(), offered), error));
        }
        m_bytes.remove(0, used);
        m_consumed += used;

        const bool isCutShort = error == http::error::need_more && offered == room;
        if (error == http::error::header_limit || (isCutShort && isInHead))
            return Response::refusal(Status::HeadTooLarge, "too-large");
        if (error == http::error::body_limit || isCutShort)
            return Response::refusal(Status::ContentTooLarge, "too-large");
        if (error == http::error::need_more)
            return {};
        if (error)
            return Response::refusal(Status::BadRequest, "malformed");
    }
    return finish();
}

RequestParser::Result RequestParser::finish()
{
    const auto message = std::exchange(m_beast, std::make_unique<Beast>())->release();
    m_consumed = 0;
    if (message.count(http::field::host) > 1 || message.count(http::field::origin) > 1)
        return Response::refusal(Status::BadRequest, "malformed");

    Request request{.method = bytesOf(message.method_string()),
                    .target = bytesOf(message.target()),
                    .host = bytesOf(message[http::field::host]),
                    .authorization = bytesOf(message[http::field::authorization]),
                    .body = QByteArray::fromStdString(message.body()),
                    .keepsAlive = message.keep_alive()};
    if (message.count(http::field::origin) > 0)
        request.origin = bytesOf(message[http::field::origin]);
    return request;
}

} // namespace web

#include "web/http.h"

#include <QHostAddress>
#include <QHostInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace web {

namespace {

const char *reasonOf(Status status)
{
    switch (status) {
    case Status::Ok: return "OK";
    case Status::BadRequest: return "Bad Request";
    case Status::Unauthorized: return "Unauthorized";
    case Status::Forbidden: return "Forbidden";
    case Status::NotFound: return "Not Found";
    case Status::MethodNotAllowed: return "Method Not Allowed";
    case Status::RequestTimeout: return "Request Timeout";
    case Status::Conflict: return "Conflict";
    case Status::ContentTooLarge: return "Content Too Large";
    case Status::TooManyRequests: return "Too Many Requests";
    case Status::HeadTooLarge: return "Request Header Fields Too Large";
    }
    return "";
}

bool namesThisComputer(const QString &host)
{
    static const QRegularExpression form(R"(^(?:\[([0-9a-f:.]+)\]|([^:\[\]]+))(?::[0-9]{1,5})?$)");
    static const QString own = QHostInfo::localHostName().toLower();
    const QRegularExpressionMatch match = form.match(host);
    const QString name = match.captured(1) + match.captured(2);
    return match.hasMatch()
           && (name == "localhost" || name == own || name == own + ".local"
               || !QHostAddress(name).isNull());
}

} // namespace

bool Request::isFromOwnPage() const
{
    return namesThisComputer(QString::fromLatin1(host.toLower()))
           && (!origin || origin->compare("http://" + host, Qt::CaseInsensitive) == 0);
}

Response Response::json(const QJsonObject &object, Status status)
{
    return {status, "application/json", QJsonDocument(object).toJson(QJsonDocument::Compact)};
}

Response Response::refusal(Status status, const QString &code)
{
    return json({{"error", code}}, status);
}

QByteArray Response::head(bool keepsAlive) const
{
    return "HTTP/1.1 " + QByteArray::number(static_cast<int>(status)) + ' ' + reasonOf(status)
           + "\r\nContent-Type: " + type + "\r\nContent-Length: " + QByteArray::number(body.size())
           + "\r\nConnection: " + (keepsAlive ? "keep-alive" : "close")
           + "\r\nCache-Control: no-store"
             "\r\nContent-Security-Policy: default-src 'none'; script-src 'self'; "
             "style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
             "form-action 'none'; frame-ancestors 'none'"
             "\r\nX-Content-Type-Options: nosniff\r\n\r\n";
}

} // namespace web

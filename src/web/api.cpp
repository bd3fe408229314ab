#include "web/api.h"

#include "support/json_fields.h"
#include "web/page.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUrlQuery>

namespace web {

namespace {

/// Further tabs of one pupil take turns, and cannot use up the connections.
constexpr std::size_t maxPollsPerToken = 4;
/// A page that is alive polls again well within this time.
constexpr std::chrono::seconds pauseBetweenPolls{5};

Response malformed()
{
    return Response::refusal(Status::BadRequest, "malformed");
}

/// A Chinese keyboard types full-width digits.
QString asCode(const QString &typed)
{
    return typed.normalized(QString::NormalizationForm_KC).trimmed();
}

} // namespace

QByteArray Api::newToken()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), std::ssize(bits));
    return QByteArrayView(reinterpret_cast<const char *>(bits.data()), sizeof bits)
        .toByteArray()
        .toHex();
}

Api::Key Api::keyOf(const QByteArray &token)
{
    return QCryptographicHash::hash(token, QCryptographicHash::Sha256).toHex();
}

bool Api::isName(const QString &text)
{
    // Marks that reverse the writing direction could disguise the words around a name.
    static const QRegularExpression control(
        R"([\p{Cc}\p{Zl}\p{Zp}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    static const QRegularExpression visible(R"([^\p{Z}\p{Cf}])");
    return text.isValidUtf16() && text.toUcs4().size() <= maxNameLength && text.contains(visible)
           && !text.contains(control);
}

Api::Api()
{
    connect(&m_pollTimer, &QTimer::timeout, this, &Api::answerPolls);
}

void Api::handle(const Request &request, const Reply &reply)
{
    if (!request.isFromOwnPage())
        return reply.send(Response::refusal(Status::Forbidden, "host"));

    const QByteArray path = request.target.split('?').first();
    const std::optional<Response> file = pageFile(path);
    const bool isPosted = path == "/api/join" || path == "/api/act";
    if (!file && !isPosted && path != "/api/state" && path != "/api/about")
        return reply.send(Response::refusal(Status::NotFound, "not-found"));
    if (isPosted ? request.method != "POST" : request.method != "GET" && request.method != "HEAD")
        return reply.send(Response::refusal(Status::MethodNotAllowed, "method"));

    m_wasVisited = true;
    if (file)
        reply.send(*file);
    else if (path == "/api/about")
        reply.send(Response::json({{"kind", kind()}, {"hasCode", !code().isEmpty()}}));
    else if (path == "/api/join")
        handleJoin(request, reply);
    else
        handleWithToken(request, reply);
}

bool Api::isPresent(const Key &key) const
{
    const auto visitor = m_visitors.find(key);
    return visitor != m_visitors.end()
           && (Clock::now() - visitor->lastSeen < pauseBetweenPolls
               || std::ranges::any_of(visitor->polls,
                                      [](const Poll &poll) { return poll.reply.isAwaited(); }));
}

void Api::sendToken(const QByteArray &token, const Reply &reply)
{
    m_visitors[keyOf(token)].lastSeen = Clock::now();
    reply.send(Response::json({{"token", QString(token)}}));
}

void Api::sendState(const Key &key, const Reply &reply) const
{
    reply.send(versionOf(key) ? Response::json(stateOf(key))
                              : Response::refusal(Status::Unauthorized, "token"));
}

void Api::answerPolls()
{
    const Clock::time_point time = Clock::now();
    std::optional<Clock::time_point> next;
    for (auto visitor = m_visitors.begin(); visitor != m_visitors.end();) {
        const std::optional<qint64> version = versionOf(visitor.key());
        std::erase_if(visitor->polls, [&](const Poll &poll) {
            if (!poll.reply.isAwaited())
                return true;
            if (version && *version <= poll.after && time < poll.deadline) {
                next = std::min(poll.deadline, next.value_or(poll.deadline));
                return false;
            }
            visitor->lastSeen = time;
            sendState(visitor.key(), poll.reply);
            return true;
        });
        visitor = version ? std::next(visitor) : m_visitors.erase(visitor);
    }
    m_pollTimer.setDeadline(next);
}

void Api::handleJoin(const Request &request, const Reply &reply)
{
    const QJsonObject body = QJsonDocument::fromJson(request.body).object();
    if (!body["name"].isString())
        return reply.send(malformed());
    if (!isName(body["name"].toString()))
        return reply.send(Response::refusal(Status::BadRequest, "name"));

    const bool isRight =
        code().isEmpty() || asCode(body["code"].toVariant().toString()) == asCode(code());
    const auto answer = [this, isRight, body, reply] {
        if (!isRight)
            reply.send(Response::refusal(Status::Forbidden, "code"));
        else if (reply.isAwaited())
            join(body, reply);
    };
    const auto wait = m_guessDelay.admit(request.peerAddress, isRight, Clock::now());
    if (wait.count() > 0)
        QTimer::singleShot(wait, this, answer);
    else
        answer();
}

void Api::handleWithToken(const Request &request, const Reply &reply)
{
    const QByteArray scheme = "bearer ";
    const Key key = keyOf(request.authorization.mid(scheme.size()).trimmed());
    if (!request.authorization.toLower().startsWith(scheme) || !admit(key))
        return reply.send(Response::refusal(Status::Unauthorized, "token"));

    Visitor &visitor = m_visitors[key];
    visitor.lastSeen = Clock::now();
    if (!visitor.rate.admit(visitor.lastSeen))
        return reply.send(Response::refusal(Status::TooManyRequests, "limit"));
    if (request.method != "POST")
        return poll(key, request.target, reply);

    const QJsonObject action = QJsonDocument::fromJson(request.body).object();
    if (support::wholeNumber(action["seq"]).value_or(-1) < 0 || !action["type"].isString())
        return reply.send(malformed());
    act(key, action, reply);
}

void Api::poll(const Key &key, const QByteArray &target, const Reply &reply)
{
    const QUrlQuery query(QString::fromLatin1(target).section('?', 1));
    bool isNumber = true;
    const qint64 after =
        query.hasQueryItem("after") ? query.queryItemValue("after").toLongLong(&isNumber) : -1;
    if (!isNumber)
        return reply.send(malformed());
    if (versionOf(key) > after)
        return sendState(key, reply);

    std::deque<Poll> &polls = m_visitors[key].polls;
    if (polls.size() == maxPollsPerToken) {
        sendState(key, polls.front().reply);
        polls.pop_front();
    }
    polls.push_back({after, Clock::now() + m_pollTime, reply});
    if (!m_pollTimer.isActive())
        m_pollTimer.setDeadline(polls.back().deadline);
}

} // namespace web

#pragma once

#include "support/deadline_timer.h"
#include "support/rate_limit.h"
#include "web/guess_delay.h"
#include "web/http.h"

#include <QHash>

#include <deque>

namespace web {

/// The routes of docs/class-api.md, with their tokens, limits and long polls. A subclass says what
/// is behind them: a class, or a table.
class Api : public QObject
{
    Q_OBJECT

public:
    /// A token's SHA-256, which may be stored without giving the token away.
    using Key = QByteArray;

    static constexpr int maxNameLength = 32;

    static QByteArray newToken();
    static Key keyOf(const QByteArray &token);
    /// Whether it has 1 to 32 characters, shows something, and has no control character.
    static bool isName(const QString &text);

    Api();

    void handle(const Request &request, const Reply &reply);

    /// Whether that page is waiting for news, or has only just asked for some.
    bool isPresent(const Key &key) const;
    /// Whether any browser has fetched the page.
    bool wasVisited() const { return m_wasVisited; }
    void setPollTime(std::chrono::milliseconds time) { m_pollTime = time; }

protected:
    /// The kind of thing that is behind the routes.
    virtual QString kind() const = 0;
    /// With an empty one, none is asked for.
    virtual QString code() const = 0;
    /// The code has been checked, and the body has a good name.
    virtual void join(const QJsonObject &body, const Reply &reply) = 0;
    /// Is asked before each request with a token.
    virtual bool admit(const Key &key) { return versionOf(key).has_value(); }
    /// Returns nothing for a token that does not count, or no longer does.
    virtual std::optional<qint64> versionOf(const Key &key) const = 0;
    virtual QJsonObject stateOf(const Key &key) const = 0;
    /// The action has a `seq` and a `type`.
    virtual void act(const Key &key, const QJsonObject &action, const Reply &reply) = 0;

    /// Answers a join. Its author is present from now on.
    void sendToken(const QByteArray &token, const Reply &reply);
    void sendState(const Key &key, const Reply &reply) const;
    /// Answers the polls that have news, or have waited long enough.
    void answerPolls();

private:
    using Clock = std::chrono::steady_clock;

    struct Poll
    {
        qint64 after = 0;
        Clock::time_point deadline;
        Reply reply;
    };

    struct Visitor
    {
        support::RateLimit rate{50, 200};
        Clock::time_point lastSeen{};
        std::deque<Poll> polls{};
    };

    void handleJoin(const Request &request, const Reply &reply);
    void handleWithToken(const Request &request, const Reply &reply);
    void poll(const Key &key, const QByteArray &target, const Reply &reply);

    QHash<Key, Visitor> m_visitors;
    GuessDelay m_guessDelay;
    bool m_wasVisited = false;
    /// An answer is due within 25 s, and this leaves it time to arrive.
    std::chrono::milliseconds m_pollTime = std::chrono::seconds(24);
    support::DeadlineTimer m_pollTimer;
};

} // namespace web

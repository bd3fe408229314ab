// Feeds bytes through the HTTP parser and the routes into a class with each activity. It checks
// that a refusal changes nothing, and that pieces give the same requests as the whole.

#include "classroom/classroom.h"
#include "web/api.h"
#include "web/request_parser.h"

#include <QCoreApplication>

using namespace classroom;

namespace {

/// A class with no disk. The tokens "0" and "1" are its first pupils'.
class Room : public web::Api
{
public:
    explicit Room(const QString &task)
    {
        for (const char *name : {"0", "1"})
            record({{"do", "join"}, {"name", name}, {"key", QString(keyOf(name))}});
        record(Activity::startEntry(lessons::parseTask(task), 1));
    }

protected:
    QString kind() const override { return "class"; }
    QString code() const override { return {}; }

    void join(const QJsonObject &body, const web::Reply &) override
    {
        record({{"do", "join"}, {"name", body["name"]}, {"key", QString(newToken())}});
    }

    std::optional<qint64> versionOf(const Key &key) const override
    {
        const auto pupil = m_class.roster().withKey(key);
        return pupil ? std::optional(m_class.roster()[*pupil].version) : std::nullopt;
    }

    QJsonObject stateOf(const Key &key) const override
    {
        return m_class.stateOf(*m_class.roster().withKey(key), {});
    }

    void act(const Key &key, const QJsonObject &action, const web::Reply &) override
    {
        const QJsonObject before = stateOf(key);
        const bool isRefused =
            record({{"do", "act"}, {"pupil", *m_class.roster().withKey(key)}, {"action", action}});
        if (stateOf(key) != before && isRefused)
            qFatal("A refused action changed the state");
    }

private:
    const char *record(Entry entry)
    {
        entry["t"] = 0;
        const char *refusal = m_class.apply(entry);
        if (const std::optional<Entry> next = m_class.due({}); next && record(*next))
            qFatal("An entry that was due is refused");
        return refusal;
    }

    Classroom m_class;
};

std::vector<web::Request> requestsIn(const QByteArray &bytes, qsizetype pieceSize)
{
    web::RequestParser parser;
    std::vector<web::Request> requests;
    for (qsizetype start = 0; start < bytes.size(); start += pieceSize) {
        parser.append(bytes.mid(start, pieceSize));
        for (auto result = parser.take(); result.index() > 0; result = parser.take()) {
            if (std::holds_alternative<web::Response>(result))
                return requests;
            requests.push_back(std::get<web::Request>(result));
        }
    }
    return requests;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const std::vector<web::Request> requests = requestsIn(bytes, bytes.size());
    if (!std::ranges::equal(requests, requestsIn(bytes, 7), {}, &web::Request::body,
                            &web::Request::body))
        qFatal("Pieces are read differently");
    if (requests.empty())
        return 0;
    const web::Reply reply{[](const web::Response &response) {
                               if (response.status != web::Status::Ok
                                   && !response.body.startsWith(R"({"error":")"))
                                   qFatal("A refusal has no code");
                           },
                           [] { return true; }};
    for (const char *task :
         {"hanoi", "black-hole", "question", "puzzles count=2", "arena break=0 opening=swap2"}) {
        Room room(task);
        for (const web::Request &request : requests)
            room.handle(request, reply);
    }
    return 0;
}

#include "classroom/host.h"

#include <QJsonDocument>

using namespace std::chrono_literals;
using web::Response;
using web::Status;

namespace classroom {
namespace {

/// No action of the API comes near this, so a pupil cannot fill the disk with long ones.
constexpr int maxActionBytes = 400;

Response refusalFor(const QString &code)
{
    static const QHash<QString, Status> statuses{{"malformed", Status::BadRequest},
                                                 {"name", Status::BadRequest},
                                                 {"door", Status::Forbidden}};
    return Response::refusal(statuses.value(code, Status::Conflict), code);
}

/// Fields that no activity reads stay out of the journal.
QJsonObject knownFieldsOf(const QJsonObject &action)
{
    QJsonObject known;
    for (const char *field :
         {"seq", "type", "activity", "from", "to", "number", "high", "low", "difference", "answer",
          "puzzle", "point", "revision", "choice", "count", "offer", "game"}) {
        if (action.contains(field))
            known[field] = action[field];
    }
    return known;
}

} // namespace

std::variant<std::unique_ptr<Host>, QString> Host::open(const QString &folder)
{
    Classroom classroom;
    auto journal = Journal::open(folder, classroom);
    if (const auto *error = std::get_if<QString>(&journal))
        return *error;
    return std::make_unique<Host>(std::get<Journal>(std::move(journal)), std::move(classroom));
}

Host::Host(Journal journal, Classroom classroom)
    : m_journal(std::move(journal)),
      m_saved(std::move(classroom)),
      m_clock(m_saved.time()),
      m_server(std::bind_front(&Api::handle, this))
{
    m_batchTimer.setSingleShot(true);
    connect(&m_batchTimer, &QTimer::timeout, this, &Host::startBatch);
}

std::optional<lan::Server::ListenError> Host::listen(const lan::Network &network,
                                                     const QString &code)
{
    m_code = code;
    auto error = m_server.listen(network, m_saved.port() > 0 ? m_saved.port() : web::defaultPort);
    if (!error)
        submit({{"do", "open"}, {"code", code}, {"port", m_server.endpoint().port}});
    return error;
}

void Host::submit(const Entry &entry, Done done)
{
    m_waiting.push_back({entry, std::move(done)});
    if (!m_draft && m_waiting.size() == 1)
        m_batchTimer.start(0ms);
}

void Host::answerClaim(PupilId pupil, bool allows)
{
    if (!m_claims.contains(pupil))
        return;
    const Key device = m_claims[pupil];
    const auto forget = [this, pupil](const char *) {
        m_claims.remove(pupil);
        emit claimsChanged();
    };
    if (allows)
        return submit({{"do", "release"}, {"pupil", pupil}, {"device", QString(device)}}, forget);
    m_refusedDevices.insert(device);
    forget(nullptr);
}

void Host::join(const QJsonObject &body, const web::Reply &reply)
{
    const QByteArray token = newToken();
    const QString name = body["name"].toString();
    const QString secret = body["device"].toString();
    const Key device = secret.isEmpty() ? Key() : keyOf(secret.toUtf8());
    const bool claims = body["claim"].toBool() && !device.isEmpty();
    const Entry entry{{"do", "join"},
                      {"name", name},
                      {"key", QString(keyOf(token))},
                      {"device", QString(device)}};

    submit(entry, [this, token, name, device, claims, reply](const char *refusal) {
        if (!refusal)
            return sendToken(token, reply);
        const std::optional<PupilId> holder = m_saved.roster().named(name);
        const bool asks = claims && holder && qstrcmp(refusal, "name-taken") == 0;
        reply.send(refusalFor(asks ? claim(*holder, device) : refusal));
    });
}

/// The first browser to ask is the one that the teacher answers.
const char *Host::claim(PupilId pupil, const Key &device)
{
    if (m_refusedDevices.contains(device))
        return "claim-refused";
    if (!m_claims.contains(pupil)) {
        m_claims[pupil] = device;
        emit claimsChanged();
    }
    return "claim-waits";
}

std::optional<qint64> Host::versionOf(const Key &key) const
{
    const std::optional<PupilId> pupil = m_saved.roster().withKey(key);
    return pupil ? std::optional(m_saved.roster()[*pupil].version) : std::nullopt;
}

QJsonObject Host::stateOf(const Key &key) const
{
    return m_saved.stateOf(*m_saved.roster().withKey(key), time());
}

void Host::act(const Key &key, const QJsonObject &action, const web::Reply &reply)
{
    const PupilId pupil = *m_saved.roster().withKey(key);
    if (action["seq"].toInteger() <= m_saved.roster()[pupil].seq)
        return sendState(key, reply);
    const QJsonObject known = knownFieldsOf(action);
    if (Journal::lineOf(known).size() > maxActionBytes)
        return reply.send(refusalFor("malformed"));

    submit({{"do", "act"}, {"pupil", pupil}, {"action", known}},
           [this, key, reply](const char *refusal) {
               if (!refusal || QLatin1StringView(refusal) == Classroom::repeated)
                   sendState(key, reply);
               else
                   reply.send(refusalFor(refusal));
           });
}

void Host::startBatch()
{
    m_batch = std::exchange(m_waiting, {});
    m_draft = m_saved;
    const Instant now = time();
    QByteArray lines;
    const auto record = [&](Entry entry) {
        entry["t"] = qint64{now.time_since_epoch().count()};
        const char *refusal = m_draft->apply(entry);
        if (!refusal)
            lines += Journal::lineOf(entry);
        return refusal;
    };
    for (Pending &pending : m_batch)
        pending.refusal = record(pending.entry);
    for (auto next = m_draft->due(now); next && !record(*next);)
        next = m_draft->due(now);

    if (lines.isEmpty()) {
        m_draft.reset();
        return finishBatch(m_writeError);
    }
    m_writer.start([this, lines](const support::BackgroundJob::Task &task) {
        task.post([this, error = m_journal.append(lines)] { finishBatch(error); });
    });
}

void Host::finishBatch(const support::WriteError &error)
{
    const bool hasFailed = m_draft && error;
    const bool hasChanged = m_draft && !error;
    if (hasChanged)
        m_saved = std::move(*m_draft);
    m_draft.reset();
    m_clock.setRunning(!m_saved.isPaused() && !m_saved.isClosed() && !error, gobang::now());

    if (!m_waiting.empty())
        m_batchTimer.start(0ms);
    else if (error)
        m_batchTimer.start(1s);
    else if (m_saved.present() && m_saved.present()->isTimed())
        m_batchTimer.start(ClassClock::tick);

    for (const Pending &pending : std::exchange(m_batch, {})) {
        if (pending.done)
            pending.done(hasFailed ? "disk" : pending.refusal);
    }
    if (std::exchange(m_writeError, error) != error)
        emit writeErrorChanged();
    if (!hasFailed)
        startSlowWork();
    if (hasChanged) {
        answerPolls();
        emit changed();
    }
}

void Host::startSlowWork()
{
    if (m_isWorkingSlowly || !m_saved.present())
        return;
    const Activity::SlowWork work = m_saved.present()->slowWork();
    if (!work)
        return;
    m_isWorkingSlowly = true;
    m_slowJob.start(
        [this, work, number = m_saved.activityCount()](const support::BackgroundJob::Task &task) {
            Entry entry = work(task.stopToken());
            entry["activity"] = number;
            task.post([this, entry] {
                submit(entry, [this](const char *) { m_isWorkingSlowly = false; });
            });
        });
}

} // namespace classroom

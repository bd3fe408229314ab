#include "classroom/classroom.h"

#include "support/json_fields.h"
#include "web/api.h"

#include <QJsonArray>

namespace classroom {

const char *Classroom::apply(const Entry &entry)
{
    support::JsonFields fields(entry);
    const Instant time = std::max(m_time, Instant(gobang::Duration(fields.number("t"))));
    const Effect effect =
        fields.isValid() ? applyToClass(entry, time) : Effect::refused("malformed");
    if (effect.refusal)
        return effect.refusal;
    m_time = time;
    ++m_entryCount;
    for (const PupilId pupil : effect.touched)
        m_roster[pupil].version = m_entryCount;
    return nullptr;
}

std::optional<Entry> Classroom::due(Instant time) const
{
    return present() && !m_isClosed ? present()->due(m_roster, time) : std::nullopt;
}

std::optional<int> Classroom::activityFrom(const QString &page) const
{
    return m_activityOfPage.contains(page) ? std::optional(m_activityOfPage[page]) : std::nullopt;
}

QJsonObject Classroom::stateOf(PupilId pupil, Instant time) const
{
    const Pupil &who = m_roster[pupil];
    return {{"version", who.version},
            {"seq", who.seq},
            {"name", who.name},
            {"paused", m_isPaused},
            {"closed", m_isClosed},
            {"activityNumber", activityCount()},
            {"activity",
             present() ? QJsonValue(present()->stateFor(pupil, m_roster, time)) : QJsonValue()}};
}

QJsonObject Classroom::results() const
{
    const Activity *latest = m_activities.empty() ? nullptr : m_activities.back().get();
    QJsonArray pupils;
    for (const PupilId pupil : m_roster.ids()) {
        QJsonObject result = latest ? latest->resultOf(pupil, m_roster) : QJsonObject();
        result["name"] = m_roster[pupil].name;
        pupils.append(result);
    }
    return {{"finished", latest && latest->isFinished(m_roster)}, {"pupils", pupils}};
}

Effect Classroom::applyToClass(const Entry &entry, Instant time)
{
    const QString verb = entry["do"].toString();
    if (verb == "join")
        return join(entry);
    if (verb == "act" || verb == "rename" || verb == "release" || verb == "remove")
        return applyToPupil(entry["pupil"].toInt(-1), entry, time);

    if (verb == "door") {
        m_isDoorOpen = entry["open"].toBool();
        return {};
    }
    if (verb == "open") {
        m_code = entry["code"].toString();
        m_port = static_cast<quint16>(entry["port"].toInt());
        return std::exchange(m_isClosed, false) ? onEveryone() : Effect();
    }
    if (verb == "close") {
        m_isClosed = true;
        m_isPaused = false;
    } else if (verb == "pause" || verb == "resume") {
        m_isPaused = verb == "pause";
    } else if (verb == "start") {
        std::unique_ptr<Activity> activity = Activity::start(entry, time);
        if (!activity)
            return Effect::refused("malformed");
        if (entry.contains("page"))
            m_activityOfPage[entry["page"].toString()] = activityCount();
        m_activities.push_back(std::move(activity));
        m_isWorking = true;
    } else {
        return applyToActivity(entry, time);
    }
    return onEveryone();
}

Effect Classroom::applyToPupil(PupilId id, const Entry &entry, Instant time)
{
    if (!m_roster.contains(id))
        return Effect::refused("no-pupil");
    if (entry["do"] == "act")
        return act(id, entry, time);

    if (entry["do"] == "rename") {
        const QString name = entry["name"].toString();
        if (!web::Api::isName(name))
            return Effect::refused("name");
        if (m_roster.named(name).value_or(id) != id)
            return Effect::refused("name-taken");
        m_roster[id].name = name;
    } else if (entry["do"] == "remove") {
        if (present())
            changePresent().withdraw(id, time);
        m_roster.remove(id);
    } else if (entry.contains("device")) {
        m_roster[id].device = entry["device"].toString().toLatin1();
        return {};
    } else {
        m_roster[id].isReleased = true;
        return {};
    }
    return onEveryone();
}

Effect Classroom::applyToActivity(const Entry &entry, Instant time)
{
    const int number = entry["activity"].toInt(activityCount());
    // An earlier activity's answer may still be shown.
    if (entry["do"] == "reveal" && number >= 1 && number <= activityCount()) {
        m_activities[number - 1] = m_activities[number - 1]->clone();
        m_activities[number - 1]->reveal();
        return onEveryone();
    }
    if (!present())
        return Effect::refused("no-activity");
    if (number != activityCount())
        return Effect::refused("stale");
    if (entry["do"] == "stop") {
        m_isWorking = false;
        return onEveryone();
    }
    return changePresent().command(entry, m_roster, time);
}

Effect Classroom::join(const Entry &entry)
{
    const QString name = entry["name"].toString();
    const QByteArray device = entry["device"].toString().toLatin1();
    std::optional<PupilId> id = m_roster.named(name);
    if (!web::Api::isName(name))
        return Effect::refused("name");
    if (id && !m_roster[*id].isReleased && (device.isEmpty() || m_roster[*id].device != device))
        return Effect::refused("name-taken");
    if (!id && !m_isDoorOpen)
        return Effect::refused("door");
    if (!id && m_roster.size() == Roster::maxPupils)
        return Effect::refused("full");

    if (!id)
        id = m_roster.add(name);
    m_roster.setKey(*id, entry["key"].toString().toLatin1());
    m_roster[*id].device = device;
    m_roster[*id].isReleased = false;
    return Effect::on({*id});
}

Effect Classroom::act(PupilId id, const Entry &entry, Instant time)
{
    const QJsonObject action = entry["action"].toObject();
    const qint64 seq = action["seq"].toInteger();
    if (seq <= m_roster[id].seq)
        return Effect::refused(repeated.data());
    if (m_isPaused)
        return Effect::refused("paused");
    if (!present() || m_isClosed)
        return Effect::refused("no-activity");
    if (action["activity"].toInt(activityCount()) != activityCount())
        return Effect::refused("stale");

    Effect effect = changePresent().act(id, action, m_roster, time);
    if (!effect.refusal)
        m_roster[id].seq = seq;
    return effect;
}

Activity &Classroom::changePresent()
{
    std::shared_ptr<Activity> &activity = m_activities.back();
    if (activity.use_count() > 1)
        activity = activity->clone();
    return *activity;
}

} // namespace classroom

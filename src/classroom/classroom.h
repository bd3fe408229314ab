#pragma once

#include "classroom/activity.h"

namespace classroom {

/// A class: its pupils and all its activities. It changes only through apply(), so replaying the
/// journal rebuilds it. A copy is cheap, and shares whatever neither side changes.
class Classroom
{
public:
    /// apply() returns this for an action that has been applied before.
    static constexpr QLatin1StringView repeated{"repeated"};

    /// Returns the API's code for why nothing changed, or null. The entry's `t` is the time.
    const char *apply(const Entry &entry);
    /// Returns the entry that should follow by itself at that time.
    std::optional<Entry> due(Instant time) const;

    const Roster &roster() const { return m_roster; }
    bool isPaused() const { return m_isPaused; }
    bool isDoorOpen() const { return m_isDoorOpen; }
    /// Whether the teacher has ended the class, and not opened it since.
    bool isClosed() const { return m_isClosed; }
    /// These are the code and the port with which the class was last opened.
    const QString &code() const { return m_code; }
    quint16 port() const { return m_port; }
    /// This is the time of the last entry.
    Instant time() const { return m_time; }

    /// An activity's number is its index plus one.
    int activityCount() const { return static_cast<int>(m_activities.size()); }
    const Activity &activity(int index) const { return *m_activities[index]; }
    /// Returns the index of the latest activity that this page of a lesson handed out.
    std::optional<int> activityFrom(const QString &page) const;
    /// Returns the activity that the pupils have now, or null.
    const Activity *present() const { return m_isWorking ? m_activities.back().get() : nullptr; }

    /// These two are as docs/class-api.md has them.
    QJsonObject stateOf(PupilId pupil, Instant time) const;
    QJsonObject results() const;

private:
    Effect applyToClass(const Entry &entry, Instant time);
    Effect applyToPupil(PupilId id, const Entry &entry, Instant time);
    Effect applyToActivity(const Entry &entry, Instant time);
    Effect join(const Entry &entry);
    Effect act(PupilId id, const Entry &entry, Instant time);
    Activity &changePresent();
    Effect onEveryone() const { return Effect::on(m_roster.ids()); }

    Roster m_roster;
    std::vector<std::shared_ptr<Activity>> m_activities;
    QHash<QString, int> m_activityOfPage;
    bool m_isWorking = false;
    bool m_isPaused = false;
    bool m_isDoorOpen = true;
    bool m_isClosed = false;
    QString m_code;
    quint16 m_port = 0;
    Instant m_time;
    qint64 m_entryCount = 0;
};

} // namespace classroom

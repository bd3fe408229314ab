#pragma once

#include "gobang/play/profile.h"
#include "support/file_writing.h"

#include <QDir>
#include <QTimer>

namespace play {

/// The profiles of those who learn at this computer, in one file. Every change is written at once.
/// What cannot be written waits in memory, and is tried again every second.
class Progress : public QObject
{
    Q_OBJECT

public:
    static constexpr int version = 1;
    static constexpr std::size_t mostProfiles = 60;

    using Change = std::function<void(Profile &)>;

    explicit Progress(const QDir &folder);
    ~Progress() override;

    QString path() const { return m_path; }
    /// There is always at least one.
    const std::vector<Profile> &profiles() const { return m_profiles; }
    const Profile &current() const;
    /// An unnamed profile is called by its place in the list.
    QString nameOf(const Profile &profile) const;

    void change(const Change &apply) { change(m_currentId, apply); }
    /// Does nothing if that profile is gone.
    void change(const QString &id, const Change &apply);

    /// The new profile becomes the current one. An empty name, or one that is taken, is refused.
    bool add(const QString &name);
    bool renameCurrent(const QString &name);
    void choose(const QString &id);
    /// The last profile cannot be removed.
    void removeCurrent();

    /// Says why the progress is not saved, if it is not.
    const support::WriteError &failure() const { return m_failure; }
    /// The name under which a damaged file was kept, if one was found.
    const QString &setAsideAs() const { return m_setAsideAs; }

signals:
    void changed();
    /// Another learner has sat down. `changed` follows.
    void currentChanged();
    /// failure() or setAsideAs() has changed.
    void statusChanged();

private:
    void transact(const std::function<void()> &edit);
    /// Returns the id that the file names as current.
    QString load();
    void setAside();
    void save();
    bool isFree(const QString &name, const QString &exceptId = {}) const;

    QString m_path;
    std::vector<Profile> m_profiles{Profile()};
    QString m_currentId = Profile::firstId;
    support::WriteError m_refusal; ///< Why the file must be left as it is.
    support::WriteError m_failure;
    QString m_setAsideAs;
    QTimer m_retry;
};

} // namespace play

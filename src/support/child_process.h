#pragma once

#include <QObject>

class QProcess;

namespace support {

/// A supervised child process. It ends with this object and, on Linux, whenever Trivium ends, even
/// by a crash. On Unix, the processes that it started are killed with it.
class ChildProcess : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~ChildProcess() override;

    /// Kills the previous program first, if there is one. Standard error is discarded.
    void start(const QString &program, const QStringList &arguments, const QString &folder);
    /// Whether start() has been called since the last kill().
    bool isStarted() const { return m_process != nullptr; }
    /// Requires isStarted().
    void write(const QByteArray &bytes);
    /// No signal is emitted afterwards. It is safe to call from a slot of any of this object's
    /// signals.
    void kill();

signals:
    void started();
    void failedToStart(const QString &cause);
    void outputReceived(const QByteArray &bytes);
    void finished();

private:
    QProcess *m_process = nullptr;
    /// The process group's id is kept, because the group outlives a crashed program while any of
    /// its children run.
    qint64 m_group = 0;
};

} // namespace support

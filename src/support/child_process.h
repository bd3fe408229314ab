#pragma once

#include <QObject>

class QProcess;

namespace support {

/// Another program under supervision. It ends with this object, and on Linux with Trivium however
/// that ends. On Unix, whatever it has started is killed with it.
class ChildProcess : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~ChildProcess() override;

    /// Kills the program before, if there is one. Standard error is discarded.
    void start(const QString &program, const QStringList &arguments, const QString &folder);
    /// Whether start() has been called since the last kill().
    bool isStarted() const { return m_process != nullptr; }
    /// Requires isStarted().
    void write(const QByteArray &bytes);
    /// No signal follows. It may be called from a slot of any of them.
    void kill();

signals:
    void started();
    void failedToStart(const QString &cause);
    void outputReceived(const QByteArray &bytes);
    void finished();

private:
    QProcess *m_process = nullptr;
    /// The id of its process group, which lasts as long as any of a crashed program's children.
    qint64 m_group = 0;
};

} // namespace support

#pragma once

#include "support/process_tree.h"

#include <QProcess>

#include <memory>

namespace support {

/// A supervised child process. It ends with this object, together with the processes that it
/// started. On Linux and Windows it also ends whenever Trivium does, even by a crash.
class ChildProcess : public QObject
{
    Q_OBJECT

public:
    struct Command
    {
        QString program;
        QStringList arguments{};
        QString folder{};
        /// With none, the program gets Trivium's own.
        std::optional<QProcessEnvironment> environment{};
        std::optional<ResourceLimits> limits{};
        /// Otherwise standard error is discarded.
        bool reportsErrors = false;
    };

    using QObject::QObject;
    ~ChildProcess() override;

    /// Kills the previous program first, if there is one. No shell is involved.
    void start(const Command &command);
    /// Whether start() has been called since the last kill().
    bool isStarted() const { return m_process != nullptr; }
    /// These two require isStarted().
    void write(const QByteArray &bytes);
    void closeInput();
    /// No signal is emitted afterwards. It is safe to call from a slot of any of this object's
    /// signals.
    void kill();
    /// The same, but first it gives the program its last input, and waits that long for it to quit.
    void dismiss(const QByteArray &lastInput, std::chrono::milliseconds grace);

signals:
    void started();
    void failedToStart(const QString &cause);
    void outputReceived(const QByteArray &bytes);
    void errorsReceived(const QByteArray &bytes);
    /// After a crash on Unix, `code` is the signal's number.
    void finished(int code, QProcess::ExitStatus status);

private:
    QProcess *m_process = nullptr;
    std::unique_ptr<ProcessTree> m_tree;
};

} // namespace support

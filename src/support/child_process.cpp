#include "support/child_process.h"

#include <QProcess>

#include <utility>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace support {

ChildProcess::~ChildProcess()
{
    kill();
}

void ChildProcess::start(const QString &program, const QStringList &arguments,
                         const QString &folder)
{
    kill();
    m_process = new QProcess(this);
    m_process->setStandardErrorFile(QProcess::nullDevice());
    m_process->setWorkingDirectory(folder);
#ifdef Q_OS_UNIX
    m_process->setChildProcessModifier([] {
        // It gets its own group, so that whatever it starts can be ended with it.
        setpgid(0, 0);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
#endif
    connect(m_process, &QProcess::started, this, [this] {
        m_group = m_process->processId();
        emit started();
    });
    connect(m_process, &QProcess::readyReadStandardOutput, this,
            [this] { emit outputReceived(m_process->readAllStandardOutput()); });
    connect(m_process, &QProcess::finished, this, &ChildProcess::finished);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit failedToStart(m_process->errorString());
    });
    m_process->start(program, arguments);
}

void ChildProcess::write(const QByteArray &bytes)
{
    m_process->write(bytes);
}

void ChildProcess::kill()
{
    QProcess *process = std::exchange(m_process, nullptr);
    if (!process)
        return;
    process->disconnect(this);
#ifdef Q_OS_UNIX
    if (m_group > 0)
        ::kill(static_cast<pid_t>(-std::exchange(m_group, 0)), SIGKILL);
#endif
    process->kill();
    process->waitForFinished(1000);
    process->deleteLater();
}

} // namespace support

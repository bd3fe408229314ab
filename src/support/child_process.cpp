#include "support/child_process.h"

#include <utility>

namespace support {

ChildProcess::~ChildProcess()
{
    kill();
}

void ChildProcess::start(const Command &command)
{
    kill();
    m_process = new QProcess(this);
    m_process->setWorkingDirectory(command.folder);
    if (command.environment)
        m_process->setProcessEnvironment(*command.environment);
    if (!command.reportsErrors)
        m_process->setStandardErrorFile(QProcess::nullDevice());
    m_tree = std::make_unique<ProcessTree>(*m_process, command.limits);

    connect(m_process, &QProcess::started, this, &ChildProcess::started);
    connect(m_process, &QProcess::readyReadStandardOutput, this,
            [this] { emit outputReceived(m_process->readAllStandardOutput()); });
    connect(m_process, &QProcess::readyReadStandardError, this,
            [this] { emit errorsReceived(m_process->readAllStandardError()); });
    connect(m_process, &QProcess::finished, this, &ChildProcess::finished);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit failedToStart(m_process->errorString());
    });
    m_process->start(command.program, command.arguments);
}

void ChildProcess::write(const QByteArray &bytes)
{
    m_process->write(bytes);
}

void ChildProcess::closeInput()
{
    m_process->closeWriteChannel();
}

void ChildProcess::dismiss(const QByteArray &lastInput, std::chrono::milliseconds grace)
{
    if (m_process && m_process->state() == QProcess::Running) {
        m_process->disconnect(this);
        m_process->write(lastInput);
        m_process->waitForFinished(static_cast<int>(grace.count()));
    }
    kill();
}

void ChildProcess::kill()
{
    QProcess *process = std::exchange(m_process, nullptr);
    if (!process)
        return;
    process->disconnect(this);
    m_tree.reset();
    process->kill();
    process->waitForFinished(1000);
    process->deleteLater();
}

} // namespace support

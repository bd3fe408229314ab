#pragma once

#include <QProcess>

#include <optional>

namespace support {

struct ResourceLimits
{
    qint64 memoryBytes = 0;
    /// Windows has no limit on the size of a file.
    qint64 fileBytes = 0;
};

/// Holds a process and all that it starts, and kills them when it is destroyed. It is a process
/// group on Unix, and a job object on Windows.
class ProcessTree
{
public:
    /// Requires a process that has not been started, and that outlives this object.
    ProcessTree(QProcess &process, std::optional<ResourceLimits> limits);
    ~ProcessTree();
    Q_DISABLE_COPY_MOVE(ProcessTree)

private:
    QMetaObject::Connection m_adoption;
#ifdef Q_OS_WIN
    Qt::HANDLE m_job;
    Q_PROCESS_INFORMATION *m_information = nullptr;
#else
    const QProcess &m_process;
    /// The group outlives a finished program for as long as any of its children run.
    qint64 m_group = 0;
#endif
};

} // namespace support

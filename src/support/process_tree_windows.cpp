#include "support/process_tree.h"

#include <qt_windows.h>

namespace support {

ProcessTree::ProcessTree(QProcess &process, std::optional<ResourceLimits> limits)
    : m_job(CreateJobObjectW(nullptr, nullptr))
{
    // Without the second flag, a crash would wait behind the system's error dialog.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION information{};
    information.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (limits) {
        information.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
        information.JobMemoryLimit = static_cast<SIZE_T>(limits->memoryBytes);
    }
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &information,
                            sizeof information);

    // The program starts suspended, so that it can start nothing before it is in the job.
    process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments *arguments) {
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        m_information = arguments->processInformation;
    });
    m_adoption = QObject::connect(&process, &QProcess::started, [this] {
        AssignProcessToJobObject(m_job, m_information->hProcess);
        ResumeThread(m_information->hThread);
    });
}

ProcessTree::~ProcessTree()
{
    QObject::disconnect(m_adoption);
    TerminateJobObject(m_job, 1);
    CloseHandle(m_job);
}

} // namespace support

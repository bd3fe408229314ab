#include "support/process_tree.h"

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace support {
namespace {

/// With no limit on the stack, an endless recursion would take all memory before it crashed.
constexpr qint64 stackBytes = 8 << 20;

void impose(const ResourceLimits &limits)
{
    const auto lower = [](auto resource, qint64 bytes) {
        const rlimit limit{static_cast<rlim_t>(bytes), static_cast<rlim_t>(bytes)};
        setrlimit(resource, &limit);
    };
    lower(RLIMIT_DATA, limits.memoryBytes);
    lower(RLIMIT_FSIZE, limits.fileBytes);
    lower(RLIMIT_STACK, stackBytes);
    lower(RLIMIT_CORE, 0);
    // Trivium ignores this signal, and a child would inherit that.
    std::signal(SIGXFSZ, SIG_DFL);
}

} // namespace

ProcessTree::ProcessTree(QProcess &process, std::optional<ResourceLimits> limits)
    : m_process(process)
{
    process.setChildProcessModifier([limits] {
        // A session is a group with no terminal, so the program cannot wait for the user's keys.
        setsid();
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        if (limits)
            impose(*limits);
    });
    m_adoption = QObject::connect(&process, &QProcess::started,
                                  [this, &process] { m_group = process.processId(); });
}

ProcessTree::~ProcessTree()
{
    QObject::disconnect(m_adoption);
    // The program may be running, and starting others, before its start has been signalled.
    if (const qint64 group = m_group > 0 ? m_group : m_process.processId(); group > 0)
        kill(static_cast<pid_t>(-group), SIGKILL);
}

} // namespace support

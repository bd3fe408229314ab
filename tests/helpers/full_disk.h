#pragma once

#include "support/file_writing.h"

#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#define SKIP_WITHOUT_FULL_DISK() support::surviveFileSizeLimit()
#else
#define SKIP_WITHOUT_FULL_DISK() QSKIP("This system has no limit on the size of files")
#endif

namespace helpers {

/// While it exists, no file of this process, or of one that it starts, grows past so many bytes.
class FullDisk
{
public:
    explicit FullDisk([[maybe_unused]] int bytes = 0)
    {
#ifdef Q_OS_UNIX
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{static_cast<rlim_t>(bytes), m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
#endif
    }

#ifdef Q_OS_UNIX
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
    }
#endif

    Q_DISABLE_COPY_MOVE(FullDisk)

private:
#ifdef Q_OS_UNIX
    rlimit m_before{};
#endif
};

/// Gives a test two rows, whose column `room` is what FullDisk takes.
inline void addFullDiskRows()
{
    QTest::addColumn<int>("room");
    QTest::newRow("at the first byte") << 0;
    QTest::newRow("in the middle") << 40;
}

} // namespace helpers

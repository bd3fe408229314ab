#include "support/file_writing.h"

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>

#include <csignal>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace support {
namespace {

WriteError writeAll(QFileDevice &file, const QByteArray &bytes)
{
    // QSaveFile::commit() does not notice that its own flush has failed.
    if (file.write(bytes) == bytes.size() && file.flush())
        return std::nullopt;
    return file.error() == QFile::ResourceError ? diskFullMessage() : file.errorString();
}

WriteError syncToDisk(const QFile &file)
{
#ifdef Q_OS_WIN
    const int result = _commit(file.handle());
#else
    const int result = fsync(file.handle());
#endif
    return result == 0 ? std::nullopt : WriteError(qt_error_string());
}

WriteError append(const QString &path, const QByteArray &bytes, bool syncs)
{
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered
                   | (syncs ? QIODevice::ExistingOnly : QIODevice::NotOpen)))
        return file.errorString();
    const qint64 sizeBefore = file.size();
    WriteError error = writeAll(file, bytes);
    if (!error && syncs)
        error = syncToDisk(file);
    if (error)
        file.resize(sizeBefore);
    return error;
}

} // namespace

WriteError writeFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return file.errorString();
    if (WriteError error = writeAll(file, bytes))
        return error;
    return file.commit() ? std::nullopt : WriteError(file.errorString());
}

WriteError appendToFile(const QString &path, const QByteArray &bytes)
{
    return append(path, bytes, false);
}

WriteError appendAndSync(const QString &path, const QByteArray &bytes)
{
    return append(path, bytes, true);
}

void surviveFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

QString diskFullMessage()
{
    return QCoreApplication::translate("support", "the disk is full");
}

} // namespace support

#include "support/file_writing.h"

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>

#include <csignal>

namespace support {
namespace {

WriteError writeAll(QFileDevice &file, const QByteArray &bytes)
{
    // QSaveFile::commit() does not notice that its own flush has failed.
    if (file.write(bytes) == bytes.size() && file.flush())
        return std::nullopt;
    return file.error() == QFile::ResourceError ? diskFullMessage() : file.errorString();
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
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered))
        return file.errorString();
    const qint64 sizeBefore = file.size();
    WriteError error = writeAll(file, bytes);
    if (error)
        file.resize(sizeBefore);
    return error;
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

#pragma once

#include <QDir>
#include <QFile>
#include <QTest>

/// Reference data is other people's work and lives outside the project, so tests that need it
/// start with this.
#define SKIP_WITHOUT_REFERENCE_DATA()                                                              \
    if (qEnvironmentVariableIsEmpty("TRIVIUM_REFERENCE_DATA"))                                     \
    QSKIP("TRIVIUM_REFERENCE_DATA is not set")

namespace helpers {

inline QString referencePath(const QString &name)
{
    return QDir(qEnvironmentVariable("TRIVIUM_REFERENCE_DATA")).filePath(name);
}

inline QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The rows of a tab-separated reference file, without its header.
inline QList<QStringList> referenceRows(const QString &name)
{
    QList<QStringList> rows;
    for (const QString &line :
         QString(contentOf(referencePath(name))).split('\n', Qt::SkipEmptyParts))
        rows.append(line.split('\t'));
    return rows.mid(1);
}

} // namespace helpers

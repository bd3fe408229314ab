#pragma once

#include "judge/listings.h"

#include <QDir>
#include <QTest>

namespace helpers {

inline const judge::Toolchain &tools()
{
    static const judge::Toolchain found = judge::Toolchain::find({});
    return found;
}

/// Our own listing, with a mistake put in. Each pair is a text that must be there, and what
/// replaces its first occurrence.
inline judge::Source altered(judge::Task task, judge::Language language, const QStringList &pairs)
{
    judge::Source source = listingFor(task, language);
    for (qsizetype index = 0; index < pairs.size(); index += 2) {
        const qsizetype at = source.text.indexOf(pairs[index]);
        if (at < 0)
            qFatal("the listing has no '%s'", qPrintable(pairs[index]));
        source.text.replace(at, pairs[index].size(), pairs[index + 1]);
    }
    return source;
}

inline QString writtenFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write '%s'", qPrintable(path));
    return path;
}

} // namespace helpers

/// Under Wine there is no compiler and no Python.
#define TRIVIUM_NEED_TOOL(language)                                                                \
    if (helpers::tools().toolFor(language).isEmpty())                                              \
    QSKIP("This computer cannot run the language.")

#pragma once

#include <QString>

namespace support {

/// Makes every kind of line ending LF.
QString withLineFeeds(QString text);

/// Reads UTF-16 or UTF-32 where the bytes show it; else UTF-8, the declared set, GB18030 or
/// Latin-1, whichever first fits. Declarations are often wrong, so UTF-8 comes before them.
/// Every kind of line ending becomes LF.
QString decodeText(const QByteArray &bytes, const QByteArray &declared = {});

/// Works like decodeText() but never tries UTF-16 or UTF-32, for bytes in which NUL is a separator.
QString decodeNarrowText(const QByteArray &bytes, const QByteArray &declared = {});

} // namespace support

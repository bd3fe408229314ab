#pragma once

#include <QString>

#include <optional>

namespace support {

/// Makes every kind of line ending LF.
QString withLineFeeds(QString text);

struct Decoded
{
    QString text;
    /// It is empty if the text is Unicode, or in the encoding that was declared.
    QByteArray assumedEncoding{};
};

/// Reads UTF-16 or UTF-32 where the bytes show it; else UTF-8, the declared set, GB18030 or
/// Latin-1, whichever first fits. Declarations are often wrong, so UTF-8 comes before them.
/// Every kind of line ending becomes LF.
Decoded decode(const QByteArray &bytes, const QByteArray &declared = {});
inline QString decodeText(const QByteArray &bytes)
{
    return decode(bytes).text;
}

/// Works like decode() but never tries UTF-16 or UTF-32, for bytes in which NUL is a separator.
Decoded decodeNarrow(const QByteArray &bytes, const QByteArray &declared = {});

/// Reads that encoding alone. It returns nothing if the name is unknown or the bytes do not fit.
std::optional<QString> decodeAs(const QByteArray &bytes, const QByteArray &name);

} // namespace support

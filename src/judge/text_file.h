#pragma once

#include <QString>

#include <variant>

class QIODevice;

namespace judge {

/// Says why a file was not read, in words for the user.
struct Refusal
{
    QString cause;
    /// The same in a word or two, for a table.
    QString brief = cause;
};

/// Decodes a program or its output. A file that is not text, or is over the limit, is refused.
std::variant<QString, Refusal> readText(QIODevice &openDevice, qint64 maxBytes);
std::variant<QString, Refusal> readTextFile(const QString &path, qint64 maxBytes);

Refusal tooLarge(qint64 maxBytes);

} // namespace judge

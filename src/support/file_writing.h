#pragma once

#include <QString>

#include <optional>

namespace support {

/// Why a file was not written, in words for the user. Empty if it was.
using WriteError = std::optional<QString>;

/// Replaces the file whole, or leaves it as it was.
[[nodiscard]] WriteError writeFile(const QString &path, const QByteArray &bytes);

/// Adds all of the bytes to the end of the file, or none of them.
[[nodiscard]] WriteError appendToFile(const QString &path, const QByteArray &bytes);

/// Makes a write past the process's limit on file size fail, where it would end the program.
void surviveFileSizeLimit();

QString diskFullMessage();

} // namespace support

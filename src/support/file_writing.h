#pragma once

#include <QString>

#include <optional>

namespace support {

/// Says why a file was not written, in words for the user. It is nullopt after a success.
using WriteError = std::optional<QString>;

/// Replaces the file whole, or leaves it as it was.
[[nodiscard]] WriteError writeFile(const QString &path, const QByteArray &bytes);

/// Adds all of the bytes to the end of the file, or none of them.
[[nodiscard]] WriteError appendToFile(const QString &path, const QByteArray &bytes);

/// The same for a file that exists. It returns only when the bytes are on the disk.
[[nodiscard]] WriteError appendAndSync(const QString &path, const QByteArray &bytes);

/// Makes a write past the process's file size limit fail with an error, instead of killing the
/// program.
void surviveFileSizeLimit();

QString diskFullMessage();

} // namespace support

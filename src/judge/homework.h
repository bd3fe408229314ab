#pragma once

#include "judge/text_file.h"

#include <QStringList>

namespace judge {

inline constexpr int maxHomeworkFiles = 500;

/// Lists the files in the folder and in the folders within it, by their relative paths, with "2"
/// before "10". It leaves out hidden files, and what a compiler or an editor made beside a source.
std::variant<QStringList, Refusal> listHomework(const QString &folder);

} // namespace judge

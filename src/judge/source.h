#pragma once

#include "judge/text_file.h"

#include <array>
#include <optional>

namespace judge {

enum class Language : std::uint8_t { C, Cpp, Python };

inline constexpr std::array<const char *, 3> languageNames{"C", "C++", "Python"};
inline constexpr qint64 maxSourceBytes = 256 << 10;

/// A student's whole program.
struct Source
{
    Language language = Language::Python;
    QString text{};

    bool operator==(const Source &) const = default;
};

QString suffixOf(Language language);
std::optional<Language> languageOfFile(const QString &path);
/// Names the language of pasted code, where a telltale line shows it.
std::optional<Language> languageOfCode(const QString &text);

std::variant<Source, Refusal> readSource(const QString &path);
/// Returns the program as a UTF-8 file. If Python's first lines declare an encoding, they then
/// declare UTF-8.
QByteArray toFile(const Source &source);

} // namespace judge

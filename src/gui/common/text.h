#pragma once

#include <QString>

#include <chrono>
#include <functional>

namespace gui {

/// Text that is translated whenever it is shown, so that it follows a change of language.
using LazyText = std::function<QString()>;

/// What was typed, trimmed, and with a Chinese keyboard's full-width forms made plain.
QString asTyped(const QString &text);

/// These group a number's decimal digits in threes, as in "1,048,575". In Chinese, only a
/// number of more than eight digits is grouped.
QString grouped(quint64 number);
QString grouped(const std::string &digits);

/// Writes a time such as "9:05", rounded up.
QString minutesAndSeconds(std::chrono::milliseconds time);

/// Writes the number in superscript digits, as in "⁶⁴".
QString superscript(int number);

} // namespace gui

#pragma once

#include <QString>

#include <functional>

namespace gui {

/// Words that are looked up whenever they are shown, so that they follow a change of language.
using LazyText = std::function<QString()>;

/// What was typed, trimmed, and with a Chinese keyboard's full-width forms made plain.
QString asTyped(const QString &text);

/// "1,048,575", from a number or from its decimal digits.
QString grouped(quint64 number);
QString grouped(const std::string &digits);

/// "⁶⁴".
QString superscript(int number);

} // namespace gui

#pragma once

#include <QString>

namespace support {

/// The text of a value from a library that uses no Qt, such as a kaprekar::Number.
template <typename Value>
QString textOf(const Value &value)
{
    return QString::fromStdString(value.toText());
}

} // namespace support

#pragma once

#include <QString>

namespace support {

/// Returns toText() as a QString, for a value from a library without Qt, such as a
/// kaprekar::Number.
template <typename Value>
QString textOf(const Value &value)
{
    return QString::fromStdString(value.toText());
}

} // namespace support

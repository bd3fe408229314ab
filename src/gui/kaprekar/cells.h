#pragma once

#include "kaprekar/number.h"

#include <QVariant>

namespace gui {

/// A number where a spreadsheet would show it digit for digit, and otherwise text.
QVariant cellFor(kaprekar::Count count);
QVariant cellFor(const kaprekar::Number &number);

} // namespace gui

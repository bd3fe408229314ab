#include "gui/kaprekar/cells.h"

#include "gui/kaprekar/kaprekar_words.h"

namespace gui {

QVariant cellFor(kaprekar::Count count)
{
    // Spreadsheets round numbers of twelve digits or more.
    if (count < kaprekar::power(10, 11))
        return static_cast<qlonglong>(count);
    return QString::fromStdString(kaprekar::toDecimal(count));
}

QVariant cellFor(const kaprekar::Number &number)
{
    const bool hasLeadingZero = number.width() > 1 && number.digits.front() == 0;
    return number.base == 10 && !hasLeadingZero ? cellFor(number.value()) : textOf(number);
}

} // namespace gui

#include "kaprekar/count.h"

namespace kaprekar {

std::string toDecimal(Count count)
{
    std::string text;
    do {
        text.insert(text.begin(), static_cast<char>('0' + count % 10));
        count /= 10;
    } while (count > 0);
    return text;
}

Count power(int base, int exponent)
{
    Count result = 1;
    for (int factor = 0; factor < exponent; ++factor)
        result *= base;
    return result;
}

} // namespace kaprekar

#pragma once

#include <string>

namespace kaprekar {

/// This type is wide enough to count the numbers of 30 digits in base 16.
__extension__ using Count = unsigned __int128;

std::string toDecimal(Count count);

Count power(int base, int exponent);

} // namespace kaprekar

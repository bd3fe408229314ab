#include "kaprekar/number.h"

#include <algorithm>
#include <set>

namespace kaprekar {
namespace {

int digitOf(char32_t symbol)
{
    if (symbol >= '0' && symbol <= '9')
        return static_cast<int>(symbol - '0');
    if (symbol >= 'A' && symbol <= 'F')
        return static_cast<int>(symbol - 'A') + 10;
    if (symbol >= 'a' && symbol <= 'f')
        return static_cast<int>(symbol - 'a') + 10;
    return maxBase;
}

} // namespace

Number Number::fromValue(Count value, int width, int base)
{
    Number number{std::vector<Digit>(width), base};
    for (int place = width - 1; place >= 0; --place) {
        number.digits[place] = static_cast<Digit>(value % base);
        value /= base;
    }
    return number;
}

Count Number::value() const
{
    Count total = 0;
    for (const Digit digit : digits)
        total = total * base + digit;
    return total;
}

std::string Number::toText() const
{
    std::string text;
    std::ranges::transform(digits, std::back_inserter(text), symbolOf);
    return text;
}

bool Number::isRepdigit() const
{
    return std::ranges::count(digits, digits.front()) == width();
}

bool Number::isDistinct() const
{
    return digits.front() != 0
           && std::set<Digit>(digits.begin(), digits.end()).size() == digits.size();
}

bool Number::operator<(const Number &other) const
{
    return std::ranges::lexicographical_compare(digits, other.digits);
}

std::variant<Number, ParseError> parseNumber(std::u32string_view text, int base)
{
    if (text.empty())
        return ParseError{ParseError::Kind::Empty};
    Number number{{}, base};
    for (const char32_t symbol : text) {
        if (digitOf(symbol) >= base)
            return ParseError{ParseError::Kind::NotADigit, number.width()};
        number.digits.push_back(static_cast<Digit>(digitOf(symbol)));
    }
    if (number.width() < minWidth)
        return ParseError{ParseError::Kind::TooShort};
    if (number.width() > maxWidth)
        return ParseError{ParseError::Kind::TooLong};
    return number;
}

} // namespace kaprekar

#pragma once

#include "kaprekar/count.h"

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

namespace kaprekar {

inline constexpr int minWidth = 2;
inline constexpr int maxWidth = 30;
inline constexpr int minBase = 2;
inline constexpr int maxBase = 16;

using Digit = std::uint8_t;

constexpr char symbolOf(int digit)
{
    return static_cast<char>(digit < 10 ? '0' + digit : 'A' + digit - 10);
}

/// A string of digits, most significant first. Leading zeros count towards its width.
struct Number
{
    std::vector<Digit> digits;
    int base = 10;

    static Number fromValue(Count value, int width, int base = 10);

    int width() const { return static_cast<int>(digits.size()); }
    Count value() const;
    std::string toText() const;

    bool isRepdigit() const;
    /// Tells whether the number has no leading zero and no repeated digit.
    bool isDistinct() const;

    bool operator==(const Number &) const = default;
    bool operator<(const Number &other) const;
};

struct ParseError
{
    enum class Kind : std::uint8_t { Empty, NotADigit, TooShort, TooLong };

    Kind kind = Kind::Empty;
    int index = 0; ///< For NotADigit, this is the offending character's index.
};

/// Reads minWidth to maxWidth digits, with letters of either case.
std::variant<Number, ParseError> parseNumber(std::u32string_view text, int base);

} // namespace kaprekar

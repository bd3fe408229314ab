#include "gobang/rules/point.h"

#include <cctype>
#include <charconv>

namespace gobang {

std::string toText(Move move)
{
    if (!move)
        return "pass";
    return std::string(1, static_cast<char>('a' + move->column))
        .append(std::to_string(move->row + 1));
}

std::optional<Point> parsePoint(std::string_view text)
{
    if (text.size() < 2)
        return std::nullopt;
    const int letter = std::tolower(static_cast<unsigned char>(text.front()));
    const char *end = text.data() + text.size();
    unsigned short number = 0;
    const auto parsed = std::from_chars(text.data() + 1, end, number);
    if (letter < 'a' || letter > 'z' || parsed.ec != std::errc{} || parsed.ptr != end)
        return std::nullopt;
    return Point{letter - 'a', number - 1};
}

} // namespace gobang

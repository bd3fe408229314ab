#pragma once

#include "gobang/rules.h"

#include <algorithm>

namespace gobang {

/// The words for an enum's values, in their order, as commands and messages spell them.
template <typename Enum, std::size_t count>
struct Names
{
    std::array<const char *, count> words;

    const char *of(Enum value) const { return words[static_cast<std::size_t>(value)]; }

    std::optional<Enum> parse(std::string_view word) const
    {
        const auto found = std::find(words.begin(), words.end(), word);
        if (found == words.end())
            return std::nullopt;
        return static_cast<Enum>(found - words.begin());
    }
};

inline constexpr Names<Colour, 2> colourNames{{"black", "white"}};
inline constexpr Names<Rule, 3> ruleNames{{"freestyle", "standard", "renju"}};

} // namespace gobang

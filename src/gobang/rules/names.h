#pragma once

#include "gobang/rules/rules.h"

#include <string_view>

namespace gobang {

/// The words for an enum's values, as commands, messages and files spell them. The enum's values
/// count up from 0.
template <typename Enum>
class Names
{
public:
    /// `spell` is a switch with no default, so that a value with no word does not compile. Past the
    /// last value it returns "".
    constexpr explicit Names(const char *(*spell)(Enum)) : m_spell(spell) {}

    const char *of(Enum value) const { return m_spell(value); }

    std::optional<Enum> parse(std::string_view word) const
    {
        for (int index = 0; *at(index); ++index) {
            if (word == at(index))
                return static_cast<Enum>(index);
        }
        return std::nullopt;
    }

    /// Returns every word, in the order of the values.
    template <typename List>
    List all() const
    {
        List words;
        for (int index = 0; *at(index); ++index)
            words.push_back(at(index));
        return words;
    }

private:
    const char *at(int index) const { return of(static_cast<Enum>(index)); }

    const char *(*m_spell)(Enum);
};

inline constexpr Names<Colour> colourNames([](Colour colour) {
    switch (colour) {
    case Colour::Black: return "black";
    case Colour::White: return "white";
    }
    return "";
});

inline constexpr Names<Rule> ruleNames([](Rule rule) {
    switch (rule) {
    case Rule::Freestyle: return "freestyle";
    case Rule::Standard: return "standard";
    case Rule::Renju: return "renju";
    }
    return "";
});

} // namespace gobang

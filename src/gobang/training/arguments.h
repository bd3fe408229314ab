#pragma once

#include <charconv>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

namespace training {

/// Parses pairs of `--name value`. Training uses no Qt, so that it runs on any machine with a
/// compiler. Every function throws std::runtime_error on bad input.
class Arguments
{
public:
    /// `synopsis` names the options that are allowed.
    Arguments(std::span<const std::string> words, std::string_view synopsis)
    {
        for (; !words.empty(); words = words.subspan(2)) {
            if (!words[0].starts_with("--") || synopsis.find(words[0] + ' ') == std::string::npos)
                throw std::runtime_error("unexpected argument " + words[0]);
            if (words.size() < 2)
                throw std::runtime_error(words[0] + " needs a value");
            m_values[words[0].substr(2)] = words[1];
        }
    }

    bool has(const std::string &name) const { return m_values.contains(name); }

    /// Without a fallback, the option is required.
    std::string text(const std::string &name, const std::optional<std::string> &fallback = {}) const
    {
        if (!has(name) && !fallback)
            throw std::runtime_error("--" + name + " is missing");
        return has(name) ? m_values.at(name) : *fallback;
    }

    int count(const std::string &name, std::optional<int> fallback = {}) const
    {
        if (!has(name) && fallback)
            return *fallback;
        const std::string digits = text(name);
        int value = 0;
        const char *end = digits.data() + digits.size();
        if (std::from_chars(digits.data(), end, value).ptr != end || value < 1)
            throw std::runtime_error("--" + name + " must be a whole number above 0");
        return value;
    }

private:
    std::map<std::string, std::string> m_values;
};

} // namespace training

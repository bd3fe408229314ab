#pragma once

#include "kaprekar/number.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace kaprekar {

enum class Population : std::uint8_t {
    All,      ///< Every string of digits.
    Distinct, ///< No leading zero and no digit twice.
};

struct Question
{
    int width = 3;
    int base = 10;
    Population population = Population::All;

    bool operator==(const Question &) const = default;
};

/// Some of the numbers counted, and one of them.
struct Share
{
    Count count = 0;
    std::optional<Number> example;
};

struct Attractor
{
    std::vector<Number> cycle; ///< From its smallest member.
    Share basin;
};

struct Census
{
    /// At index k, the numbers that first are in a cycle after k steps.
    std::vector<Share> histogram;
    /// Those that some counted number reaches, by smallest member.
    std::vector<Attractor> attractors;

    Count total() const;
};

/// A census keeps 12 bytes for each class of numbers.
inline constexpr std::uint32_t maxClasses = 10'000'000;

/// How many classes the question needs; only Population::All needs any.
std::uint32_t classCount(const Question &question);
/// The greatest width within maxClasses.
int maxCensusWidth(int base);

struct CensusOptions
{
    int threads = 0; ///< 0 for all cores.
    std::stop_token stop{};
    /// Gets a percentage, on any of the threads.
    std::function<void(int)> progress{};
};

/// Exact counts, or nothing if it was stopped. Requires a question within maxClasses.
std::optional<Census> takeCensus(const Question &question, const CensusOptions &options = {});

} // namespace kaprekar

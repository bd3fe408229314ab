#pragma once

#include "kaprekar/number.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace kaprekar {

enum class Population : std::uint8_t {
    All,      ///< Every string of digits is counted.
    Distinct, ///< Only numbers with no leading zero and no repeated digit are counted.
};

struct Question
{
    int width = 3;
    int base = 10;
    Population population = Population::All;

    bool operator==(const Question &) const = default;
};

/// The size of a group of numbers, and an example from it.
struct Share
{
    Count count = 0;
    std::optional<Number> example;
};

struct Attractor
{
    std::vector<Number> cycle; ///< It starts at its smallest member.
    Share basin;
};

struct Census
{
    /// Index k holds the numbers that enter a cycle after exactly k steps.
    std::vector<Share> histogram;
    /// These are the cycles that some counted number reaches, sorted by their smallest members.
    std::vector<Attractor> attractors;

    Count total() const;
};

/// This limits the memory: a census keeps 12 bytes for each class of numbers (see ClassSpace).
inline constexpr std::uint32_t maxClasses = 10'000'000;

/// Returns how many classes the question needs. Only Population::All needs any.
std::uint32_t classCount(const Question &question);
/// Returns the greatest width that stays within maxClasses.
int maxCensusWidth(int base);

struct CensusOptions
{
    int threads = 0; ///< With 0, all cores are used.
    std::stop_token stop{};
    /// It is called with the percentage done, on any of the threads.
    std::function<void(int)> progress{};
};

/// Returns exact counts, or nullopt if it was stopped. Requires a question within maxClasses.
std::optional<Census> takeCensus(const Question &question, const CensusOptions &options = {});

} // namespace kaprekar

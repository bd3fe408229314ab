#pragma once

#include "kaprekar/number.h"

namespace kaprekar {

/// The largest arrangement of a number's digits less the smallest, all of the same width.
struct Step
{
    Number high;
    Number low;
    Number difference;

    /// Whether the column at that index borrows from the one to its left.
    std::vector<bool> borrows;
};

Step stepFrom(const Number &number);

enum class LeadingZeros : std::uint8_t { Keep, Drop };

/// A number's way into a cycle. A black hole is a cycle of one.
struct Trace
{
    /// The start, then each step's result; the last is the first member of the cycle to appear.
    std::vector<Number> path;
    std::vector<Step> steps;
    /// In order, from its smallest member.
    std::vector<Number> cycle;

    int stepCount() const { return static_cast<int>(steps.size()); }
};

Trace trace(const Number &start, LeadingZeros zeros = LeadingZeros::Keep);

/// How many numbers of that width, without a leading zero, end at zero. It tries each of them.
int countFallingToZero(int width, LeadingZeros zeros);

} // namespace kaprekar

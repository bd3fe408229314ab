#pragma once

#include "kaprekar/number.h"

namespace kaprekar {

/// One step of the routine: the largest arrangement of the digits minus the smallest, all of the
/// same width.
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

/// A number's path into a cycle. A black hole, such as 6174, is a cycle of length one.
struct Trace
{
    /// It holds the start and then each step's result, up to the first member of the cycle.
    std::vector<Number> path;
    std::vector<Step> steps;
    /// The cycle is in order, starting at its smallest member.
    std::vector<Number> cycle;

    int stepCount() const { return static_cast<int>(steps.size()); }
};

Trace trace(const Number &start, LeadingZeros zeros = LeadingZeros::Keep);

/// Counts the numbers of that width, without a leading zero, that end at zero. It tries every one,
/// so the width must be small.
int countFallingToZero(int width, LeadingZeros zeros);

} // namespace kaprekar

#pragma once

#include "kaprekar/number.h"

#include <random>

namespace kaprekar {

/// Returns a number with no leading zero and at least two different digits.
Number randomNumber(int width, int base, std::mt19937 &generator);

/// Index k holds decimal numbers of width 3 or 4 that reach the black hole (495 or 6174) in exactly
/// k steps. None has a leading zero, and no two have the same digits, which would make them the
/// same exercise.
std::vector<std::vector<Number>> exercisesBySteps(int width, std::mt19937 &generator);

} // namespace kaprekar

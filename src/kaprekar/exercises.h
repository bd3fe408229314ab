#pragma once

#include "kaprekar/routine.h"

#include <random>

namespace kaprekar {

/// Returns a number with no leading zero and at least two different digits.
Number randomNumber(int width, int base, std::mt19937 &generator);

struct Exercise
{
    enum class Kind : std::uint8_t {
        Follow,    ///< Follow the number into the black hole.
        FindSlip,  ///< Its first subtraction is printed with a slip, to be put right.
        Backwards, ///< Its first difference is printed, and any number that gives it is wanted.
    };

    Kind kind = Kind::Follow;
    Number number;

    bool operator==(const Exercise &) const = default;
};

/// Returns the most steps that a decimal number of width 3 or 4 takes to its black hole.
constexpr int maxSteps(int width)
{
    return width == 3 ? 6 : 7;
}

/// Draws up to `count` exercises of width 3 or 4. With `steps` at 0 they differ in kind and length;
/// otherwise each follows a number for exactly that many steps. No two have the same digits, and
/// none has a leading zero.
///
/// Printed sheets carry their seed, so the result must stay the same in every version.
std::vector<Exercise> drawExercises(int width, int steps, int count, std::uint32_t seed);

/// Returns the step's difference as a pupil writes it who forgets the leftmost loan.
Number differenceWithSlip(const Step &step);

} // namespace kaprekar

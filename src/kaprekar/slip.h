#pragma once

#include "kaprekar/routine.h"

#include <optional>

namespace kaprekar {

/// Why a pupil may have written a wrong digit in a column of a subtraction.
enum class Slip : std::uint8_t {
    SmallerFromLarger, ///< The column was turned round, where it should have borrowed.
    ForgotLoan,        ///< The top digit had lent one already.
    Other,
};

/// Returns nothing if the digit is right. Columns are counted from the left.
std::optional<Slip> slipIn(const Step &step, int column, Digit written);

/// Tells whether the top digit of that column has lent one to its right.
bool hasLent(const Step &step, int column);

} // namespace kaprekar

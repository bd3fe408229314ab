#include "kaprekar/slip.h"

namespace kaprekar {

std::optional<Slip> slipIn(const Step &step, int column, Digit written)
{
    const int right = step.difference.digits[column];
    if (written == right)
        return std::nullopt;
    if (hasLent(step, column) && written == (right + 1) % step.high.base)
        return Slip::ForgotLoan;
    if (step.borrows[column] && written == step.low.digits[column] - step.high.digits[column])
        return Slip::SmallerFromLarger;
    return Slip::Other;
}

bool hasLent(const Step &step, int column)
{
    return column + 1 < step.high.width() && step.borrows[column + 1];
}

} // namespace kaprekar

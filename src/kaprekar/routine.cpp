#include "kaprekar/routine.h"

#include <algorithm>
#include <map>

namespace kaprekar {
namespace {

Number withoutLeadingZeros(Number number)
{
    const auto last = number.digits.end() - 1;
    number.digits.erase(
        number.digits.begin(),
        std::find_if(number.digits.begin(), last, [](Digit digit) { return digit != 0; }));
    return number;
}

} // namespace

Step stepFrom(const Number &number)
{
    Step step{number, number, number, std::vector<bool>(number.digits.size())};
    std::ranges::sort(step.high.digits, std::greater{});
    std::ranges::sort(step.low.digits);
    int lent = 0;
    for (int column = number.width() - 1; column >= 0; --column) {
        const int digit = step.high.digits[column] - lent - step.low.digits[column];
        lent = digit < 0 ? 1 : 0;
        step.borrows[column] = digit < 0;
        step.difference.digits[column] = static_cast<Digit>(digit + lent * number.base);
    }
    return step;
}

Trace trace(const Number &start, LeadingZeros zeros)
{
    Trace result;
    std::map<Number, int> seenAt;
    Number number = start;
    while (seenAt.emplace(number, result.stepCount()).second) {
        result.path.push_back(number);
        result.steps.push_back(stepFrom(number));
        number = result.steps.back().difference;
        if (zeros == LeadingZeros::Drop)
            number = withoutLeadingZeros(number);
    }

    const int entry = seenAt[number];
    result.cycle.assign(result.path.begin() + entry, result.path.end());
    std::rotate(result.cycle.begin(), std::min_element(result.cycle.begin(), result.cycle.end()),
                result.cycle.end());
    result.path.resize(entry + 1);
    result.steps.resize(entry);
    return result;
}

int countFallingToZero(int width, LeadingZeros zeros)
{
    int count = 0;
    for (Count value = power(10, width - 1); value < power(10, width); ++value)
        count += trace(Number::fromValue(value, width), zeros).cycle.front().value() == 0 ? 1 : 0;
    return count;
}

} // namespace kaprekar

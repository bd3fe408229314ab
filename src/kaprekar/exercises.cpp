#include "kaprekar/exercises.h"

#include "kaprekar/routine.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace kaprekar {

Number randomNumber(int width, int base, std::mt19937 &generator)
{
    std::uniform_int_distribution<int> anyDigit(0, base - 1);
    Number number{std::vector<Digit>(width), base};
    while (number.digits.front() == 0 || number.isRepdigit())
        std::ranges::generate(number.digits, [&] { return anyDigit(generator); });
    return number;
}

std::vector<std::vector<Number>> exercisesBySteps(int width, std::mt19937 &generator)
{
    const auto smallest = static_cast<int>(power(10, width - 1));
    std::vector<int> values(9 * smallest);
    std::iota(values.begin(), values.end(), smallest);
    std::ranges::shuffle(values, generator);

    std::vector<std::vector<Number>> exercises;
    std::set<Number> usedDigits;
    for (const int value : values) {
        const Number number = Number::fromValue(value, width);
        const Step first = stepFrom(number);
        if (number.isRepdigit() || first.difference == number
            || !usedDigits.insert(first.high).second)
            continue;
        const std::size_t steps = trace(number).steps.size();
        exercises.resize(std::max(exercises.size(), steps + 1));
        exercises[steps].push_back(number);
    }
    return exercises;
}

} // namespace kaprekar

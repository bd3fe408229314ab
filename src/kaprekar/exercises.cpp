#include "kaprekar/exercises.h"

#include "kaprekar/slip.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace kaprekar {
namespace {

/// Index k holds, in random order, the numbers that reach the black hole in exactly k steps.
std::vector<std::vector<Number>> numbersBySteps(int width, std::uint32_t seed)
{
    const auto smallest = static_cast<int>(power(10, width - 1));
    std::vector<int> values(9 * smallest);
    std::iota(values.begin(), values.end(), smallest);
    // std::shuffle differs between libraries.
    std::mt19937 generator(seed);
    for (std::size_t size = values.size(); size > 1; --size)
        std::swap(values[size - 1], values[generator() % size]);

    std::vector<std::vector<Number>> numbers(maxSteps(width) + 1);
    std::set<Number> usedDigits;
    for (const int value : values) {
        const Number number = Number::fromValue(value, width);
        const Step first = stepFrom(number);
        if (!number.isRepdigit() && first.difference != number
            && usedDigits.insert(first.high).second)
            numbers[trace(number).steps.size()].push_back(number);
    }
    return numbers;
}

} // namespace

Number randomNumber(int width, int base, std::mt19937 &generator)
{
    std::uniform_int_distribution<int> anyDigit(0, base - 1);
    Number number{std::vector<Digit>(width), base};
    while (number.digits.front() == 0 || number.isRepdigit())
        std::ranges::generate(number.digits, [&] { return anyDigit(generator); });
    return number;
}

std::vector<Exercise> drawExercises(int width, int steps, int count, std::uint32_t seed)
{
    using enum Exercise::Kind;
    // Long paths all end alike, so a mixed sheet has short ones and other kinds between them.
    constexpr std::array<std::pair<Exercise::Kind, int>, 8> mixture{{{Follow, 2},
                                                                     {Follow, 1},
                                                                     {Follow, 3},
                                                                     {FindSlip, 4},
                                                                     {Follow, 4},
                                                                     {Backwards, 3},
                                                                     {FindSlip, 5},
                                                                     {Backwards, 5}}};

    std::vector<std::vector<Number>> numbers = numbersBySteps(width, seed);
    std::vector<Exercise> exercises;
    for (int index = 0; index < count; ++index) {
        const auto [kind, length] =
            steps > 0 ? std::pair(Follow, steps) : mixture[index % mixture.size()];
        if (numbers[length].empty())
            break;
        exercises.push_back({kind, numbers[length].front()});
        numbers[length].erase(numbers[length].begin());
    }
    return exercises;
}

Number differenceWithSlip(const Step &step)
{
    Number wrong = step.difference;
    for (int column = 0; column < wrong.width(); ++column) {
        if (hasLent(step, column)) {
            wrong.digits[column] = static_cast<Digit>((wrong.digits[column] + 1) % wrong.base);
            break;
        }
    }
    return wrong;
}

} // namespace kaprekar

#include "kaprekar/program.h"

#include "kaprekar/number.h"

#include <algorithm>
#include <array>

namespace kaprekar::program {
namespace {

constexpr int blackHole = 495;

/// Runs the lines that split n and sort its digits, calling `ran` after each.
template <typename Callback>
void splitAndSort(Snapshot &now, const Version &version, Callback ran)
{
    now.a = now.n / 100;
    now.b = now.n / 10 % 10;
    now.c = now.n % 10;
    ran(Line::Split);

    const auto order = [&](Line line, int &left, int &right) {
        if (line == version.omitted && !version.usesLibrarySort)
            return;
        if (left > right)
            std::swap(left, right);
        if (!version.usesLibrarySort)
            ran(line);
    };
    order(Line::FirstSwap, *now.a, *now.b);
    order(Line::SecondSwap, *now.b, *now.c);
    order(Line::ThirdSwap, *now.a, *now.b);
    if (version.usesLibrarySort)
        ran(Line::Sort);
}

} // namespace

Run run(int number, const Version &version)
{
    Run result;
    Snapshot now{.n = number};
    const auto ran = [&](Line line) {
        now.line = line;
        result.snapshots.push_back(now);
    };

    ran(Line::Read);
    for (;;) {
        now = {.n = now.n, .steps = now.steps};
        ran(Line::Test);
        const bool repeats = std::ranges::count(result.values, now.n) > 0;
        result.values.push_back(now.n);
        if (repeats)
            return result;
        if (now.n == blackHole)
            break;

        splitAndSort(now, version, ran);
        now.high = *now.c * 100 + *now.b * 10 + *now.a;
        ran(Line::High);
        now.low = *now.a * 100 + *now.b * 10 + *now.c;
        ran(Line::Low);
        now.n = *now.high - *now.low;
        if (now.n < 0 && !result.firstNegative)
            result.firstNegative = now.n;
        ran(Line::Subtract);
        ++now.steps;
        ran(Line::CountStep);
    }
    ran(Line::Print);
    result.printed = now.steps;
    return result;
}

Verdict verdictOn(int number, const Version &version)
{
    const Run tried = run(number, version);
    if (tried.firstNegative)
        return Verdict::Negative;
    if (!tried.printed)
        return Verdict::Endless;
    return tried.printed == run(number, {}).printed ? Verdict::Right : Verdict::WrongCount;
}

std::vector<int> validInputs()
{
    std::vector<int> numbers;
    for (int number = 100; number <= 999; ++number) {
        if (Number::fromValue(number, 3).isDistinct())
            numbers.push_back(number);
    }
    return numbers;
}

std::vector<int> wronglySorted(const Version &version)
{
    std::vector<int> numbers = validInputs();
    std::erase_if(numbers, [&](int number) {
        Snapshot now{.n = number};
        splitAndSort(now, version, [](Line) {});
        return now.a <= now.b && now.b <= now.c;
    });
    return numbers;
}

std::optional<int> exampleOf(Verdict verdict, const Version &version)
{
    const std::vector<int> numbers = wronglySorted(version);
    std::optional<int> lastResort;
    for (const int number : numbers) {
        if (verdictOn(number, version) == verdict)
            return number;
        if (verdict == Verdict::Endless && !run(number, version).printed)
            lastResort = number;
    }
    return lastResort;
}

} // namespace kaprekar::program

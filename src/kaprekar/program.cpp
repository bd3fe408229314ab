#include "kaprekar/program.h"

#include "kaprekar/filled_program.h"
#include "kaprekar/number.h"

#include <algorithm>

namespace kaprekar::program {
namespace {

filled::Filling fillingOf(const Version &version)
{
    filled::Filling filling = filled::rightFilling();
    for (const filled::Blank swap : {filled::FirstSwap, filled::SecondSwap, filled::ThirdSwap}) {
        if (!version.usesLibrarySort && version.omitted == filled::lineOf(swap))
            filling[swap] = filled::choiceNamed(swap, "false");
    }
    return filling;
}

} // namespace

Run run(int number, const Version &version)
{
    Run result = filled::run(number, fillingOf(version));
    std::erase_if(result.snapshots, [&version](const Snapshot &each) {
        return version.usesLibrarySort
                   ? each.line == Line::FirstSwap || each.line == Line::SecondSwap
                   : each.line == version.omitted;
    });
    for (Snapshot &each : result.snapshots) {
        if (version.usesLibrarySort && each.line == Line::ThirdSwap)
            each.line = Line::Sort;
    }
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
        // The loop is made to run once even for 495.
        filled::Filling filling = fillingOf(version);
        filling[filled::Condition] = filled::choiceNamed(filled::Condition, "n>0");
        const Run tried = filled::run(number, filling);
        const Snapshot &sorted = *std::ranges::find(tried.snapshots, Line::High, &Snapshot::line);
        return sorted.a <= sorted.b && sorted.b <= sorted.c;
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

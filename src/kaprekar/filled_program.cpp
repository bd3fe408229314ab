#include "kaprekar/filled_program.h"

#include <algorithm>
#include <cstdlib>

namespace kaprekar::filled {
namespace {

using program::Line;

// What a choice does is looked up by the same index as its word.
constexpr std::array starts{"0", "1"};
constexpr std::array conditions{"n==495", "n!=495", "n<495", "n>0"};
constexpr std::array digits{"n%10", "n%100", "n/10", "n/10%10", "n/100"};
constexpr std::array swaps{"a>b", "b>c", "a>c", "false"};
constexpr std::array counts{"steps=1", "steps+=1", "steps+=2"};

class Machine
{
public:
    Machine(int number, const Filling &filling) : m_filling(filling), m_now{.n = number} {}

    program::Run run() &&
    {
        m_now.steps = m_filling[Start].value_or(0);
        if (ran(Line::Read)) {
            while (test() && split() && sort() && subtract()) {
            }
        }
        return std::move(m_run);
    }

private:
    /// Records the line, and returns whether it could run. The other functions return whether the
    /// run goes on.
    bool ran(Line line)
    {
        m_now.line = line;
        m_run.snapshots.push_back(m_now);
        for (int blank = 0; blank < std::ssize(m_filling); ++blank)
            m_run.isAtBlank = m_run.isAtBlank || (lineOf(blank) == line && !m_filling[blank]);
        return !m_run.isAtBlank;
    }

    bool test()
    {
        const int n = m_now.n;
        m_now = {.n = n, .steps = m_now.steps};
        const bool repeats = std::ranges::count(m_run.values, n) > 0;
        m_run.values.push_back(n);
        if (!ran(Line::Test) || repeats || std::abs(n) > largestValue)
            return false;
        if (std::array{n == 495, n != 495, n < 495, 0 < n}[m_filling[Condition].value()])
            return true;
        ran(Line::Print);
        m_run.printed = m_now.steps;
        return false;
    }

    bool split()
    {
        const auto digit = [this, n = m_now.n](Blank blank) -> std::optional<int> {
            if (const auto choice = m_filling[blank])
                return std::array{n % 10, n % 100, n / 10, n / 10 % 10, n / 100}[*choice];
            return std::nullopt;
        };
        m_now.a = digit(Hundreds);
        m_now.b = digit(Tens);
        m_now.c = digit(Ones);
        return ran(Line::Split);
    }

    bool sort()
    {
        const std::array lefts{&m_now.a, &m_now.b, &m_now.a, &m_now.a};
        const std::array rights{&m_now.b, &m_now.c, &m_now.c, &m_now.a};
        return std::ranges::all_of(std::array{FirstSwap, SecondSwap, ThirdSwap}, [&](Blank blank) {
            if (const auto choice = m_filling[blank]; choice && *lefts[*choice] > *rights[*choice])
                std::swap(*lefts[*choice], *rights[*choice]);
            return ran(lineOf(blank));
        });
    }

    bool subtract()
    {
        m_now.high = *m_now.c * 100 + *m_now.b * 10 + *m_now.a;
        ran(Line::High);
        m_now.low = *m_now.a * 100 + *m_now.b * 10 + *m_now.c;
        ran(Line::Low);
        m_now.n = *m_now.high - *m_now.low;
        if (m_now.n < 0 && !m_run.firstNegative)
            m_run.firstNegative = m_now.n;
        ran(Line::Subtract);
        if (const auto choice = m_filling[Count])
            m_now.steps = std::array{1, m_now.steps + 1, m_now.steps + 2}[*choice];
        return ran(Line::CountStep);
    }

    const Filling &m_filling;
    program::Snapshot m_now;
    program::Run m_run;
};

} // namespace

std::span<const char *const> choicesFor(int blank)
{
    switch (blank) {
    case Start: return starts;
    case Condition: return conditions;
    case Hundreds:
    case Tens:
    case Ones: return digits;
    case Count: return counts;
    default: return swaps;
    }
}

std::optional<int> choiceNamed(int blank, std::string_view word)
{
    const auto choices = choicesFor(blank);
    const auto found = std::ranges::find(choices, word);
    return found == choices.end() ? std::nullopt
                                  : std::optional(static_cast<int>(found - choices.begin()));
}

Line lineOf(int blank)
{
    return std::array{Line::Read,       Line::Test,      Line::Split,
                      Line::Split,      Line::Split,     Line::FirstSwap,
                      Line::SecondSwap, Line::ThirdSwap, Line::CountStep}[blank];
}

Filling rightFilling()
{
    return {0, 1, 4, 3, 0, 0, 1, 0, 1};
}

program::Run run(int number, const Filling &filling)
{
    return Machine(number, filling).run();
}

std::optional<Blank> suspectIn(const program::Run &run, const Filling &filling)
{
    for (const Blank blank : {Start, Condition}) {
        if (filling[blank] != rightFilling()[blank])
            return blank;
    }
    for (const program::Snapshot &at : run.snapshots) {
        if (at.line != Line::High)
            continue;
        const std::array found{at.a, at.b, at.c};
        if (!std::ranges::is_permutation(
                found, std::array<std::optional<int>, 3>{at.n / 100, at.n / 10 % 10, at.n % 10}))
            return Hundreds;
        if (!std::ranges::is_sorted(found))
            return FirstSwap;
    }
    return filling[Count] == rightFilling()[Count] ? std::nullopt : std::optional(Count);
}

std::vector<int> failingInputs(const Filling &filling)
{
    std::vector<int> numbers = program::validInputs();
    std::erase_if(numbers, [&](int number) {
        return run(number, filling).printed == run(number, rightFilling()).printed;
    });
    return numbers;
}

} // namespace kaprekar::filled

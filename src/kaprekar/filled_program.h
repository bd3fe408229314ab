#pragma once

#include "kaprekar/program.h"

#include <array>
#include <span>
#include <string_view>

/// The program that counts the steps to 495, with blanks that a class fills in:
///
///     steps = Start
///     while Condition:
///         a, b, c = Hundreds, Tens, Ones
///         if FirstSwap: swap the two; and so for SecondSwap and ThirdSwap
///         n = (c*100 + b*10 + a) - (a*100 + b*10 + c)
///         Count
namespace kaprekar::filled {

enum Blank : std::uint8_t {
    Start,
    Condition,
    Hundreds,
    Tens,
    Ones,
    FirstSwap,
    SecondSwap,
    ThirdSwap,
    Count,
};

/// Each blank holds an index into its choicesFor(), or nothing yet.
using Filling = std::array<std::optional<int>, Count + 1>;

/// Returns what may stand in a blank, as lesson files spell it.
std::span<const char *const> choicesFor(int blank);
std::optional<int> choiceNamed(int blank, std::string_view word);
program::Line lineOf(int blank);
Filling rightFilling();

/// A run stops when n grows past this, long before an int would overflow.
inline constexpr int largestValue = 999'999;

/// Runs the program exactly as written, as C++ would. It requires a number from 0 to 999.
program::Run run(int number, const Filling &filling);

/// Returns the first blank whose line does not do its job in the run. Any of the swaps is
/// reported as the first.
std::optional<Blank> suspectIn(const program::Run &run, const Filling &filling);

/// Returns the exercise's inputs for which it does not print the right count.
std::vector<int> failingInputs(const Filling &filling);

} // namespace kaprekar::filled

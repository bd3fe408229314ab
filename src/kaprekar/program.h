#pragma once

#include <cstdint>
#include <optional>
#include <vector>

/// Simulates, as C++ would run it, the solution to a programming exercise: count the steps that
/// take a three-digit number to 495. The interface calls this exercise "the exam".
namespace kaprekar::program {

enum class Line : std::uint8_t {
    Read,
    Test,
    Split,
    Sort, ///< Only the version that uses the library's sort has this line.
    FirstSwap,
    SecondSwap,
    ThirdSwap,
    High,
    Low,
    Subtract,
    CountStep,
    Print,
};

struct Version
{
    bool usesLibrarySort = true;
    /// This names one of the three swaps to leave out, as a deliberate bug.
    std::optional<Line> omitted{};

    bool operator==(const Version &) const = default;
};

/// The variables after a line has run. Those not yet declared are empty.
struct Snapshot
{
    Line line = Line::Read;
    int n = 0;
    int steps = 0;
    std::optional<int> a{};
    std::optional<int> b{};
    std::optional<int> c{};
    std::optional<int> high{};
    std::optional<int> low{};
};

enum class Verdict : std::uint8_t { Right, WrongCount, Negative, Endless };

struct Run
{
    /// They run up to the output or, in an endless loop, until n repeats a value.
    std::vector<Snapshot> snapshots;
    /// These are the successive values of n.
    std::vector<int> values;
    std::optional<int> printed; ///< It is empty if the loop never ends.
    std::optional<int> firstNegative;
    /// The last line could not run, since the class has not filled it in.
    bool isAtBlank = false;
};

/// Requires a number from 0 to 999.
Run run(int number, const Version &version);

/// If n ever goes negative, the verdict is Negative, even if a wrong count or an endless loop
/// follows.
Verdict verdictOn(int number, const Version &version);

/// Returns the exercise's valid inputs: the three-digit numbers with distinct digits.
std::vector<int> validInputs();

/// Returns the valid inputs whose own digits this version fails to sort.
std::vector<int> wronglySorted(const Version &version);

/// Returns a wrongly sorted input with that verdict. For Endless it falls back on a loop that
/// passes through negative numbers, if there is no other.
std::optional<int> exampleOf(Verdict verdict, const Version &version);

} // namespace kaprekar::program

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

/// The exam's program, which counts a three-digit number's steps to 495, run as C++ would run it.
namespace kaprekar::program {

enum class Line : std::uint8_t {
    Read,
    Test,
    Split,
    Sort, ///< In the version with the library's sort.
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
    /// One of the three swaps, to leave out.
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
    /// Up to the output, or to the first test of a value that n has had before.
    std::vector<Snapshot> snapshots;
    /// The values of n in turn.
    std::vector<int> values;
    std::optional<int> printed; ///< Nothing if the loop never ends.
    std::optional<int> firstNegative;
};

/// Requires a number from 0 to 999.
Run run(int number, const Version &version);

/// A negative number is named before what follows from it.
Verdict verdictOn(int number, const Version &version);

/// The three-digit numbers with distinct digits.
std::vector<int> examNumbers();

/// Those of them whose own digits this version fails to sort.
std::vector<int> wronglySorted(const Version &version);

/// A wrongly sorted number that ends that way. An endless loop may pass through negative numbers,
/// where no other does.
std::optional<int> exampleOf(Verdict verdict, const Version &version);

} // namespace kaprekar::program

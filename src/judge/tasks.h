#pragma once

#include "judge/move_reader.h"
#include "judge/program.h"

namespace judge {

/// Each task gives the program one number.
enum class Task : std::uint8_t { Hanoi, ThreeDigits, FourDigits };

/// The words for the tasks in commands and files, in the order of Task.
inline constexpr std::array<const char *, 3> taskWords{"hanoi", "495", "6174"};

/// Returns the inputs that a program is judged on, from small to large.
const std::vector<int> &inputsOf(Task task);
/// Whether the task has an answer for that number. More numbers have one than are judged.
bool hasAnswer(Task task, int input);
/// Returns the count of steps, or for Hanoi of moves. Requires hasAnswer().
int expectedCount(Task task, int input);
int blackHoleOf(Task task);

/// Returns the count that a black hole's program printed: its last number below 100, or else its
/// last number other than the input and the black hole.
std::optional<int> countIn(const QString &output, Task task, int input);

enum class Verdict : std::uint8_t { Accepted, Wrong, Timeout, OutputLimit, Crash, CompileError };

/// The words for the verdicts in commands, in the order of Verdict.
inline constexpr std::array<const char *, 6> verdictWords{"accepted",     "wrong", "timeout",
                                                          "output-limit", "crash", "compile-error"};

/// One input, and what the program made of it.
struct Case
{
    int input = 0;
    Verdict verdict = Verdict::Wrong;
    Execution run{};
    /// For the black hole, this is the count that it printed.
    std::optional<int> count{};
    /// For Hanoi, these are its moves and what they did.
    Printout printout{};
    hanoi::Check check{};

    bool stopsJudging() const { return verdict > Verdict::Wrong; }
};

Case judgeCase(Task task, int input, Execution run);

} // namespace judge

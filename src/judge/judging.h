#pragma once

#include "judge/slips.h"

#include <functional>

namespace judge {

struct Report
{
    Task task = Task::Hanoi;
    Verdict verdict = Verdict::Accepted;
    int passed = 0;
    int cases = 0;
    /// These came after a timeout, a crash or a flood.
    int notRun = 0;
    /// The failed case with the smallest input. The verdict is this one's.
    std::optional<Case> failure{};
    /// The case at which judging stopped, if that is a later one.
    std::optional<Case> laterStop{};
    std::optional<Slip> slip{};
    std::optional<Habit> habit{};
    /// This is for the verdict CompileError.
    Diagnostic diagnostic{};
};

using Judgement = std::variant<Report, ToolFailure>;

struct Options
{
    Toolchain tools;
    Limits limits{};
    /// After a stop, the result means nothing.
    std::stop_token stop{};
    /// It is told how many cases are done, on the judging thread.
    std::function<void(int)> progress = [](int) {};
    /// How many runs go on at once.
    int concurrency = defaultConcurrency();

    static int defaultConcurrency();
};

/// Runs the program on each of the task's inputs, up to the first timeout, crash or flood. These
/// functions block.
Judgement judgeSource(const Source &source, Task task, const Options &options);

/// Runs the program once. An input for which the task has no answer gives the verdict Wrong.
std::variant<Case, Diagnostic, ToolFailure> runOnce(const Source &source, Task task, int input,
                                                    const Options &options);

} // namespace judge

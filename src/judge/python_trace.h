#pragma once

#include "judge/judging.h"

namespace judge {

/// A student's Python program, recorded line by line.
struct PythonTrace
{
    static constexpr int maxSteps = 10'000;
    static constexpr int maxDepth = 100;

    struct Variable
    {
        QString name;
        QString value;

        bool operator==(const Variable &) const = default;
    };

    /// The state just before a line runs, or as a function returns from it.
    struct Step
    {
        int line = 1;
        /// It is empty outside any function.
        QString function{};
        /// The function's parameters come first.
        QList<Variable> locals{};
        int parameterCount = 0;
        QList<Variable> globals{};
        /// The step at which the caller waits.
        std::optional<int> caller{};
        /// How many characters of the output have been printed.
        int printed = 0;
        bool isReturn = false;
        QString returned{};
    };

    enum class End : std::uint8_t { Finished, Exception, TooLong, TooDeep, TooMuchOutput, Stopped };

    std::vector<Step> steps;
    QString output;
    /// It is Stopped if the run's limits ended the tracer itself.
    End end = End::Stopped;
    Diagnostic exception;

    /// Returns the steps at which the calls under way stand, outermost first.
    std::vector<int> stackAt(int step) const;
};

/// Runs the program once under resources/programs/tracer.py. It blocks.
std::variant<PythonTrace, Diagnostic, ToolFailure> tracePython(const QString &code, int input,
                                                               const Options &options);

} // namespace judge

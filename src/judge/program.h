#pragma once

#include "judge/habits.h"
#include "judge/limited_run.h"
#include "judge/toolchain.h"

namespace judge {

/// What a compiler or Python said was wrong.
struct Diagnostic
{
    QString message{};
    /// It counts from 1, and is 0 if no line was named.
    int line = 0;
    /// All that was said.
    QString log{};
    std::optional<Habit> habit{};
};

/// The computer is at fault, and not the student.
struct ToolFailure
{
    Language language = Language::Python;
    /// It is empty if there is no tool for the language.
    QString cause{};
};

/// Why a run gave no answer to judge.
enum class Mishap : std::uint8_t {
    Timeout,
    Flood,
    WantsInput,
    EndlessRecursion,
    OutOfMemory,
    /// On Unix, this is also how a compiled program's stack overflows.
    BadMemoryAccess,
    DivisionByZero,
    Exception,
    ExitStatus,
    Crash,
    NotStarted,
};

/// One run, as text.
struct Execution
{
    QString output{};
    std::optional<Mishap> mishap{};
    Diagnostic error{};
};

/// A source that is ready to run. Its files go when the last copy does.
class Program
{
public:
    /// Compiles the source, or for Python checks its syntax. It blocks. After a stop, the result
    /// means nothing.
    static std::variant<Program, Diagnostic, ToolFailure>
    build(const Source &source, const Toolchain &tools, const std::stop_token &stop);

    const LimitedRun::Command &command() const { return m_command; }
    Execution interpret(const Outcome &outcome) const;

private:
    using Built = std::variant<Program, Diagnostic, ToolFailure>;

    Program(Source source, const QString &tool);
    Built compile(const std::stop_token &stop);
    Built checkPython(const std::stop_token &stop);
    Outcome runTool(const QStringList &arguments, const std::stop_token &stop) const;
    QString fileName() const { return "main." + suffixOf(m_source.language); }

    Source m_source;
    std::shared_ptr<QTemporaryDir> m_folder = std::make_shared<QTemporaryDir>();
    LimitedRun::Command m_command;
};

} // namespace judge

#include "judge/program.h"

#include "support/encoding.h"
#include "support/file_writing.h"

#include <QDir>
#include <QRegularExpression>

#include <csignal>

namespace judge {
namespace {

using namespace std::chrono_literals;

const Limits toolLimits{60s, qint64{2} << 30, 4 << 20, 256 << 20};
constexpr auto executable = "program.exe";

/// A flood is cut at its limit, perhaps inside a character, which would spoil the decoding.
QString wholeLinesOf(const QByteArray &bytes, const Outcome &outcome)
{
    const qsizetype lastLine = bytes.lastIndexOf('\n');
    return support::decodeNarrow(
               outcome.end == Outcome::End::Flooded && lastLine > 0 ? bytes.first(lastLine) : bytes)
        .text;
}

Diagnostic compilerDiagnostic(const QString &log)
{
    static const QRegularExpression error(R"((?m)^(.*?): (?:fatal )?error: (.*))");
    static const QRegularExpression undefined("(undefined (reference|symbol).*)");
    static const QRegularExpression place(R"(\bmain\.c(?:pp)?:(\d+))");
    const QRegularExpressionMatch first = error.match(log);
    if (const auto missing = undefined.match(log); missing.hasMatch())
        return {missing.captured(1), 0, log};
    // An error inside a header comes after the line of the program that led there.
    QRegularExpressionMatch line;
    std::ignore = log.left(first.capturedEnd(1)).lastIndexOf(place, &line);
    return {first.hasMatch() ? first.captured(2) : log.trimmed().section('\n', 0, 0),
            line.captured(1).toInt(), log};
}

/// A traceback ends with the exception, after the innermost line.
Diagnostic pythonDiagnostic(QString log)
{
    static const QRegularExpression folder(R"((?<=File ")[^"]*[/\\](?=main\.py"))");
    static const QRegularExpression place(R"(File "main\.py", line (\d+))");
    log.remove(folder);
    QRegularExpressionMatch line;
    std::ignore = log.lastIndexOf(place, &line);
    return {log.trimmed().section('\n', -1), line.captured(1).toInt(), log};
}

Mishap pythonMishap(const Diagnostic &error)
{
    if (error.line == 0)
        return Mishap::ExitStatus;
    if (error.message.startsWith("EOFError"))
        return Mishap::WantsInput;
    if (error.message.startsWith("RecursionError"))
        return Mishap::EndlessRecursion;
    return error.message.startsWith("MemoryError") ? Mishap::OutOfMemory : Mishap::Exception;
}

Mishap crashMishap(int code, const QString &errors)
{
    if (errors.contains("bad_alloc"))
        return Mishap::OutOfMemory;
#ifdef Q_OS_WIN
    switch (static_cast<quint32>(code)) {
    case 0xC0000005: return Mishap::BadMemoryAccess;
    case 0xC0000094: return Mishap::DivisionByZero;
    case 0xC00000FD: return Mishap::EndlessRecursion;
    default: return Mishap::Crash;
    }
#else
    switch (code) {
    case SIGSEGV: return Mishap::BadMemoryAccess;
    case SIGFPE: return Mishap::DivisionByZero;
    case SIGXFSZ: return Mishap::Flood;
    default: return Mishap::Crash;
    }
#endif
}

} // namespace

Program::Program(Source source, const QString &tool) : m_source(std::move(source)), m_command{tool}
{
    // MinGW's compiler, and what it builds, need the libraries that lie beside it.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QDir::toNativeSeparators(QFileInfo(tool).absolutePath())
                                   + QDir::listSeparator() + environment.value("PATH"));
    // Temporary files then go with the run's folder, and their path has no Chinese in it.
    for (const char *name : {"TMPDIR", "TMP", "TEMP"})
        environment.insert(name, ".");
    m_command.environment = environment;
}

Program::Built Program::build(const Source &source, const Toolchain &tools,
                              const std::stop_token &stop)
{
    if (tools.toolFor(source.language).isEmpty())
        return ToolFailure{source.language};
    Program program(source, tools.toolFor(source.language));
    if (!program.m_folder->isValid())
        return ToolFailure{source.language, program.m_folder->errorString()};
    if (const auto error =
            support::writeFile(program.m_folder->filePath(program.fileName()), toFile(source)))
        return ToolFailure{source.language, *error};
    Built built =
        source.language == Language::Python ? program.checkPython(stop) : program.compile(stop);
    if (auto *diagnostic = std::get_if<Diagnostic>(&built))
        diagnostic->habit = habitOnLine(source, diagnostic->line);
    return built;
}

Outcome Program::runTool(const QStringList &arguments, const std::stop_token &stop) const
{
    LimitedRun::Command command = m_command;
    command.arguments = arguments;
    command.folder = m_folder->path();
    // Messages in English can be searched for their line.
    command.environment->insert("LC_ALL", "C");
    return runToEnd(command, {}, toolLimits, stop);
}

Program::Built Program::compile(const std::stop_token &stop)
{
    const Outcome version = runTool({"-dumpversion"}, stop);
    const int major = version.output.split('.').first().trimmed().toInt();
    if (major == 0)
        return ToolFailure{m_source.language,
                           m_command.program + ": " + QString::fromUtf8(version.errors.left(200))};

    const bool isC = m_source.language == Language::C;
    // It is not optimised, since that would turn an endless recursion into an endless loop.
    QStringList arguments{"-x", isC ? "c" : "c++", fileName(), "-o", executable, "-lm"};
    // The GCC 4.9 of Dev-C++ starts from the oldest standards.
    if (major < 6)
        arguments << (isC ? "-std=gnu99" : "-std=gnu++1y");
    // A variable that is never set then fails every time, instead of passing by luck.
    if (major >= 12)
        arguments << "-ftrivial-auto-var-init=pattern";
    if (!isC && !QFileInfo(m_command.program).fileName().contains("++"))
        arguments << "-lstdc++";
    const Outcome compiled = runTool(arguments, stop);
    if (compiled.end != Outcome::End::Exited || compiled.code != 0) {
        const QString log = wholeLinesOf(compiled.errors, compiled);
        // If it names neither the program nor a missing function, the compiler itself is broken.
        if (compiled.end == Outcome::End::Exited && !log.contains(fileName())
            && !log.contains("undefined"))
            return ToolFailure{m_source.language, log.section('\n', 0, 0).right(200)};
        return compilerDiagnostic(log);
    }
    m_command.program = m_folder->filePath(executable);
    return *this;
}

/// What was found may be a slow launcher, such as py.exe, so Python is asked where it really is.
Program::Built Program::checkPython(const std::stop_token &stop)
{
    const QStringList options{"-I", "-B", "-X", "utf8"};
    const Outcome checked =
        runTool(options
                    + QStringList{"-c", "import sys; print(sys.executable, flush=True); "
                                        "compile(open('main.py', 'rb').read(), 'main.py', 'exec')"},
                stop);
    const QString interpreter = QString::fromUtf8(checked.output).trimmed();
    const QString errors = wholeLinesOf(checked.errors, checked);
    if (!QFileInfo(interpreter).isFile())
        return ToolFailure{m_source.language,
                           m_command.program + ": " + errors.left(200).trimmed()};
    if (checked.end != Outcome::End::Exited || checked.code != 0) {
        // The lines before it are about the check, not about the program.
        return pythonDiagnostic(errors.mid(errors.indexOf("  File \"main.py\"")));
    }
    m_command.program = interpreter;
    m_command.arguments = options + QStringList{m_folder->filePath(fileName())};
    return *this;
}

Execution Program::interpret(const Outcome &outcome) const
{
    // Textbooks' "void main()" leaves the exit status to chance.
    static const QRegularExpression voidMain(R"(\bvoid\s+main\s*\()");
    const QString errors = wholeLinesOf(outcome.errors, outcome);
    Execution run{.output = wholeLinesOf(outcome.output, outcome), .error = {.log = errors}};
    switch (outcome.end) {
    case Outcome::End::TimedOut: run.mishap = Mishap::Timeout; break;
    case Outcome::End::Flooded: run.mishap = Mishap::Flood; break;
    case Outcome::End::Crashed: run.mishap = crashMishap(outcome.code, errors); break;
    case Outcome::End::NotStarted:
    case Outcome::End::Cancelled:
        run.mishap = Mishap::NotStarted;
        run.error.message = errors;
        break;
    case Outcome::End::Exited:
        if (outcome.code != 0 && m_source.language == Language::Python) {
            run.error = pythonDiagnostic(errors);
            run.mishap = pythonMishap(run.error);
        } else if (outcome.code != 0 && !m_source.text.contains(voidMain)) {
            run.mishap = Mishap::ExitStatus;
        }
    }
    if (run.mishap == Mishap::ExitStatus)
        run.error.message = QString::number(outcome.code);
    return run;
}

} // namespace judge

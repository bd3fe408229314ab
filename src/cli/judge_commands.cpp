#include "cli/commands.h"
#include "judge/words.h"

#include <QFile>
#include <QFileInfo>

#include <cstdio>
#include <unistd.h>
#ifdef Q_OS_WIN
#include <fcntl.h>
#endif

namespace cli {
namespace {

template <typename Value>
Value accepted(std::variant<Value, judge::Refusal> read, const QString &path)
{
    if (const auto *refusal = std::get_if<judge::Refusal>(&read))
        throw BadInput{path + ": " + refusal->cause};
    return std::get<Value>(std::move(read));
}

QString outputIn(const QString &path)
{
    if (path != "-")
        return accepted(judge::readTextFile(path, judge::maxOutputFileBytes), path);
#ifdef Q_OS_WIN
    // Text mode would damage UTF-16.
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        throw BadInput{input.errorString()};
    return accepted(judge::readText(input, judge::maxOutputFileBytes), path);
}

/// A run has a folder of its own, so a relative path would lead elsewhere.
QString toolNamed(const Invocation &call, const QString &option)
{
    const QFileInfo tool(call.path(option));
    return tool.isFile() ? tool.absoluteFilePath() : call.path(option);
}

} // namespace

void hanoiCheck(Invocation &call)
{
    call.expect({"discs", "to"}, {"FILE"});
    const int discs = call.number("discs", 1, hanoi::maxDiscs);
    const auto target = call.choice("to", {"B", "C", "Y", "Z", "2", "3"}, 1) % 2 == 0
                            ? hanoi::Peg::B
                            : hanoi::Peg::C;
    const judge::Printout printout = judge::readMoves(outputIn(call.operand(0)), discs);
    if (printout.moves.empty())
        throw BadInput{call.operand(0) + ": " + judge::Words::noMoves()};

    const hanoi::Check check = hanoi::check(printout.moves, discs, target);
    const QString verdict = hanoi::verdictWords[static_cast<int>(check.verdict)];
    const int line = printout.illegalLine(check);
    QStringList lines{verdict, judge::Words::check(check, printout),
                      judge::Words::detour(check, printout), judge::Words::reading(printout)};
    lines.removeAll(QString());
    call.answer({{"verdict", verdict},
                 {"moves", static_cast<qint64>(check.legalMoves)},
                 {"line", line > 0 ? line : QJsonValue()},
                 {"reading", judge::Words::reading(printout)}},
                lines);
}

void judgeProgram(Invocation &call)
{
    using namespace judge;
    call.expect({"task", "python", "compiler"}, {"SOURCE"});
    const auto task = static_cast<Task>(call.choice("task", {taskWords.begin(), taskWords.end()}));
    const Source source = accepted(readSource(call.operand(0)), call.operand(0));
    if (isatty(fileno(stderr)))
        printNote(Words::noSandbox());
    const Judgement judgement = judgeSource(
        source, task, {Toolchain::find({toolNamed(call, "python"), toolNamed(call, "compiler")})});
    if (const auto *failure = std::get_if<ToolFailure>(&judgement))
        throw BadInput{Words::toolFailure(*failure)};

    const auto &report = std::get<Report>(judgement);
    const QString verdict = verdictWords[static_cast<int>(report.verdict)];
    const QStringList lines = Words::summary(report) + Words::failures(report);
    const int line = report.failure ? report.failure->run.error.line : report.diagnostic.line;
    call.answer({{"verdict", verdict},
                 {"passed", report.passed},
                 {"cases", report.cases},
                 {"input", report.failure ? QString::number(report.failure->input) : QJsonValue()},
                 {"line", line > 0 ? line : QJsonValue()},
                 {"slip", report.slip ? slipWords[static_cast<int>(*report.slip)] : QJsonValue()},
                 {"message", lines.join('\n')}},
                QStringList(verdict) + lines);
}

} // namespace cli

#include "judge/judging.h"

#include <QEventLoop>
#include <QThread>

#include <deque>

namespace judge {
namespace {

QByteArray lineOf(int input)
{
    return QByteArray::number(input) + '\n';
}

/// Several runs go on at once, and are judged in order, so the result never depends on timing.
std::vector<Case> runCases(const Program &program, Task task, const Options &options)
{
    const std::vector<int> &inputs = inputsOf(task);
    std::vector<Case> cases;
    std::deque<LimitedRun> runs;
    QEventLoop loop;
    while (cases.size() < inputs.size()) {
        while (std::ssize(runs) < options.concurrency
               && cases.size() + runs.size() < inputs.size()) {
            const int input = inputs[cases.size() + runs.size()];
            runs.emplace_back(program.command(), lineOf(input), options.limits);
        }
        QObject::connect(&runs.front(), &LimitedRun::ended, &loop, &QEventLoop::quit);
        if (options.stop.stop_requested()
            || (!runs.front().isOver() && !runLoop(loop, options.stop)))
            break;
        Case judged =
            judgeCase(task, inputs[cases.size()], program.interpret(runs.front().outcome()));
        runs.pop_front();
        // Only the first failure is shown, and 648 outputs near the limit would fill the memory.
        const auto hasFailed = [](const Case &each) { return each.verdict != Verdict::Accepted; };
        if (!hasFailed(judged) || std::ranges::any_of(cases, hasFailed))
            judged.run = {judged.run.output.right(200),
                          judged.run.mishap,
                          {judged.run.error.message, judged.run.error.line}};
        cases.push_back(std::move(judged));
        options.progress(static_cast<int>(cases.size()));
        if (cases.back().stopsJudging())
            break;
    }
    return cases;
}

Execution execute(const Program &program, int input, const Options &options)
{
    return program.interpret(
        runToEnd(program.command(), lineOf(input), options.limits, options.stop));
}

} // namespace

int Options::defaultConcurrency()
{
    // Each run may take all the memory that its limit allows.
    return std::clamp(QThread::idealThreadCount(), 1, 4);
}

Judgement judgeSource(const Source &source, Task task, const Options &options)
{
    Report report{.task = task, .cases = static_cast<int>(inputsOf(task).size())};
    const auto built = Program::build(source, options.tools, options.stop);
    if (const auto *failure = std::get_if<ToolFailure>(&built))
        return *failure;
    if (const auto *diagnostic = std::get_if<Diagnostic>(&built)) {
        report.verdict = Verdict::CompileError;
        report.diagnostic = *diagnostic;
        return report;
    }

    const auto &program = std::get<Program>(built);
    std::vector<Case> cases = runCases(program, task, options);
    report.passed = static_cast<int>(std::ranges::count(cases, Verdict::Accepted, &Case::verdict));
    if (report.passed == std::ssize(cases))
        return report;
    if (cases.back().run.mishap == Mishap::NotStarted)
        return ToolFailure{source.language, cases.back().run.error.message};

    report.failure = *std::ranges::find_if(
        cases, [](const Case &each) { return each.verdict != Verdict::Accepted; });
    report.verdict = report.failure->verdict;
    report.notRun = report.cases - static_cast<int>(cases.size());
    if (report.passed == 0)
        report.habit = habitBehindFailure(source);
    if (cases.back().stopsJudging() && !report.failure->stopsJudging())
        report.laterStop = cases.back();
    for (const int input :
         cases.back().verdict == Verdict::Timeout ? telltaleInputs(task) : std::vector<int>()) {
        cases.push_back(judgeCase(task, input, execute(program, input, options)));
        if (cases.back().stopsJudging())
            break;
    }
    report.slip = recogniseSlip(task, cases);
    return report;
}

std::variant<Case, Diagnostic, ToolFailure> runOnce(const Source &source, Task task, int input,
                                                    const Options &options)
{
    const auto built = Program::build(source, options.tools, options.stop);
    if (const auto *failure = std::get_if<ToolFailure>(&built))
        return *failure;
    if (const auto *diagnostic = std::get_if<Diagnostic>(&built))
        return *diagnostic;
    const Execution run = execute(std::get<Program>(built), input, options);
    if (run.mishap == Mishap::NotStarted)
        return ToolFailure{source.language, run.error.message};
    return hasAnswer(task, input) ? judgeCase(task, input, run) : Case{.input = input, .run = run};
}

} // namespace judge

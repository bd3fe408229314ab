#include "judge/python_trace.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace judge {
namespace {

QList<PythonTrace::Variable> variablesIn(const QJsonValue &pairs)
{
    QList<PythonTrace::Variable> variables;
    for (const QJsonValue pair : pairs.toArray())
        variables.append({pair[0].toString(), pair[1].toString()});
    return variables;
}

/// The student's program can write to the same pipe, so nothing in a record is trusted.
void addRecord(PythonTrace &trace, const QJsonObject &record)
{
    trace.output += record["printed"].toString();
    if (const qsizetype end =
            QStringList{"finished", "exception", "long", "deep", "output"}.indexOf(
                record["end"].toString());
        end >= 0) {
        trace.end = static_cast<PythonTrace::End>(end);
        trace.exception = {record["message"].toString(), record["line"].toInt()};
    } else if (record["line"].toInt() > 0) {
        const int caller = record["caller"].toInt(-1);
        trace.steps.push_back(
            {record["line"].toInt(), record["function"].toString(), variablesIn(record["locals"]),
             std::max(0, record["parameters"].toInt()), variablesIn(record["globals"]),
             caller >= 0 && caller < std::ssize(trace.steps) ? std::optional(caller) : std::nullopt,
             static_cast<int>(trace.output.size()), record.contains("returned"),
             record["returned"].toString()});
    }
}

} // namespace

std::vector<int> PythonTrace::stackAt(int step) const
{
    std::vector<int> stack;
    for (std::optional index = step; index; index = steps[*index].caller)
        stack.insert(stack.begin(), *index);
    return stack;
}

std::variant<PythonTrace, Diagnostic, ToolFailure> tracePython(const QString &code, int input,
                                                               const Options &options)
{
    const auto built = Program::build({Language::Python, code}, options.tools, options.stop);
    if (const auto *failure = std::get_if<ToolFailure>(&built))
        return *failure;
    if (const auto *diagnostic = std::get_if<Diagnostic>(&built))
        return *diagnostic;

    LimitedRun::Command command = std::get<Program>(built).command();
    const QString file = command.arguments.takeLast();
    command.arguments << "-c" << std::get<Source>(readSource(":/programs/tracer.py")).text << file
                      << QString::number(PythonTrace::maxSteps)
                      << QString::number(PythonTrace::maxDepth)
                      << QString::number(options.limits.outputBytes);
    // Tracing is slower than running, and says far more.
    Limits limits = options.limits;
    limits.time *= 3;
    limits.outputBytes *= 32;
    const Outcome outcome =
        runToEnd(command, QByteArray::number(input) + '\n', limits, options.stop);

    PythonTrace trace;
    for (const QByteArray &line : outcome.output.split('\n'))
        addRecord(trace, QJsonDocument::fromJson(line).object());
    if (trace.steps.empty())
        return ToolFailure{Language::Python, command.program + ": " + outcome.errors.right(200)};
    return trace;
}

} // namespace judge

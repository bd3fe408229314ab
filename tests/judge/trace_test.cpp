#include "helpers/programs.h"
#include "judge/python_trace.h"
#include "judge/words.h"

using namespace helpers;
using namespace judge;
using enum Language;

namespace {

PythonTrace traceOf(const QString &code, int input = 2)
{
    return std::get<PythonTrace>(tracePython(code, input, {tools()}));
}

} // namespace

class TraceTest : public QObject
{
    Q_OBJECT

private slots:
    void aTraceHasLinesCallsVariablesAndOutput()
    {
        TRIVIUM_NEED_TOOL(Python);
        const PythonTrace trace = traceOf(listingFor(Task::Hanoi, Python).text);
        QCOMPARE(trace.end, PythonTrace::End::Finished);
        QCOMPARE(trace.output, "1 A -> B\n2 A -> C\n1 B -> C\n");
        QList<int> lines;
        std::ranges::transform(trace.steps, std::back_inserter(lines), &PythonTrace::Step::line);
        QCOMPARE(lines, (QList{1, 10, 11, 1, 2, 5, 1, 2, 3, 4, 4, 6, 7, 1, 2, 3, 4, 4, 7, 11}));
        QCOMPARE(trace.stackAt(9), (std::vector{2, 5, 9}));
        const PythonTrace::Step &step = trace.steps[9];
        QCOMPARE(step.printed, 9);
        QCOMPARE(trace.steps[8].printed, 0);
        QVERIFY(step.locals
                == (QList<PythonTrace::Variable>{
                    {"n", "1"}, {"src", "'A'"}, {"to", "'B'"}, {"spare", "'C'"}}));
        QVERIFY(step.globals == (QList<PythonTrace::Variable>{{"discs", "2"}}));
    }

    void aTraceStopsAtItsLimits()
    {
        TRIVIUM_NEED_TOOL(Python);
        const PythonTrace endless = traceOf("while True:\n  try:\n    x = 1\n  except:\n    pass");
        QCOMPARE(endless.end, PythonTrace::End::TooLong);
        QCOMPARE(endless.steps.size(), PythonTrace::maxSteps);
        const PythonTrace deep = traceOf("def f(n):\n  f(n - 1)\nf(3)");
        QCOMPARE(deep.end, PythonTrace::End::TooDeep);
        QCOMPARE(deep.stackAt(static_cast<int>(deep.steps.size()) - 1).size(),
                 PythonTrace::maxDepth + 1);
        QCOMPARE(traceOf("while True:\n  print('x' * 9999)").end, PythonTrace::End::TooMuchOutput);

        const PythonTrace failed = traceOf("def f(n):\n  return 1 / n\nprint('a')\nf(0)");
        QCOMPARE(Words::diagnostic(failed.exception),
                 "Line 2: ZeroDivisionError: division by zero");
        QCOMPARE(failed.steps.back().line, 2);
        QCOMPARE(failed.output, "a\n");
        QCOMPARE(std::get<Diagnostic>(tracePython("\nx = (", 1, {tools()})).line, 2);
        QCOMPARE(traceOf("# nothing").end, PythonTrace::End::Finished);
    }
};

QTEST_GUILESS_MAIN(TraceTest)
#include "trace_test.moc"

#include "hanoi/recursion.h"

#include <QTest>

using namespace hanoi;

namespace {

struct Stop
{
    std::size_t depth = 0;
    Line line = Line::Enter;
    Move arguments;
    MoveCount moves = 0;
};

/// Runs the real recursive function and records each line, as the reference for Recursion.
struct Debugger
{
    std::vector<Stop> stops;
    MoveCount moves = 0;

    void hanoi(int n, Peg from, Peg to, std::size_t depth)
    {
        const auto at = [&](Line line) { stops.push_back({depth, line, {n, from, to}, moves}); };
        at(Line::Enter);
        at(Line::Test);
        if (n == 1) {
            ++moves;
            at(Line::BaseMove);
            at(Line::BaseReturn);
            return;
        }
        at(Line::FirstCall);
        hanoi(n - 1, from, thirdPeg(from, to), depth + 1);
        ++moves;
        at(Line::Move);
        at(Line::SecondCall);
        hanoi(n - 1, thirdPeg(from, to), to, depth + 1);
        at(Line::Return);
    }

    /// Returns the nearest stop in that direction that is no deeper than `depth`, or else the last
    /// stop that way.
    Step nearest(Step from, int direction, std::size_t depth) const
    {
        for (Step step = from + direction; step < stops.size(); step += direction) {
            if (stops[step].depth <= depth)
                return step;
        }
        return direction > 0 ? stops.size() - 1 : 0;
    }
};

Debugger debug(int discs)
{
    Debugger debugger;
    debugger.hanoi(discs, Peg::A, Peg::C, 1);
    return debugger;
}

} // namespace

class RecursionTest : public QObject
{
    Q_OBJECT

private slots:
    void everyStepAgreesWithARealRun()
    {
        for (int discs = 1; discs <= 7; ++discs) {
            const std::vector<Stop> stops = debug(discs).stops;
            const Recursion recursion(discs);
            QCOMPARE(recursion.lastStep() + 1, stops.size());
            for (Step step = 0; step < stops.size(); ++step) {
                const auto stack = recursion.stackAt(step);
                const Task &task = stack.back().call.task;
                QCOMPARE(stack.size(), stops[step].depth);
                QCOMPARE(stack.back().line, stops[step].line);
                QCOMPARE((Move{task.largest, task.from, task.to}), stops[step].arguments);
                QCOMPARE(recursion.movesAt(step), stops[step].moves);
            }
        }
    }

    void stridesGoWhereADebuggerWould()
    {
        using enum Recursion::Stride;
        const Debugger debugger = debug(5);
        const Recursion recursion(5);
        for (Step step = 0; step <= recursion.lastStep(); ++step) {
            const std::size_t depth = debugger.stops[step].depth;
            QCOMPARE(recursion.after(step, Into), debugger.nearest(step, 1, depth + 1));
            QCOMPARE(recursion.after(step, Over), debugger.nearest(step, 1, depth));
            QCOMPARE(recursion.after(step, Out), debugger.nearest(step, 1, depth - 1));
            QCOMPARE(recursion.before(step, Into), debugger.nearest(step, -1, depth + 1));
            QCOMPARE(recursion.before(step, Over), debugger.nearest(step, -1, depth));
            QCOMPARE(recursion.before(step, Out), debugger.nearest(step, -1, depth - 1));
        }
    }

    void theDeepestRunEnds()
    {
        const Recursion recursion(Recursion::maxDiscs);
        QCOMPARE(recursion.movesAt(recursion.lastStep()), towerCost(Recursion::maxDiscs));
    }
};

QTEST_APPLESS_MAIN(RecursionTest)
#include "recursion_test.moc"

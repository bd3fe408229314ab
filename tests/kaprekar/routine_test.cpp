#include "kaprekar/exercises.h"
#include "kaprekar/flow.h"
#include "kaprekar/program.h"
#include "kaprekar/routine.h"
#include "kaprekar/slip.h"

#include <QTest>

#include <set>

using namespace kaprekar;

namespace {

Number number(std::u32string_view text, int base = 10)
{
    return std::get<Number>(parseNumber(text, base));
}

QString joined(const std::vector<Number> &numbers)
{
    QStringList texts;
    for (const Number &each : numbers)
        texts << QString::fromStdString(each.toText());
    return texts.join(' ');
}

ParseError errorOf(std::u32string_view text, int base = 10)
{
    return std::get<ParseError>(parseNumber(text, base));
}

} // namespace

class RoutineTest : public QObject
{
    Q_OBJECT

private slots:
    void numbersFallIntoTheirBlackHoles()
    {
        QCOMPARE(joined(trace(number(U"352")).path), "352 297 693 594 495");
        QCOMPARE(joined(trace(number(U"3524")).path), "3524 3087 8352 6174");
        QCOMPARE(trace(number(U"495")).stepCount(), 0);
        QCOMPARE(joined(trace(number(U"777")).path), "777 000");
    }

    void aCycleStartsAtItsSmallestMember()
    {
        const Trace result = trace(number(U"52"));
        QCOMPARE(joined(result.path), "52 27");
        QCOMPARE(joined(result.cycle), "09 81 63 27 45");
    }

    void aStepShowsItsBorrows()
    {
        const Step step = stepFrom(number(U"211"));
        QCOMPARE(joined({step.high, step.low, step.difference}), "211 112 099");
        QCOMPARE(step.borrows, (std::vector<bool>{false, true, true}));
        QCOMPARE(joined({stepFrom(number(U"a0F", 16)).difference}), "EF1");
    }

    void droppingZerosLosesSomeNumbers()
    {
        QCOMPARE(joined(trace(number(U"2111"), LeadingZeros::Drop).path), "2111 999 0");
        QCOMPARE(countFallingToZero(4, LeadingZeros::Keep), 9);
        QCOMPARE(countFallingToZero(4, LeadingZeros::Drop), 9 + 68);
    }

    void badInputNamesItsFault()
    {
        using enum ParseError::Kind;
        QCOMPARE(errorOf(U"").kind, Empty);
        QCOMPARE(errorOf(U"7").kind, TooShort);
        QCOMPARE(errorOf(std::u32string(31, U'1')).kind, TooLong);
        QCOMPARE(errorOf(U"-12").kind, NotADigit);
        QCOMPARE(errorOf(U"128", 8).index, 2);
    }

    void only594StepsStraightTo495()
    {
        const auto nodes = flowToBlackHole(3);
        std::vector<Number> numbers;
        int sources = 0;
        for (const FlowNode &node : nodes) {
            numbers.push_back(node.number);
            sources += node.sources;
        }
        QCOMPARE(joined(numbers), "495 594 396 693 297 792 198 891 099");
        QCOMPARE(sources, 990);
        QCOMPARE(std::ranges::count(nodes, 1, &FlowNode::stepsLeft), 1);
        QCOMPARE(flowToBlackHole(4).size(), 54U);
    }

    void bothProgramsCountRight()
    {
        QCOMPARE(program::validInputs().size(), 648U);
        for (const int value : program::validInputs()) {
            const int steps = trace(Number::fromValue(value, 3)).stepCount();
            QCOMPARE(program::run(value, {true}).printed, steps);
            QCOMPARE(program::run(value, {false}).printed, steps);
        }
        QVERIFY(!program::run(777, {}).printed);
    }

    void aMissingSwapGoesWrongAsCppWould()
    {
        using enum program::Line;
        QCOMPARE(program::wronglySorted({false}).size(), 0U);
        QCOMPARE(program::wronglySorted({false, FirstSwap}).size(), 240U);
        QCOMPARE(program::wronglySorted({false, SecondSwap}).size(), 444U);
        QCOMPARE(program::wronglySorted({false, ThirdSwap}).size(), 240U);

        // The digits of 352 stay unsorted, which gives 253 - 352. The digits of -99 are then 0, -9
        // and -9.
        const program::Run run = program::run(352, {false, SecondSwap});
        QCOMPARE(run.values, (std::vector{352, -99, 0, 0}));
        QCOMPARE(program::verdictOn(352, {false, SecondSwap}), program::Verdict::Negative);
        QCOMPARE(program::verdictOn(352, {false}), program::Verdict::Right);

        const program::Version faulty{false, SecondSwap};
        QVERIFY(!program::run(program::exampleOf(program::Verdict::Endless, faulty).value(), faulty)
                     .printed);
        QVERIFY(!program::exampleOf(program::Verdict::Endless, {false}));
    }

    void exercisesTakeTheirSteps()
    {
        for (int steps = 1; steps <= maxSteps(4); ++steps) {
            const auto exercises = drawExercises(4, steps, 99, 4);
            QVERIFY(!exercises.empty());
            for (const Exercise &exercise : exercises)
                QCOMPARE(trace(exercise.number).stepCount(), steps);
        }
    }

    void aPrintedSheetKeepsItsExercises()
    {
        std::string numbers;
        for (const Exercise &exercise : drawExercises(3, 0, 8, 1))
            numbers += exercise.number.toText() + ' ';
        QCOMPARE(numbers.c_str(), "328 483 589 219 144 298 133 930 ");
    }

    void aMixedSheetVaries()
    {
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            std::set<std::pair<Exercise::Kind, int>> sorts;
            for (const Exercise &exercise :
                 drawExercises(3 + static_cast<int>(seed % 2), 0, 8, seed)) {
                sorts.emplace(exercise.kind, trace(exercise.number).stepCount());
                QVERIFY(differenceWithSlip(stepFrom(exercise.number))
                        != stepFrom(exercise.number).difference);
            }
            QCOMPARE(sorts.size(), 8U);
        }
    }

    void aSlipIsKnownByItsDigit()
    {
        // This is 532 − 235 = 297.
        const Step step = stepFrom(Number::fromValue(352, 3));
        QCOMPARE(slipIn(step, 2, 7), std::nullopt);
        QCOMPARE(slipIn(step, 2, 3), Slip::SmallerFromLarger);
        QCOMPARE(slipIn(step, 2, 8), Slip::Other);
        QCOMPARE(slipIn(step, 1, 0), Slip::ForgotLoan);
        QCOMPARE(slipIn(step, 0, 3), Slip::ForgotLoan);
    }
};

QTEST_APPLESS_MAIN(RoutineTest)
#include "routine_test.moc"

#include "kaprekar/filled_program.h"
#include "kaprekar/routine.h"

#include <QTest>

using namespace kaprekar;

namespace {

filled::Filling with(std::initializer_list<std::pair<filled::Blank, const char *>> changes)
{
    filled::Filling filling = filled::rightFilling();
    for (const auto &[blank, word] : changes)
        filling[blank] = filled::choiceNamed(blank, word);
    return filling;
}

} // namespace

class FilledTest : public QObject
{
    Q_OBJECT

private slots:
    void theRightFillingAgreesWithTheRoutine()
    {
        for (const int number : program::validInputs())
            QCOMPARE(filled::run(number, filled::rightFilling()).printed.value(),
                     trace(Number::fromValue(number, 3)).stepCount());
    }

    void otherRightAnswersAreRightToo()
    {
        QVERIFY(
            filled::failingInputs(with({{filled::SecondSwap, "a>c"}, {filled::ThirdSwap, "b>c"}}))
                .empty());
        QVERIFY(filled::failingInputs(with({{filled::Hundreds, "n%10"}, {filled::Ones, "n/100"}}))
                    .empty());
    }

    void itRunsAsWritten()
    {
        QCOMPARE(filled::run(352, with({{filled::Start, "1"}})).printed.value(), 5);
        QCOMPARE(filled::run(352, with({{filled::Condition, "n==495"}})).printed.value(), 0);
        QCOMPARE(filled::run(352, with({{filled::Count, "steps+=2"}})).printed.value(), 8);
        const program::Run endless = filled::run(352, with({{filled::Condition, "n>0"}}));
        QVERIFY(!endless.printed);
        QCOMPARE(endless.values, (std::vector{352, 297, 693, 594, 495, 495}));
        QVERIFY(std::abs(filled::run(352, with({{filled::Tens, "n/10"}})).values.back())
                > filled::largestValue);
    }

    void theLineThatFailsItsJobIsSuspected()
    {
        using enum filled::Blank;
        const auto suspect = [](const filled::Filling &filling) {
            return filled::suspectIn(filled::run(352, filling), filling);
        };
        QVERIFY(!suspect(filled::rightFilling()));
        QVERIFY(suspect(with({{Start, "1"}, {Count, "steps=1"}})) == Start);
        QVERIFY(suspect(with({{Condition, "n>0"}})) == Condition);
        QVERIFY(suspect(with({{Ones, "n%100"}})) == Hundreds);
        QVERIFY(suspect(with({{SecondSwap, "a>b"}})) == FirstSwap);
        QVERIFY(suspect(with({{Count, "steps=1"}})) == Count);
    }

    void anEmptyBlankStopsTheRunAtItsLine()
    {
        for (int blank = 0; blank <= filled::Count; ++blank) {
            filled::Filling filling = filled::rightFilling();
            filling[blank].reset();
            const program::Run run = filled::run(352, filling);
            QVERIFY(run.isAtBlank);
            QCOMPARE(run.snapshots.back().line, filled::lineOf(blank));
        }
    }
};

QTEST_APPLESS_MAIN(FilledTest)
#include "filled_test.moc"

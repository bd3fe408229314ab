#include "hanoi/filled_function.h"

#include <QTest>

using namespace hanoi;
using filled::Run;

namespace {

filled::Filling with(std::initializer_list<std::pair<filled::Blank, QString>> changes)
{
    filled::Filling filling = filled::rightFilling();
    for (const auto &[blank, word] : changes) {
        const auto choices = filled::choicesFor(blank);
        filling[blank] =
            static_cast<int>(QStringList(choices.begin(), choices.end()).indexOf(word));
    }
    return filling;
}

} // namespace

class FilledTest : public QObject
{
    Q_OBJECT

private slots:
    void theRightFillingRunsAsTheRecursionViewDoes()
    {
        for (int discs = 1; discs <= filled::maxDiscs; ++discs) {
            const Run run(filled::rightFilling(), discs);
            const Recursion recursion(discs);
            QVERIFY(run.isRight());
            QVERIFY(!run.wrongCall());
            QCOMPARE(run.lastStep(), recursion.lastStep());
            for (Step step = 0; step <= run.lastStep(); ++step) {
                QVERIFY(std::ranges::equal(run.stackAt(step), recursion.stackAt(step),
                                           [](const Frame &one, const Frame &other) {
                                               return one.line == other.line
                                                      && one.call.lastStep == other.call.lastStep
                                                      && one.call.task.to == other.call.task.to;
                                           }));
                QVERIFY(run.positionAt(step)
                        == recursion.solution().positionAfter(recursion.movesAt(step)));
            }
        }
    }

    void aWrongArgumentStopsAtTheIllegalMoveAndNamesItsCall()
    {
        const Run run(with({{filled::FirstTo, "to"}, {filled::FirstSpare, "spare"}}), 2);
        QCOMPARE(run.end(), Run::End::IllegalMove);
        QCOMPARE(run.check().fault, Fault::LargerOnSmaller);
        QCOMPARE(run.stackAt(run.lastStep()).back().line, Line::Move);
        QCOMPARE(run.positionAt(run.lastStep()).toText(), "CA");
        QCOMPARE(run.wrongCall().value().line, Line::FirstCall);
        QCOMPARE(run.wrongCall()->call.task.to, Peg::C);
    }

    void aWrongArgumentCanEndOnTheWrongPeg()
    {
        const Run run(with({{filled::SecondTo, "from"}, {filled::SecondSpare, "to"}}), 2);
        QCOMPARE(run.end(), Run::End::Returned);
        QCOMPARE(run.check().end.toText(), "AC");
        QCOMPARE(run.wrongCall().value().line, Line::SecondCall);
    }

    void noBaseCaseOverflowsTheStack()
    {
        const Run run(with({{filled::BaseTest, "false"}}), 3);
        QCOMPARE(run.end(), Run::End::Overflow);
        QCOMPARE(run.stackAt(run.lastStep()).size(), filled::stackSize);
        QCOMPARE(run.stackAt(run.lastStep()).back().call.discs(), -2);
        QVERIFY(!run.wrongCall());
    }

    void anEmptyBlankStopsTheRunAtItsLine()
    {
        filled::Filling filling = filled::rightFilling();
        filling[filled::SecondSpare].reset();
        const Run run(filling, 3);
        QCOMPARE(run.end(), Run::End::AtBlank);
        QCOMPARE(run.stackAt(run.lastStep()).back().line, Line::SecondCall);
        QVERIFY(Run(filling, 1).isRight());
    }

    /// One has its base case at 1, and the other does nothing at 0.
    void exactlyTwoOfAllFillingsAreRight()
    {
        std::vector<filled::Filling> right;
        filled::Filling filling;
        filling.fill(0);
        for (std::size_t blank = 0; blank < filling.size();) {
            if (!filled::firstFailingDiscs(filling))
                right.push_back(filling);
            for (blank = 0; blank < filling.size(); ++blank) {
                if (++*filling[blank] < std::ssize(filled::choicesFor(static_cast<int>(blank))))
                    break;
                filling[blank] = 0;
            }
        }
        QVERIFY(right
                == (std::vector{filled::rightFilling(), with({{filled::BaseTest, "n==0"},
                                                              {filled::BaseBody, "nothing"}})}));
    }
};

QTEST_APPLESS_MAIN(FilledTest)
#include "filled_test.moc"

#include "gui/kaprekar/census_model.h"
#include "gui/kaprekar/trace_model.h"
#include "gui/kaprekar/why_model.h"

#include <QSignalSpy>
#include <QTest>

using namespace gui;
using namespace kaprekar;

class KaprekarModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void aTraceWaitsForTheClassBeforeEachResult()
    {
        TraceModel model;
        QVERIFY(model.isOver());
        model.open({.hidesResults = true});
        model.playback().setRate(10);
        model.playFromStart();
        QTRY_VERIFY(!model.playback().isPlaying());
        QVERIFY(model.asksClass());
        QCOMPARE(model.stepIndex(), 0);
    }

    void textThatIsNoNumberLeavesTheLastTrace()
    {
        TraceModel model;
        QSignalSpy traces(&model, &TraceModel::traced);
        model.setText("a0");
        QVERIFY(!model.typedNumber() && traces.isEmpty());
        QCOMPARE(model.trace().path.front().toText(), "352");
        model.setBase(16);
        QCOMPARE(model.trace().path.front().toText(), "A0");
    }

    void eachTopicHasTheClasssNumberOfItsWidth()
    {
        WhyModel model;
        for (const Number &number : {Number::fromValue(901, 3), Number::fromValue(2111, 4),
                                     Number::fromValue(12, 2), Number::fromValue(100, 3, 8)})
            model.setNumber(number);
        model.open({WhyModel::Topic::ThreeDigitFlow});
        QCOMPARE(model.number().toText(), "901");
        QCOMPARE(model.playback().index(), 0U);
        model.setTopic(WhyModel::Topic::FourDigitFlow);
        QCOMPARE(model.number().toText(), "2111");
        QCOMPARE(model.playback().index(), 5U);
    }

    void aCancelledCensusNeverAnswers()
    {
        CensusModel cancelled;
        cancelled.ask({6});
        cancelled.cancel();
        // A far longer count gives the first all the time that it would need.
        CensusModel later;
        later.ask({30});
        QTRY_COMPARE_WITH_TIMEOUT(later.status(), CensusModel::Status::Done, 60'000);
        QCOMPARE(cancelled.status(), CensusModel::Status::Cancelled);
        QVERIFY(!cancelled.result());

        cancelled.count();
        QTRY_VERIFY(cancelled.result());
        QVERIFY(cancelled.result()->census.total() == 1'000'000);
    }

    void aCensusPastTheLimitIsNotStarted()
    {
        CensusModel model;
        model.ask({maxWidth, 16});
        QCOMPARE(model.status(), CensusModel::Status::TooLarge);
        QVERIFY(!model.step(Direction::Forward));
    }
};

QTEST_GUILESS_MAIN(KaprekarModelsTest)
#include "models_test.moc"

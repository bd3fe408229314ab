#include "lessons/run.h"

#include <QTest>

using namespace lessons;

class RunTest : public QObject
{
    Q_OBJECT

private slots:
    void backRetracesTheWayForward()
    {
        int viewStep = 0;
        Run run({[&viewStep](bool isForward) {
                     const int next = std::clamp(viewStep + (isForward ? 1 : -1), 0, 3);
                     return std::exchange(viewStep, next) != next;
                 },
                 [] { return std::nullopt; }});
        connect(&run, &Run::pageTurned, this, [&viewStep] { viewStep = 0; });
        const hanoi::WatchSetup view;
        run.start({.pages = {{.answer = "!"},
                             {.isHidden = true},
                             {.answer = "!", .setup = view, .steps = 2},
                             {.answer = "!", .setup = view},
                             {.setup = view, .steps = Page::allSteps},
                             {}}});
        const auto place = [&] {
            return QString("%1.%2%3")
                .arg(run.index())
                .arg(viewStep)
                .arg(run.showsAnswer() ? run.page().answer : "");
        };

        QStringList way{place()};
        while (run.forward())
            way << place();
        QCOMPARE(way.join(' '), "0.0 0.0! 1.0 1.1! 1.2! 2.0 2.0! 3.0 3.1 3.2 3.3 4.0 5.0");
        QVERIFY(run.isOver());
        do
            QCOMPARE(place(), way.takeLast());
        while (run.back());
        QVERIFY(way.isEmpty());
    }

    void aJumpHidesTheAnswerAgain()
    {
        Run run({});
        run.start({.pages = {{}, {.answer = "!"}}}, {99});
        QCOMPARE(run.index(), 1);
        run.forward();
        QVERIFY(run.showsAnswer());
        run.turnTo(1);
        QVERIFY(!run.showsAnswer());
    }
};

QTEST_GUILESS_MAIN(RunTest)
#include "run_test.moc"

#include "gui/hanoi/discover_model.h"
#include "gui/hanoi/play_model.h"
#include "gui/hanoi/recursion_model.h"
#include "gui/hanoi/watch_model.h"
#include "helpers/settings.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace gui;
using namespace hanoi;

class HanoiModelsTest : public QObject
{
    Q_OBJECT

private:
    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { helpers::keepSettingsIn(m_folder.emplace().path()); }

    void theUsersChoiceIsKeptAndASetupIsNot()
    {
        WatchModel().setDiscs(7);
        RecursionModel().setDiscs(6);
        PlayModel().setDiscs(5);
        WatchModel().open({64});
        RecursionModel().open({2});
        PlayModel().open({1});
        QCOMPARE(WatchModel().setup().discs, 7);
        QCOMPARE(RecursionModel().recursion().solution().discCount(), 6);
        QCOMPARE(PlayModel().setup().discs, 5);
    }

    void theTwoEndsOfATowerStayApart()
    {
        WatchModel watch;
        watch.setSource(Peg::C);
        QCOMPARE(watch.solution().task().to, Peg::A);
        watch.setTarget(Peg::C);
        QCOMPARE(watch.solution().task().from, Peg::A);
        watch.setPegs(4);
        QCOMPARE(watch.solution().task().to, Peg::D);
    }

    void theBlockStepsByWholePhases()
    {
        WatchModel watch;
        watch.seek(3);
        watch.setShowsBlock(true);
        QCOMPARE(watch.movesDone(), 7U);
        QVERIFY(watch.stepInLesson(Direction::Forward));
        QCOMPARE(watch.movesDone(), 8U);
        watch.seekExactly(10);
        QVERIFY(!watch.showsBlock());
        QCOMPARE(watch.movesDone(), 10U);
    }

    void aLessonKeepsToItsSetupsPace()
    {
        RecursionModel recursion;
        recursion.open({5, Recursion::Stride::Over});
        while (recursion.stepInLesson(Direction::Forward))
            QCOMPARE(recursion.recursion().stackAt(recursion.playback().index()).size(), 1U);
        QCOMPARE(recursion.playback().index(), recursion.playback().last());
    }

    void onlyTheRightGuessRevealsARow()
    {
        DiscoverModel discover;
        discover.reveal(1);
        QVERIFY(std::is_lt(discover.guess(6)) && std::is_gt(discover.guess(8)));
        QCOMPARE(discover.revealedRows(), 2);
        QVERIFY(std::is_eq(discover.guess(7)));
        QCOMPARE(discover.revealedRows(), 3);
    }

    void aPuzzleSaysWhatHappened()
    {
        PlayModel play;
        play.open({2});
        play.setPointsOutDetours(true);
        QSignalSpy refusals(&play, &PlayModel::moveRefused);
        QSignalSpy detours(&play, &PlayModel::detourTaken);
        QSignalSpy solutions(&play, &PlayModel::solved);
        play.moveDisc(2, Peg::C);
        QCOMPARE(refusals.size(), 1);
        play.moveDisc(1, Peg::C);
        QCOMPARE(detours, QList<QVariantList>{{1}});
        play.askForHint();
        QCOMPARE(play.hint()->advice.move(), (Move{1, Peg::C, Peg::B}));
        QVERIFY(!play.wasHelped());

        play.startFinishing();
        QVERIFY(!play.hint() && play.finishingPace());
        QVERIFY(solutions.wait());
        QVERIFY(play.wasHelped() && !play.finishingPace());
        QCOMPARE(play.puzzle().moveCount(), 4U);
    }
};

QTEST_GUILESS_MAIN(HanoiModelsTest)
#include "models_test.moc"

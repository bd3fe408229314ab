#include "gui/common/code_view.h"
#include "gui/hanoi/puzzle_tower.h"
#include "hanoi/setups.h"
#include "helpers/gui.h"

#include <QComboBox>
#include <QTableView>

using namespace gui;
using namespace helpers;
using namespace hanoi;

namespace {

void play(const Window &window, const QString &pegs)
{
    QTest::keyClicks(&shown<QWidget>(window, "tower"), pegs);
}

} // namespace

class ActivitiesTest : public GuiTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aHintReasonsALinkAtATime()
    {
        Window window(path());
        window.open(PlaySetup{3});
        play(window, "ab");
        click(window, "hint");
        QCOMPARE(window.banner(), "Disc 3 must go to C.");
        for (int link = 0; link < 2; ++link)
            clickText(window, "So?");
        QCOMPARE(window.banner(), "Disc 3 must go to C. So 1 and 2 must be on B, and first 2 must "
                                  "go to B. To make room, disc 1 must go to C.");
        clickText(window, "So?");
        QVERIFY(window.banner().endsWith("So move disc 1 from B to C."));
        clickText(window, "Do it");
        QCOMPARE(shown<TowerView>(window, "tower").scene().position.toText(), "CAA");
    }

    void attemptsAreKeptAndPartWhereTheyDiffer()
    {
        Window window(path());
        window.open(PlaySetup{2});
        play(window, "abacbc");
        clickText(window, "Again");
        play(window, "abbcab");
        click(window, "compareActivity");
        QCOMPARE(shown<QComboBox>(window, "leftRoute").currentText(), "Attempt 1");
        QCOMPARE(shown<QComboBox>(window, "rightRoute").currentText(), "Attempt 2");
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.caption(), "So far they are the same.");
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.caption(),
                 "They part at move 2: disc 2 to C on the left, disc 1 to C on the right.");
    }

    void twoFingersRaceAtOnce()
    {
        Window window(path());
        window.open(PlaySetup{.discs = 1, .activity = PlaySetup::Activity::Race});
        const auto peg = [&](const char *name, Peg which) {
            const auto &tower = shown<PuzzleTower>(window, name);
            return tower.mapTo(&window, tower.towerLayout().pegRect(which).center().toPoint());
        };
        QPointingDevice *board = QTest::createTouchDevice();
        const auto touch = [&] { return QTest::touchEvent(window.windowHandle(), board); };
        touch().press(0, peg("leftTower", Peg::A)).press(1, peg("rightTower", Peg::A));
        touch().move(0, peg("leftTower", Peg::B)).move(1, peg("rightTower", Peg::C));
        touch().release(0, peg("leftTower", Peg::B)).stationary(1);
        touch().release(1, peg("rightTower", Peg::C));
        QCOMPARE(window.caption(), "Right wins, in 1 move!");
        window.press(Qt::Key_2);
        window.press(Qt::Key_3);
        click(window, "compareActivity");
        QCOMPARE(shown<QComboBox>(window, "rightRoute").currentText(), "Attempt 2");
    }

    void anotherRuleRefusesWithItsReason()
    {
        Window window(path());
        window.open(PlaySetup{.discs = 2, .rule = Rule::Adjacent});
        QVERIFY(window.details().endsWith("Fewest possible: 8"));
        play(window, "ac");
        QCOMPARE(window.banner(), "A disc may move only to the peg beside it.");
        click(window, "hint");
        QCOMPARE(window.banner(), "Disc 2 must go to C, by way of B.");

        window.open(WatchSetup{64});
        click(window, "more");
        emit shown<QComboBox>(window, "rule").activated(1);
        QVERIFY(window.details().startsWith("Move 0 of 12,157,665,459,056,928,800"));
    }

    void theTablesCountAndFindTheFirstMove()
    {
        Window window(path());
        const auto column = [&](int index) {
            const QAbstractItemModel &table = *shown<QTableView>(window).model();
            QStringList cells;
            for (int row = 0; row < table.rowCount(); ++row)
                cells << table.index(row, index).data().toString();
            return cells.join('|');
        };
        window.open(DiscoverSetup{DiscoverSetup::Topic::Count, 3, 4, Rule::Cyclic, true});
        QCOMPARE(column(2), "1 + 1|2+1+1+1+2|7+1+5+1+7|?");
        enter(shown<QLineEdit>(window, "guess"), "59");
        QCOMPARE(column(1), "2|7|21|59");
        window.open(DiscoverSetup{DiscoverSetup::Topic::FirstMove, 6, 4});
        QCOMPARE(column(1), "A→C|A→B|A→C|?");
        QCOMPARE(window.caption(), "With 4 discs, where must disc 1 go first?");
        QCOMPARE(shown<TowerView>(window, "tower").scene().position.toText(), "AAAA");
    }

    void chineseListsTheSpareFirst()
    {
        Window window(path());
        window.open(RecursionSetup{.discs = 3, .step = 3});
        QCOMPARE(window.details(), "hanoi(n=2, from=A, to=B, spare=C)");
        applyLanguage(support::Language::Chinese);
        QTRY_COMPARE(window.details(), "hanoi(n=2, from=A, spare=C, to=B)");
        window.press(Qt::Key_PageUp);
        QCOMPARE(shown<CodeView>(window).runningText(), "hanoi(n - 1, from, to, spare);");
        emit shown<QComboBox>(window, "order").activated(0);
        QCOMPARE(shown<CodeView>(window).runningText(), "hanoi(n - 1, from, spare, to);");
    }

    void theLegendShowsItsSum()
    {
        applyLanguage(support::Language::Chinese);
        Window window(path());
        window.open(WatchSetup{64});
        QVERIFY2(window.details().endsWith("÷ 365 ≈ 5849 亿年"), qPrintable(window.details()));
        window.open(WatchSetup{10});
        QVERIFY(window.details().contains("1023"));
    }
};

QTEST_MAIN(ActivitiesTest)
#include "activities_test.moc"

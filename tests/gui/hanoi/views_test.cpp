#include "gui/common/bar_chart.h"
#include "gui/common/code_view.h"
#include "gui/hanoi/call_tree_view.h"
#include "gui/hanoi/move_list.h"
#include "gui/hanoi/puzzle_tower.h"
#include "gui/hanoi/timeline.h"
#include "hanoi/setups.h"
#include "helpers/gui.h"
#include "helpers/reference_data.h"

#include <QClipboard>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>

#include <random>

using namespace gui;
using namespace hanoi;
using namespace helpers;

class HanoiViewsTest : public GuiTest
{
    Q_OBJECT

private:
    enum ViewIndex { Watch, Recursion, Play, Discover };

    TowerView &tower() const { return shown<TowerView>(*m_window, "tower"); }
    QString position() const { return QString::fromStdString(tower().scene().position.toText()); }
    QString counter() const { return m_window->stage().details().first(); }
    void press(const QString &name) const { click(*m_window, name); }
    void setDiscs(int discs) const
    {
        enter(shown<QSpinBox>(*m_window, "discs"), QString::number(discs));
    }
    void setSpeed(int notch) const { shown<QSlider>(*m_window, "speed").setValue(notch); }
    void seek(const QString &move) const { enter(shown<QLineEdit>(*m_window, "moveNumber"), move); }
    QPoint pegPoint(Peg peg) const { return tower().towerLayout().pegRect(peg).center().toPoint(); }

    void drag(QPoint from, Peg to) const
    {
        QTest::mousePress(&tower(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&tower(), pegPoint(to));
        QTest::mouseRelease(&tower(), Qt::LeftButton, {}, pegPoint(to));
    }

    void dragDisc(int disc, Peg to) const
    {
        QTRY_VERIFY(!tower().isAnimating());
        drag(tower().discRect(disc).center().toPoint(), to);
    }

    static QImage pictureOf(QWidget &widget)
    {
        QImage picture(widget.size(), QImage::Format_RGB32);
        picture.fill(Qt::white);
        widget.render(&picture, {}, {}, {});
        return picture;
    }

    void doSomethingAtRandom(std::mt19937 &random)
    {
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        auto &timeline = shown<Timeline>(*m_window);
        switch (below(10)) {
        case 0:
        case 1: return press("play");
        case 2: return press("back");
        case 3: return press("forward");
        case 4:
            return QTest::mouseClick(&timeline, Qt::LeftButton, {},
                                     {1 + below(timeline.width() - 2), 20});
        case 5: return m_window->resize(1000 + below(500), 700 + below(300));
        case 6: return setDiscs(below(4) == 0 ? 64 : 1 + below(8));
        case 7: return setSpeed(4 + below(8));
        case 8: return press(below(3) == 0 ? "fourPegs" : "block");
        default: QTest::qWait(below(40)); // Lets flights get under way; nothing is waited for.
        }
    }

    std::optional<Window> m_window;

private slots:
    void init()
    {
        startAfresh();
        m_window.emplace(path());
    }

    void cleanup() { m_window.reset(); }

    void aWholeRun()
    {
        QCOMPARE(position(), "AAAA");
        setSpeed(6);
        press("play");
        QTRY_COMPARE(counter(), "Move 15 of 15");
        QCOMPARE(position(), "CCCC");
        QCOMPARE(shown<QAbstractButton>(*m_window, "play").text(), "Play");
        press("back");
        QCOMPARE(position(), "BCCC");
        press("reset");
        QCOMPARE(counter(), "Move 0 of 15");
    }

    void aDiscLiftsCrossesAndSettles()
    {
        const QRectF start = tower().discRect(1);
        press("forward");
        QVERIFY(tower().isAnimating());
        tower().setProgress(0.1);
        QCOMPARE(qRound(tower().discRect(1).center().x()), qRound(start.center().x()));
        QVERIFY(tower().discRect(1).top() < start.top());
        tower().setProgress(0.4);
        QVERIFY(tower().discRect(1).center().x() > start.center().x() + 1);
        QVERIFY(tower().discRect(1).bottom() < tower().towerLayout().pegRect(Peg::B).top());
        QTRY_VERIFY(!tower().isAnimating());
        QCOMPARE(tower().discRect(1).bottom(), tower().towerLayout().baseRect().top());
    }

    void whatIsDrawnEndsEqualToTheModel()
    {
        press("more");
        std::mt19937 random(3);
        for (int round = 0; round < 25; ++round) {
            for (int step = 0; step < 12; ++step)
                doSomethingAtRandom(random);
            if (shown<QAbstractButton>(*m_window, "play").text() == "Pause")
                press("play");
            QTRY_VERIFY(!tower().isAnimating());

            const int pegs = shown<QAbstractButton>(*m_window, "fourPegs").isChecked() ? 4 : 3;
            const Solution solution(shown<QSpinBox>(*m_window, "discs").value(), pegs, Peg::A,
                                    static_cast<Peg>(pegs - 1));
            TowerView::Scene scene = tower().scene();
            scene.position =
                solution.positionAfter(counter().section(' ', 1, 1).remove(',').toULongLong());
            TowerView fresh;
            fresh.resize(tower().size());
            fresh.setScene(scene);
            QCOMPARE(pictureOf(tower()), pictureOf(fresh));
        }
    }

    void sixtyFourDiscsTellTheLegend()
    {
        setDiscs(64);
        QVERIFY(m_window->caption().startsWith("A legend")
                && m_window->details().endsWith("585 billion years"));
        auto &list = shown<MoveList>(*m_window);
        QTest::keyClick(list.verticalScrollBar(), Qt::Key_End);
        QCOMPARE(list.lastVisibleMove(), towerCost(64));
        QTest::keyClick(list.verticalScrollBar(), Qt::Key_Up);
        QCOMPARE(list.lastVisibleMove(), towerCost(64) - 1);

        seek("９,223,372,036,854,775,808");
        QCOMPARE(position(), QString(63, 'B') + 'C');
        QVERIFY(m_window->stage().details().last().contains("292 billion years so far"));
        seek("18446744073709551616");
        QVERIFY(m_window->banner().contains("0 to 18,446,744,073,709,551,615"));
    }

    void aBlockMakesThreeBigMoves()
    {
        press("more");
        QTest::keyClick(&shown<QComboBox>(*m_window, "target"), Qt::Key_Home);
        press("block");
        QCOMPARE(position(), "CCCC");
        for (const char *expected : {"BBBC", "BBBA", "AAAA"}) {
            press("forward");
            QCOMPARE(position(), expected);
        }
        QCOMPARE(counter(), "Move 15 of 15");
    }

    void fourPegsShowBothCounts()
    {
        setDiscs(8);
        press("more");
        press("fourPegs");
        QCOMPARE(m_window->stage().details().last(), "Moves with four pegs: 33. With three: 255.");
    }

    void theListIsSavedOrRefused()
    {
        setDiscs(2);
        m_window->press(Qt::CTRL | Qt::Key_S);
        m_window->answerFileDialog(path("moves"));
        QCOMPARE(contentOf(path("moves.txt")), "1 A->B\n2 A->C\n1 B->C\n");
        press("more");
        press("copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "1 A->B\n2 A->C\n1 B->C\n");
        setDiscs(21);
        press("copy");
        QVERIFY(m_window->banner().contains("too many"));
    }

    void recursionKeepsCodeStoryAndDiscsInStep()
    {
        m_window->open(TabId::Hanoi, Recursion);
        setDiscs(4);
        press("forward");
        press("forward");
        QCOMPARE(m_window->caption(), "Monk 4 asks monk 3 to carry 3 discs from A to B.");
        press("over");
        QCOMPARE(position(), "BBBC");
        QCOMPARE(shown<CodeView>(*m_window).runningText(), "move(n, from, to);");
        press("backOver");
        press("python");
        QCOMPARE(position(), "AAAA");
        QCOMPARE(shown<CodeView>(*m_window).runningText(), "hanoi(n - 1, src, spare, to)");

        auto &tree = shown<CallTreeView>(*m_window);
        QTest::mouseClick(&tree, Qt::LeftButton, {}, tree.nodes().back().rect.center().toPoint());
        QCOMPARE(m_window->caption(), "Monk 1 has to carry 1 disc from B to C.");
        press("out");
        QCOMPARE(position(), "CCCC");
    }

    void aDeepTreeStaysInItsFrame()
    {
        m_window->open(TabId::Hanoi, Recursion);
        setDiscs(30);
        const auto &tree = shown<CallTreeView>(*m_window);
        for (int step = 0; step < 150; ++step) {
            press("forward");
            QVERIFY(tree.nodes().size() <= 7);
            for (const CallTreeView::Node &node : tree.nodes())
                QVERIFY(QRectF(tree.rect()).contains(node.rect));
        }
    }

    void discsMoveByDragTapAndKey()
    {
        m_window->open(TabId::Hanoi, Play);
        QVERIFY(m_window->caption().contains("never put a disc on a smaller one"));
        dragDisc(1, Peg::C);
        for (const Peg peg : {Peg::A, Peg::B})
            QTest::mouseClick(&tower(), Qt::LeftButton, {}, pegPoint(peg));
        QCOMPARE(position(), "CBA");
        QTest::keyClicks(&tower(), "cb13babcac");
        QCOMPARE(m_window->banner(), "Perfect! Nobody can do it in fewer than 7 moves.");
        clickText(*m_window, "One more disc");
        QCOMPARE(position(), "AAAA");
    }

    void anIllegalMoveBouncesAndNamesItsRule()
    {
        m_window->open(TabId::Hanoi, Play);
        // The side panel drops its scroll bar a moment after it is first shown.
        QTRY_COMPARE(shown<QScrollArea>(*m_window).width(), theme().panelWidth);
        const QRectF home = tower().discRect(3);
        dragDisc(3, Peg::C);
        QCOMPARE(m_window->banner(), "Only the top disc of a peg can move.");
        QTRY_COMPARE(tower().discRect(3), home);
        QTest::keyClicks(&tower(), "acac");
        QCOMPARE(m_window->banner(), "A disc may never lie on a smaller one.");
        QCOMPARE(position(), "CAA");
    }

    void detoursArePointedOutAndTheRestFinished()
    {
        m_window->open(TabId::Hanoi, Play);
        setDiscs(2);
        press("pointOutWaste");
        QTest::keyClicks(&tower(), "ac");
        QCOMPARE(m_window->banner(), "That was a detour. It costs 1 extra move.");
        press("undo");
        press("redo");
        press("finish");
        QTRY_COMPARE(position(), "CC");
        QCOMPARE(counter(), "Moves: 4 · Fewest possible: 3");
    }

    void aHandSetChallengeGetsATrueHint()
    {
        m_window->open(TabId::Hanoi, Play);
        press("handSet");
        dragDisc(3, Peg::B);
        press("confirm");
        dragDisc(3, Peg::A);
        dragDisc(2, Peg::B);
        dragDisc(1, Peg::B);
        press("confirm");
        QCOMPARE(counter(), "Moves: 0 · Fewest possible: 5");
        press("hint");
        QCOMPARE(m_window->banner(), "Disc 3 gets to A sooner by way of C.");
        press("hint");
        clickText(*m_window, "Do it");
        QCOMPARE(position(), "AAC");
    }

    void discoverHidesEachCellUntilItIsGuessed()
    {
        m_window->open(TabId::Hanoi, Discover);
        const QAbstractItemModel &table = *shown<QTableView>(*m_window).model();
        auto &guess = shown<QLineEdit>(*m_window, "guess");
        enter(guess, "1");
        enter(guess, "2");
        QCOMPARE(m_window->banner(), "2 is too few for 2 discs. Guess again!");
        QCOMPARE(table.index(1, 1).data(), "?");
        enter(guess, "３");
        QCOMPARE(table.index(1, 1).data(), "3");
        while (shown<QAbstractButton>(*m_window, "forward").isEnabled())
            press("forward");
        QCOMPARE(counter(), "T(n) = 2ⁿ − 1");
        QCOMPARE(table.index(7, 2).data(), "256 = 2⁸");
    }

    void aLiftedDiscShowsWhereItMayGo()
    {
        m_window->open(PlaySetup{3});
        auto &puzzle = shown<PuzzleTower>(*m_window);
        QCOMPARE(puzzle.landings(), QList<Peg>());
        QTest::keyClicks(&puzzle, "a");
        QCOMPARE(puzzle.landings(), QList({Peg::B, Peg::C}));
        QTest::keyClicks(&puzzle, "ba");
        QCOMPARE(puzzle.landings(), QList({Peg::C}));
        QTest::keyClicks(&puzzle, "ca");
        QCOMPARE(puzzle.landings(), QList<Peg>());
    }

    void theLegendIsOneTapAwayAndKeepsTheUsersTower()
    {
        m_window->open(TabId::Hanoi, Watch);
        setDiscs(7);
        press("legend");
        QVERIFY(tower().scene().isLegend);
        QCOMPARE(tower().scene().position.discCount(), 64);
        press("legend");
        QVERIFY(!tower().scene().isLegend);
        QCOMPARE(tower().scene().position.discCount(), 7);
    }

    void theGrowthChartKeepsItsScaleUntilABarLeavesIt()
    {
        m_window->open(DiscoverSetup{.step = 3});
        const auto &chart = shown<BarChart>(*m_window);
        const QRectF third = chart.barRect(2);
        m_window->open(DiscoverSetup{.step = DiscoverSetup::rowCount});
        QCOMPARE(chart.barRect(2), third);
        QVERIFY(chart.barRect(5).top() > 0);
        QVERIFY(chart.barRect(6).top() < 0);
    }
};

QTEST_MAIN(HanoiViewsTest)
#include "views_test.moc"

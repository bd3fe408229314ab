#include "gui/gobang/board.h"
#include "gui/gobang/chance_chart.h"

#include <QLabel>
#include <QPushButton>

using namespace gobang;
using namespace gui;
using namespace helpers;

class CoachTest : public GuiTest
{
    Q_OBJECT

private:
    static constexpr int patience = 120'000;

    void press(const QString &name) const { click(*m_window, name); }
    void tap(const QString &points) const { helpers::tap(*m_window, points); }
    QString label(const QString &name) const { return shown<QLabel>(*m_window, name).text(); }
    const BoardScene &scene() const { return boardIn(*m_window).scene(); }

    void resign() const
    {
        press("resign");
        clickText(m_window->stage().banner(), "Resign");
    }

    std::optional<Window> m_window;

private slots:
    void init()
    {
        startAfresh();
        m_window.emplace(path());
        m_window->open(TabId::Gobang, TwoPlayers);
    }

    void cleanup() { m_window.reset(); }

    void aHintComesInThreeSteps()
    {
        tap("h8 a1 h9 a3 h11 a5 h12");
        press("hint");
        QTRY_COMPARE_WITH_TIMEOUT(m_window->banner(), "Where could Black make five?", patience);
        QVERIFY(scene().figure.isEmpty() && scene().advice.empty());
        clickText(*m_window, "Show me where");
        QCOMPARE(m_window->result(), "Black has a four One more stone makes five. Block it now.");
        QVERIFY(!scene().figure.isEmpty() && scene().advice.empty());
        press("hint");
        QCOMPARE(m_window->banner(), "H10 blocks a four.");
        QCOMPARE(textOf(scene().advice.at(0).point), "h10");
        clickText(*m_window, "Play it");
        QVERIFY(movesIn(*m_window).endsWith("h10"));
        QVERIFY(scene().advice.empty());
        QCOMPARE(m_window->banner(), "");
    }

    void aHintForAnEarlierPositionNeverArrives()
    {
        press("hint");
        tap("a1");
        QCoreApplication::processEvents();
        QCOMPARE(m_window->banner(), "");
        QVERIFY(scene().advice.empty());
    }

    void analysisMarksTheBestMovesAndPlaysAWinOut()
    {
        m_window->open(TabId::Gobang, Study);
        tap("e8 d8 f8 a1 g8 a3 h10 o1 h11 o3");
        press("showAnalysis");
        QTRY_COMPARE_WITH_TIMEOUT(label("status"), "Black wins in 3", patience);
        QCOMPARE(scene().advice.size(), 3U);
        QCOMPARE(shown<QPushButton>(*m_window, "first").text(), "H8 · wins in 3");
        press("playOut");
        QTRY_COMPARE(scene().outlook.size(), 5U);
        QCOMPARE(gameIn(*m_window).moveCount(), 10);
        press("showMoves");
        QVERIFY(scene().outlook.empty() && scene().advice.empty());
    }

    void aQuietWinIsCountedAndItsLineJoinsTheRecord()
    {
        m_window->open(TabId::Gobang, Study);
        tap("h8 h9 j10 g9 i9 g7");
        press("showAnalysis");
        QTRY_VERIFY_WITH_TIMEOUT(label("status").startsWith("Black wins in "), patience);
        const int moves = label("status").section(' ', -1).toInt();
        QCOMPARE(shown<QListView>(*m_window, "moves").currentIndex().data(), "6. G7");
        QVERIFY(shown<QWidget>(*m_window, "comment").isEnabled());
        press("addLine");
        press("toEnd");
        QCOMPARE(gameIn(*m_window).moveCount(), 6 + 2 * moves - 1);
        QVERIFY(label("status").startsWith("Black wins with five in a row"));
    }

    void analysisGoesOnUntilItIsStoppedOrHidden()
    {
        m_window->open(TabId::Gobang, Study);
        tap("c3 d4 m12 h8");
        press("showAnalysis");
        const QLabel &progress = shown<QLabel>(*m_window, "progress");
        QTRY_VERIFY_WITH_TIMEOUT(progress.text().endsWith("positions/s · 0:02"), patience);
        press("think");
        QVERIFY(progress.text().contains("stopped"));
        QCOMPARE(scene().advice.size(), 3U);
        press("think");
        m_window->open(TabId::Gobang, TwoPlayers);
        QVERIFY(progress.text().contains("stopped"));
        m_window->open(TabId::Gobang, Study);
        QVERIFY(progress.text().contains("positions/s"));
    }

    void aReviewFindsTheLosingMoveAndOffersAnotherTry()
    {
        tap("h8 c12 i9 d12 j8 e12 a1 f12 g12 b12");
        clickText(*m_window, "Review it");
        press("cancel");
        QVERIFY(label("verdict").startsWith("A review shows"));
        press("start");
        QTRY_VERIFY_WITH_TIMEOUT(label("verdict").startsWith("One more stone"), patience);
        QCOMPARE(label("title"), "White’s open three was not stopped");
        QCOMPARE(gameIn(*m_window).moveCount(), 6);
        QCOMPARE(scene().advice.size(), 1U);
        press("showBetter");
        QCOMPARE(scene().advice.size(), 2U);

        auto &chart = shown<ChanceChart>(*m_window);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, {chart.width() - 1, 20});
        QCOMPARE(gameIn(*m_window).moveCount(), 10);
        press("showFinding");
        press("retry");
        QCOMPARE(movesIn(*m_window), "h8 c12 i9 d12 j8 e12");
        QCOMPARE(m_window->caption(), "Your turn");
    }

    void aSlipInALostGamePointsToTheMoveThatLostIt()
    {
        tap("h8 g9 a15 f9 a1 e9 o15 d9 o1 c9");
        clickText(*m_window, "Review it");
        QTRY_VERIFY_WITH_TIMEOUT(label("verdict").startsWith("One more stone"), patience);
        QVERIFY(!label("verdict").contains("Go back"));
        m_window->open(TwoPlayersSetup{gameOf("h8 h9 d11 i9 k11 i10 l4 i8 g7 i7 a1")});
        tap("i6");
        clickText(*m_window, "Review it");
        QTRY_VERIFY_WITH_TIMEOUT(label("verdict").endsWith("Go back to the finding at move 5."),
                                 patience);
    }

    void theReviewIsOfTheLearnerWhoKeepsTheirColour()
    {
        m_window->open(ComputerSetup{gameOf("c12 h8 d12 a1 e12"), 1});
        tap("o1");
        QCOMPARE(m_window->stage().banner().title(), "Are you sure?");
        clickText(*m_window, "Play on");
        QTRY_COMPARE_WITH_TIMEOUT(gameIn(*m_window).moveCount(), 7, patience);
        resign();
        clickText(*m_window, "Review it");
        QTRY_VERIFY_WITH_TIMEOUT(label("verdict").startsWith("One more stone"), patience);
        QVERIFY(shown<QAbstractButton>(*m_window, "white").isChecked());

        press("practise");
        QCOMPARE(m_window->caption(), "Find the better move");
        tap("f12");
        QTRY_COMPARE_WITH_TIMEOUT(m_window->stage().banner().title(), "Right!", patience);
        press("next");

        auto &chart = shown<ChanceChart>(*m_window);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, {chart.width() - 1, 20});
        press("retry");
        QCOMPARE(gameIn(*m_window).toMove(), Colour::White);
        QCOMPARE(m_window->caption(), "Your turn");
    }

    void threeLossesBringAGentlerOffer()
    {
        m_window->open(TabId::Gobang, Computer);
        for (int game = 0; game < 2; ++game) {
            resign();
            QVERIFY(!m_window->banner().contains("running"));
            clickText(m_window->stage().banner(), "New game");
        }
        resign();
        QVERIFY(m_window->banner().endsWith("How about a gentler opponent?"));
        clickText(m_window->stage().banner(), "Play Tadpole, level 1");
        QVERIFY(shown<QAbstractButton>(*m_window, "level1").isChecked());
        QVERIFY(!gameIn(*m_window).outcome());
    }
};

QTEST_MAIN(CoachTest)
#include "coach_test.moc"

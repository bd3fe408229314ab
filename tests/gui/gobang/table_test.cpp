#include "gobang/engine/levels.h"
#include "gobang/play/preferences.h"
#include "gobang/rules/setups.h"
#include "gui/gobang/board.h"
#include "support/file_writing.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>

using namespace gobang;
using namespace gui;
using namespace helpers;

class TableTest : public GuiTest
{
    Q_OBJECT

private:
    void press(const QString &name) const { click(*m_window, name); }
    void tap(const QString &points) const { helpers::tap(*m_window, points); }
    QString moves() const { return movesIn(*m_window); }
    void accept(QDialogButtonBox::StandardButton button = QDialogButtonBox::Ok) const
    {
        click(*shown<QDialogButtonBox>(*m_window).button(button));
    }

    void reopen(int view)
    {
        m_window.emplace(path());
        m_window->open(TabId::Gobang, view);
    }

    void chooseRules(const QString &option) const
    {
        press("rules");
        press(option);
        accept();
    }

    void openFile(const QString &name)
    {
        m_window->press(Qt::CTRL | Qt::Key_O);
        m_window->answerFileDialog(path(name));
    }

    std::optional<Window> m_window;

private slots:
    void init()
    {
        startAfresh();
        reopen(TwoPlayers);
    }

    void cleanup() { m_window.reset(); }

    void aGameAgainstTheComputerIsLost()
    {
        m_window->open(ComputerSetup{.seed = 1});
        press("teaching");
        for (const char *corner : {"a1", "o1", "a15", "o15", "c1", "m1", "c15", "m15"}) {
            tap(corner);
            QTRY_VERIFY(gameIn(*m_window).outcome() || gameIn(*m_window).toMove() == Colour::Black);
        }
        QCOMPARE(m_window->banner(), "White made five in a row.");
        QCOMPARE(m_window->stage().banner().title(), "Duckling wins");
        QVERIFY(gameIn(*m_window).winningRow());
        press("undo");
        QCOMPARE(m_window->caption(), "Your turn");
        QCOMPARE(m_window->banner(), "");
    }

    void aGameAgainstTheComputerIsWonWithWhite()
    {
        m_window->open(TabId::Gobang, Study);
        tap("a1 h8 a3 h9 a5 h10 a7");
        m_window->findChild<QAction *>("computerAction")->trigger();
        tap("h11");
        QTRY_COMPARE(gameIn(*m_window).moveCount(), 9);
        tap(gameIn(*m_window).board().isFree(point("h7")) ? "h7" : "h12");
        QCOMPARE(m_window->result(), "You win! White made five in a row.");
    }

    void theWindowStaysLiveWhileTheComputerThinks()
    {
        m_window->open(TabId::Gobang, Computer);
        press(QString("level%1").arg(engine::maxLevel));
        tap("h8");
        QCOMPARE(m_window->caption(), "Thinking…");
        press("newGame");
        QCoreApplication::processEvents();
        QCOMPARE(moves(), "");
        press("playWhite");
        QTRY_COMPARE(moves(), "h8");
    }

    void aLongRowIsAnnouncedAsWhatItIs()
    {
        tap("c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8");
        QCOMPARE(m_window->result(), "Player 1 wins Black made six in a row.");
        press("study");
        QCOMPARE(m_window->caption(), "Black wins with six in a row!");
        QVERIFY(shown<QLabel>(*m_window, "description").text().endsWith("six in a row!"));
    }

    void anotherFaceStartsAnotherGameOnlyIfThatIsConfirmed()
    {
        m_window->open(ComputerSetup{.seed = 1});
        tap("h8");
        QTRY_COMPARE(gameIn(*m_window).moveCount(), 2);
        press("level5");
        QCOMPARE(m_window->banner(), "Start a new game against Monkey?");
        clickText(*m_window, "Play on");
        QVERIFY(shown<QAbstractButton>(*m_window, "level2").isChecked());
        QVERIFY(!shown<QAbstractButton>(*m_window, "level5").isChecked());
        QCOMPARE(gameIn(*m_window).moveCount(), 2);

        press("level5");
        clickText(m_window->stage().banner(), "New game");
        QCOMPARE(shown<QWidget>(*m_window, "upperCard").accessibleName(), "Monkey");
        QCOMPARE(moves(), "");
    }

    void aStoneLandsAndAFiveGlowsUnlessMotionIsReduced()
    {
        tap("h8 a1 h9 a3 h10 a5 h11 a7");
        QVERIFY(boardIn(*m_window).motion().landing < 1);
        QCOMPARE(boardIn(*m_window).motion().glow, 1);
        tap("h12");
        QVERIFY(boardIn(*m_window).motion().glow < 1);

        Theme still;
        still.reducesMotion = true;
        applyTheme(still);
        press("undo");
        tap("h12");
        QCOMPARE(boardIn(*m_window).motion().landing, 1);
        QCOMPARE(boardIn(*m_window).motion().glow, 1);
    }

    void yourGamesAreSearchedDeletedAndBroughtBack()
    {
        for (const char *name : {"小明", "<b>Other"}) {
            type(shown<QLineEdit>(*m_window, "firstName"), name);
            tap("h8 h9");
            press("newGame");
        }
        m_window->findChild<QAction *>("archiveAction")->trigger();
        const QAbstractItemModel &games = *shown<QListView>(*m_window, "games").model();
        QTRY_COMPARE(games.rowCount(), 2);
        type(shown<QLineEdit>(*m_window, "search"), "小明 unfinished");
        QTRY_COMPARE(shown<QLabel>(*m_window, "status").text(), "1 of 2 games");
        press("remove");
        QCOMPARE(games.rowCount(), 0);
        QVERIFY(!shown<QDialogButtonBox>(*m_window).button(QDialogButtonBox::Open)->isEnabled());
        press("restore");
        QTRY_COMPARE(games.rowCount(), 1);
        accept(QDialogButtonBox::Open);
        QVERIFY(shown<QLabel>(*m_window, "description").text().startsWith("小明 – Player 2"));
    }

    void stonesArePlacedByKeys()
    {
        QTest::keyClicks(&boardIn(*m_window), "H12\r");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Return, Qt::Key_Return})
            QTest::keyClick(&boardIn(*m_window), key);
        QCOMPARE(moves(), "h12 g11");
        QCOMPARE(m_window->banner(), "There is already a stone on that point.");
        QTest::keyClicks(&boardIn(*m_window), "z3\r");
        QCOMPARE(m_window->banner(), "That point is not on the board.");
    }

    void aTapCanNeedConfirming()
    {
        play::Preferences{.confirmsTaps = true}.store();
        reopen(TwoPlayers);
        tap("h8 h9 h9 a1");
        QCOMPARE(moves(), "h9");
    }

    void resigningIsConfirmedAndCanBeUndone()
    {
        tap("h8");
        press("resign");
        clickText(*m_window, "Play on");
        QVERIFY(!gameIn(*m_window).outcome());
        press("resign");
        clickText(m_window->stage().banner(), "Resign");
        QCOMPARE(m_window->result(), "Player 1 wins White resigned.");
        press("undo");
        tap("h9");
        QCOMPARE(moves(), "h8 h9");
    }

    void aForbiddenPointIsExplained()
    {
        chooseRules("renju");
        tap("f8 a1 g8 a3 h9 a5 h10");
        press("pass");
        tap("h8");
        QVERIFY(m_window->banner().contains("two open threes"));
        QCOMPARE(boardIn(*m_window).scene().foulLines.size(), 2U);
        QVERIFY(moves().endsWith("h10 pass"));
    }

    void swap2SaysWhatIsDue()
    {
        chooseRules("swap2");
        QCOMPARE(m_window->caption(), "Player 1’s turn");
        QVERIFY(m_window->details().startsWith("Place three stones"));
        tap("h8 h9 j10 a1");
        clickText(*m_window, "Add two stones");
        tap("a2 a3");
        clickText(m_window->stage().banner(), "White");
        QCOMPARE(moves(), "h8 h9 j10 a2 a3");
        QCOMPARE(m_window->caption(), "Player 1’s turn");
        QCOMPARE(m_window->details(), "White · move 6 · D3 Sosei");
    }

    void yamaguchiIsLedStepByStep()
    {
        const auto scene = [this] { return boardIn(*m_window).scene(); };
        press("rules");
        press("swap2");
        press("yamaguchi");
        accept();
        QCOMPARE(play::loadTerms("friend"),
                 (Terms{.rule = Rule::Renju, .opening = Opening::Yamaguchi}));
        tap("h8 h10");
        QVERIFY(m_window->banner().contains("the second in the central 3×3"));
        QCOMPARE(scene().figure.rings.size(), 8U);
        tap("h9 h10");
        clickText(*m_window, "One more");
        clickText(*m_window, "Declare 3 fifth moves");
        clickText(*m_window, "Swap, and take Black");
        QCOMPARE(m_window->caption(), "Player 1’s turn");
        tap("h7 g8 i8");
        QVERIFY(m_window->banner().startsWith("I8 is symmetric to G8"));

        reopen(TwoPlayers);
        QCOMPARE(m_window->caption(), "Player 2’s turn");
        QCOMPARE(
            m_window->details(),
            "Offer Black’s fifth move 2 of 3.\nTap a letter to withdraw it.\nD1 Kansei · N = 3");
        tap("g8 i8 i9 i10");
        QCOMPARE(scene().labels.size(), 3U);
        QVERIFY(m_window->details().contains("A (I8), B (I9), C (I10)"));
        tap("g8");
        QVERIFY(m_window->banner().startsWith("That point was not offered"));
        m_window->press(Qt::CTRL | Qt::Key_S);
        m_window->answerFileDialog(path("opening"));
        tap("i9");
        QCOMPARE(m_window->details(), "White · move 6 · D1 Kansei");
        QVERIFY(scene().labels.empty());

        openFile("opening.sgf");
        QCOMPARE(moves(), "h8 h9 h10 h7");
        QCOMPARE(gameIn(*m_window).rule(), Rule::Renju);
        QCOMPARE(scene().marks.size(), 3U);
    }

    void yamaguchiGoesWithRenjuOnly()
    {
        press("rules");
        press("yamaguchi");
        press("standard");
        accept();
        QCOMPARE(play::loadTerms("friend"), Terms{Rule::Standard});
    }

    void theComputersSwapIsAnnounced()
    {
        m_window->open(
            ComputerSetup{Terms{.rule = Rule::Renju, .opening = Opening::Yamaguchi}, 1, 1});
        tap("h8 h9 i9");
        QVERIFY(!shown<QPushButton>(*m_window, "hint").isEnabled());
        clickText(*m_window, "Declare 2 fifth moves");
        QTRY_COMPARE(m_window->banner(), "Tadpole has swapped, and now plays Black.");
        QVERIFY(shown<QPushButton>(*m_window, "hint").isEnabled());
    }

    void aGameIsSavedAndReopened()
    {
        const QDate before = QDate::currentDate();
        type(shown<QLineEdit>(*m_window, "firstName"), "<b>]%2");
        tap("h8 h9 i8");
        m_window->press(Qt::CTRL | Qt::Key_S);
        m_window->answerFileDialog(path("棋"));
        QCOMPARE(m_window->banner(), "Saved 棋.sgf.");
        press("newGame");
        openFile("棋.sgf");
        QCOMPARE(moves(), "h8 h9 i8");
        QStringList parts = shown<QLabel>(*m_window, "description").text().split(" · ");
        const QDate day = QDate::fromString(parts.takeAt(1), Qt::ISODate);
        QVERIFY(day >= before && day <= QDate::currentDate());
        QCOMPARE(parts.join(" · "), "<b>]%2 – Player 2 · 3 moves · D6 Ugetsu");

        m_window->press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QCOMPARE(shown<QLineEdit>(*m_window, "fileNameEdit").text(), "棋.sgf");
        m_window->answerFileDialog(path("a.psq"));
        QVERIFY(m_window->banner().contains("without the names"));
        m_window->press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        m_window->answerFileDialog(path("a.png"));
        QCOMPARE(QImage(path("a.png")).size(), QSize(1200, 1200));
    }

    void aDamagedFileLeavesTheGameAlone()
    {
        tap("h8");
        QVERIFY(!support::writeFile(path("bad.sgf"), "(;B[hh]\n;W[zz])"));
        openFile("bad.sgf");
        QCOMPARE(m_window->banner(),
                 "bad.sgf cannot be opened: line 2, column 4: “zz” is not a point on the board");
        QCOMPARE(moves(), "h8");
    }

    void whatAFileLeavesOpenIsSaidAndCanBeChosen()
    {
        QVERIFY(!support::writeFile(path("latin.sgf"), "(;B[hh]C[caf\xE9];W[ig];B[cd])"));
        openFile("latin.sgf");
        QVERIFY(m_window->banner().contains("read as GB18030"));
        clickText(*m_window, "Another encoding…");
        shown<QInputDialog>(*m_window).accept();
        QCOMPARE(moves(), "h8 i9 c12");
        QCOMPARE(m_window->banner(), "This record names no rule, so Freestyle is assumed.");
        clickText(*m_window, "Renju");
        QCOMPARE(shown<QComboBox>(*m_window, "rule").currentText(), "Renju");
    }

    void gamesArriveByPasteAndDrop()
    {
        QGuiApplication::clipboard()->setText("1. h8 2. i9");
        m_window->press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(moves(), "h8 i9");

        QVERIFY(!support::writeFile(path("two"), "(;B[aa])(;B[bb])"));
        QMimeData content;
        content.setUrls({QUrl::fromLocalFile(path("two"))});
        QDragEnterEvent entering(QPoint(300, 300), Qt::CopyAction, &content, Qt::LeftButton, {});
        QDropEvent dropping({300, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&*m_window, &entering);
        QCoreApplication::sendEvent(&*m_window, &dropping);
        QTest::keyClick(&shown<QAbstractItemView>(*m_window, "games"), Qt::Key_Down);
        accept(QDialogButtonBox::Open);
        QCOMPARE(moves(), "b14");
    }

    void gamesComeBackAfterARestartAndFromTheList()
    {
        tap("h8 h9");
        reopen(TwoPlayers);
        QCOMPARE(moves(), "h8 h9");
        press("newGame");
        clickText(*m_window, "Show the list");
        QTRY_COMPARE(shown<QListView>(*m_window, "games").model()->rowCount(), 1);
        accept(QDialogButtonBox::Open);
        QCOMPARE(moves(), "h8 h9");
    }

    void aSetUpPositionCanBePlayedOn()
    {
        m_window->open(TabId::Gobang, Study);
        press("setUp");
        tap("a1 a2 a3 a3");
        press("whiteTool");
        tap("h8");
        QTest::keyClick(&shown<QWidget>(*m_window, "toMove"), Qt::Key_Down);
        press("done");
        m_window->findChild<QAction *>("friendAction")->trigger();
        tap("h9");
        reopen(TwoPlayers);
        QCOMPARE(gameIn(*m_window).board(), boardOf("a1 a2", "h8 h9"));
    }

    void aBrokenEngineLeavesTheGameIntact()
    {
        play::Preferences{.enginePath = path("pbrain-gone")}.store();
        reopen(Computer);
        tap("h8");
        QTRY_VERIFY(m_window->banner().startsWith("The engine could not be started"));
        tap("h9");
        QCOMPARE(moves(), "h8");
        clickText(*m_window, "Use Trivium’s engine");
        QTRY_COMPARE(gameIn(*m_window).moveCount(), 2);
    }
};

QTEST_MAIN(TableTest)
#include "table_test.moc"

#include "gobang/records/game_info.h"
#include "gui/gobang/board.h"
#include "gui/gobang/diagram.h"
#include "gui/gobang/variation_tree.h"
#include "helpers/archive.h"
#include "helpers/large_files.h"
#include "helpers/reference_data.h"
#include "support/file_writing.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QSvgRenderer>
#include <QTableView>

using namespace gobang;
using namespace gui;
using namespace helpers;

namespace {

constexpr auto clubGames = "(;PB[Émile]PW[小明]EV[Cup 10]RE[B+R];B[hh];W[ig];B[ii];W[aa])"
                           "(;PB[bo]PW[Émile]EV[Cup 9]RE[W+];B[hh];W[hg];B[ig])"
                           "(;PW[Cy]RE[0];B[hh];W[gh];B[gg];W[oo])"
                           "(;PB[Ann]EV[Cup 9];B[hh];W[ig];B[jf])";

QString columnOf(const QTableView &table, int column)
{
    QStringList cells;
    for (int row = 0; row < table.model()->rowCount(); ++row)
        cells << table.model()->index(row, column).data().toString();
    return cells.join(',');
}

void tapHeading(const QTableView &table, int column)
{
    const QHeaderView &header = *table.horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                      {header.sectionViewportPosition(column) + header.sectionSize(column) / 2, 9});
}

} // namespace

class StudyTest : public GuiTest
{
    Q_OBJECT

private:
    void press(const QString &name) const { click(*m_window, name); }
    void tap(const QString &points) const { helpers::tap(*m_window, points); }
    void trigger(const char *action) const { m_window->findChild<QAction *>(action)->trigger(); }
    QString moves() const { return movesIn(*m_window); }
    QString label(const QString &name) const { return shown<QLabel>(*m_window, name).text(); }
    void accept(QDialogButtonBox::StandardButton button) const
    {
        click(*shown<QDialogButtonBox>(*m_window).button(button));
    }

    void open(const QByteArray &bytes)
    {
        QVERIFY(!support::writeFile(path("download"), bytes));
        m_window->press(Qt::CTRL | Qt::Key_O);
        m_window->answerFileDialog(path("download"));
    }

    std::optional<Window> m_window;

private slots:
    void init()
    {
        startAfresh();
        m_window.emplace(path());
        m_window->open(TabId::Gobang, Study);
    }

    void cleanup() { m_window.reset(); }

    void variationsAndCommentsAreReachedByKeys()
    {
        tap("h8 h9");
        press("back");
        tap("a1");
        type(shown<QPlainTextEdit>(*m_window), "<i>odd");
        auto &list = shown<QListView>(*m_window, "moves");
        QCOMPARE(list.currentIndex().data(), "2. A1  (2/2)  <i>odd");
        QVERIFY(list.currentIndex().data(Qt::AccessibleTextRole).toString().startsWith("White"));
        QTest::keyClick(&list, Qt::Key_Left);
        QCOMPARE(moves(), "h8 h9");
        QCOMPARE(shown<QPlainTextEdit>(*m_window).toPlainText(), "");
        QTest::keyClick(&list, Qt::Key_Up);
        QCOMPARE(boardIn(*m_window).scene().labels.size(), 2U);
    }

    void theTreeIsTappedAndTheWheelSteps()
    {
        open("(;RU[1];B[hh](;W[hg];B[hf])(;W[ao];B[an]))");
        const auto &tree = shown<VariationTree>(*m_window);
        const GameTree nodes = gamesAt(path("download")).front().tree;
        const GameTree::Node second = nodes.children(*nodes.firstChild(GameTree::Node::Root))[1];
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.rectOf(second).center());
        QCOMPARE(moves(), "h8 a1");

        const auto wheel = [this](int angle) {
            QWheelEvent event({99, 99}, {}, {}, {0, angle}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&boardIn(*m_window), &event);
        };
        wheel(-60);
        QCOMPARE(moves(), "h8 a1");
        wheel(-60);
        QCOMPARE(moves(), "h8 a1 a2");
        wheel(240);
        QCOMPARE(moves(), "h8");
    }

    void marksAndDetailsReachTheFile()
    {
        tap("h8 h9");
        press("marks");
        tap("a1 a2");
        press("triangleTool");
        tap("h8");
        press("doneMarking");
        QCOMPARE(moves(), "h8 h9");
        press("details");
        type(shown<QLineEdit>(*m_window, "black"), " <b>小明");
        type(shown<QLineEdit>(*m_window, "date"), "2026/3/7");
        shown<QComboBox>(*m_window, "result").setCurrentText("White won");
        accept(QDialogButtonBox::Ok);
        m_window->press(Qt::CTRL | Qt::Key_S);
        m_window->answerFileDialog(path("game.sgf"));
        QVERIFY(contentOf(path("game.sgf")).contains(";W[hg]LB[ao:A][an:B]TR[hh]"));
        QCOMPARE(records::GameInfo::of(gamesAt(path("game.sgf")).front()),
                 (records::GameInfo{.black = "<b>小明", .date = "2026-03-07", .result = "W+"}));

        QVERIFY(label("description").endsWith("\nSaved in game.sgf"));
        tap("o1");
        QVERIFY(label("description").endsWith("\nChanged since it was saved in game.sgf"));
        press("undo");
        QVERIFY(label("description").endsWith("\nSaved in game.sgf"));
        tap("o2");
        m_window.emplace(path());
        m_window->open(TabId::Gobang, Study);
        QVERIFY(label("description").endsWith("\nChanged since it was saved in game.sgf"));
    }

    void workThatIsReplacedIsSaidToBeKept()
    {
        tap("h8 h9");
        open("(;RU[1];B[aa])");
        QCOMPARE(m_window->banner(), "Your last study is kept in Your games.");
        QCOMPARE(archivedGames(records::Archive(path())), QStringList("h8 h9"));
        open("(;RU[1];B[bb])");
        QCOMPARE(m_window->banner(), "");
    }

    void everyNextMoveIsMarkedBesideTheRecordsOwnLabels()
    {
        open("(;RU[1];B[hh]LB[ao:A][bo:B](;W[hg])(;W[ao]))");
        press("back");
        QCOMPARE(boardIn(*m_window).scene().labels,
                 (std::vector{std::pair(point("h9"), QString("•"))}));
    }

    void aCollectionIsSortedAndSearched()
    {
        open(clubGames);
        const auto &table = shown<QTableView>(*m_window, "games");
        tapHeading(table, 1);
        QCOMPARE(columnOf(table, 1), "Ann,bo,Émile,");
        tapHeading(table, 3);
        QCOMPARE(columnOf(table, 3), "Cup 9,Cup 9,Cup 10,");
        tapHeading(table, 0);
        for (const auto &[query, found] : {std::pair("EMILE", "1,2"),
                                           {"小明 cup", "1"},
                                           {"draw", "3"},
                                           {"i1", "4"},
                                           {"i7", "1"},
                                           {"kagetsu", "2,3"},
                                           {"white won", "2"},
                                           {"“cup 9”", "2,4"},
                                           {"n", "1,2,4"},
                                           {"ann", "4"},
                                           {"cup 1", "1,4"},
                                           {"i1 cup 9", "4"},
                                           {"nobody", ""}}) {
            type(shown<QLineEdit>(*m_window, "search"), query);
            QCOMPARE(columnOf(table, 0), found);
        }
        enter(shown<QLineEdit>(*m_window, "search"), "cy");
        QCOMPARE(moves(), "h8 g8 g9 o1");
    }

    void aNameStaysWholeBesideOtherWords()
    {
        open("(;PB[Li Na]EV[Cup];B[hh])(;PB[Li Nan]EV[Cup];B[hh])(;PB[Na "
             "Wu]PW[Li]EV[Cup];B[hh])(;PB[Li Na];B[hh])");
        for (const auto &[query, found] : {std::pair("li na", "1,4"),
                                           {"li na cup", "1"},
                                           {"cu li na", "1"},
                                           {"li n", "1,2,3,4"}}) {
            type(shown<QLineEdit>(*m_window, "search"), query);
            QCOMPARE(columnOf(shown<QTableView>(*m_window, "games"), 0), found);
        }
    }

    void aCollectionSaysWhatWasPlayedHere()
    {
        open(clubGames);
        accept(QDialogButtonBox::Cancel);
        tap("h8 h7");
        QCOMPARE(label("reach"), "This position is in 2 games.");
        const auto &played = shown<QListView>(*m_window, "continuations");
        QCOMPARE(played.model()->index(0, 0).data(), "I7, 2 games, Black scores 25%");
        tapCard(played, 0);
        QCOMPARE(moves(), "h8 h7 i7");

        press("list");
        press("onlyHere");
        QCOMPARE(columnOf(shown<QTableView>(*m_window, "games"), 0), "2,3");
        QTest::keyClick(&shown<QTableView>(*m_window, "games"), Qt::Key_Down);
        accept(QDialogButtonBox::Open);
        QCOMPARE(moves(), "h8 g8 g9");
    }

    void aHugeLibraryOpensInTheBackgroundAndOffersItsBranches()
    {
        tap("a1");
        open(libraryWith(1'100'000));
        QCOMPARE(moves(), "a1");
        QTRY_COMPARE_WITH_TIMEOUT(moves(), "", 60'000);
        QCOMPARE(m_window->findChild<QLabel *>("description")->text(),
                 "A library of 1,100,000 moves, for reading only.");
        tap("h8 a1 o1");
        clickText(*m_window, "Copy this branch out");
        tap("o1");
        QVERIFY(moves().endsWith("o1"));
    }

    void aCancelledFileChangesNothing()
    {
        tap("a1");
        open(libraryWith(1'100'000));
        auto *progress = m_window->findChild<QProgressDialog *>();
        progress->findChild<QPushButton *>()->click();
        QTRY_VERIFY(!m_window->findChild<QProgressDialog *>());
        QCOMPARE(moves(), "a1");
    }

    void aDiagramIsNumberedFromAnyMoveAndCropped()
    {
        const Game game = gameOf("h8 h9 j10 n2");
        const Diagram whole(game, {}, {.firstNumbered = 3});
        QVERIFY(!whole.numberAt(point("h9")));
        QCOMPARE(whole.numberAt(point("j10")), 3);
        QCOMPARE(whole.points(), QRect(0, 0, 15, 15));
        const Diagram cropped(game, {{point("e8")}},
                              {.firstNumbered = 3, .countsFromOne = true, .isCropped = true});
        QCOMPARE(cropped.numberAt(point("n2")), 2);
        QCOMPARE(cropped.points(), QRect(QPoint(2, 0), QPoint(14, 11)));
    }

    void aDiagramIsCopiedAndSavedInEveryForm()
    {
        tap("h8 h9");
        press("diagram");
        press("forPrint");
        press("numbered");
        type(shown<QLineEdit>(*m_window, "caption"), "<b>图 & 1");
        press("copy");
        const QMimeData &copied = *QGuiApplication::clipboard()->mimeData();
        const Diagram expected(gameOf("h8 h9"), {},
                               {std::nullopt, false, true, false, "<b>图 & 1"});
        const auto picture = copied.imageData().value<QImage>();
        QCOMPARE(picture.size(), 4 * expected.size());
        QVERIFY(!copied.hasFormat("application/pdf"));
        QVERIFY(picture.allGray());
        QCOMPARE(picture.pixelColor((4 * expected.centreOf(point("h8"))).toPoint()), Qt::black);
        QCOMPARE(picture.pixelColor((4 * expected.centreOf(point("h9"))).toPoint()), Qt::white);
        QCOMPARE(QSvgRenderer(copied.data("image/svg+xml")).viewBox().size(), expected.size());

        press("diagram");
        for (const auto &[name, start] :
             {std::pair("a.png", "\x89PNG"), {"a.svg", "<?xml"}, {"a.pdf", "%PDF"}}) {
            press("save");
            QCOMPARE(shown<QLineEdit>(*m_window, "fileNameEdit").text(), "b 图 & 1");
            m_window->answerFileDialog(path(name));
            QVERIFY(contentOf(path(name)).startsWith(start));
        }
        QCOMPARE(QImage(path("a.png")).size(), picture.size());
        QCOMPARE(label("hint"), "Saved a.pdf.");
        QVERIFY(DiagramOptions::load().isForPrint);
    }
};

QTEST_MAIN(StudyTest)
#include "study_test.moc"

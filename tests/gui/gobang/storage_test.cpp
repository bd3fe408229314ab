#include "gui/gobang/board.h"
#include "helpers/archive.h"
#include "helpers/full_disk.h"
#include "helpers/reference_data.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QListView>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace gui;
using namespace helpers;

class StorageTest : public GuiTest
{
    Q_OBJECT

private:
    void tap(const QString &points) const { helpers::tap(*m_window, points); }
    QString moves() const { return movesIn(*m_window); }
    QString strip(const char *name) const { return m_window->findChild<Banner *>(name)->text(); }
    QStringList yourGames() const { return archivedGames(records::Archive(path())); }
    bool asksWhere() const
    {
        return std::ranges::any_of(m_window->findChildren<QFileDialog *>(), &QWidget::isVisible);
    }

    void reopen(int view, const QString &folder = "games")
    {
        m_window.emplace(path(folder));
        m_window->open(TabId::Gobang, view);
    }

    /// A file stands where the folder should be, so only the archive cannot be written.
    void reopenWithoutArchive()
    {
        QVERIFY(!support::writeFile(path("file"), {}));
        reopen(TwoPlayers, "file/games");
    }

    void openFile(const QString &name)
    {
        m_window->press(Qt::CTRL | Qt::Key_O);
        m_window->answerFileDialog(path(name));
    }

    void paste(const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        m_window->press(Qt::CTRL | Qt::Key_V);
    }

    void trigger(const char *action) const { m_window->findChild<QAction *>(action)->trigger(); }

    std::optional<Window> m_window;

private slots:
    void init()
    {
        startAfresh();
        reopen(Study);
    }

    void cleanup() { m_window.reset(); }

    void theWarningStaysUntilTheGameIsSaved_data() { addFullDiskRows(); }
    void theWarningStaysUntilTheGameIsSaved()
    {
        SKIP_WITHOUT_FULL_DISK();
        QFETCH(int, room);
        m_window->open(TabId::Gobang, Computer);
        {
            const FullDisk full(room);
            for (int count = 0; const char *corner : {"a1", "o15"}) {
                tap(corner);
                count += 2;
                QTRY_COMPARE(gameIn(*m_window).moveCount(), count);
                QVERIFY(strip("warning").startsWith("Your game is not saved"));
            }
            m_window->open(TabId::Gobang, Study);
            QVERIFY(shown<Banner>(*m_window, "warning").isVisible());
            m_window->open(TabId::Gobang, Computer);
        }
        QTRY_COMPARE(strip("warning"), "");
        QCOMPARE(yourGames(), QStringList{moves()});
    }

    void unsavedGamesCanBeSavedElsewhere()
    {
        reopenWithoutArchive();
        tap("h8");
        click(*m_window, "newGame");
        tap("a1 a2");
        clickText(*m_window, "Save as…");
        m_window->answerFileDialog(path("stick.sgf"));
        QCOMPARE(summariesAt(path("stick.sgf")), (QStringList{"h8", "a1 a2"}));
        QCOMPARE(strip("warning"), "");
        tap("a3");
        QVERIFY(!strip("warning").isEmpty());
    }

    void quittingWithAnUnsavedGameAsks_data()
    {
        QTest::addColumn<bool>("quits");
        QTest::newRow("Cancel") << false;
        QTest::newRow("Quit anyway") << true;
        QTest::newRow("Save as…") << true;
    }

    void quittingWithAnUnsavedGameAsks()
    {
        QFETCH(bool, quits);
        const QString answer = QTest::currentDataTag();
        reopenWithoutArchive();
        tap("h8");
        m_window->press(Qt::CTRL | Qt::Key_Q);
        QVERIFY(m_window->isVisible());
        clickText(shown<QMessageBox>(*m_window), answer);
        if (answer == "Save as…") {
            m_window->answerFileDialog(path("stick.sgf"));
            QCOMPARE(summariesAt(path("stick.sgf")), QStringList{"h8"});
        }
        QCoreApplication::processEvents();
        QCOMPARE(m_window->isVisible(), !quits);
    }

    void savingOnAFullDiskSaysSoAndKeepsTheFile()
    {
        SKIP_WITHOUT_FULL_DISK();
        tap("h8");
        m_window->press(Qt::CTRL | Qt::Key_S);
        m_window->answerFileDialog(path("game.sgf"));
        const FullDisk full(40);
        tap("h9");
        m_window->press(Qt::CTRL | Qt::Key_S);
        QVERIFY(m_window->banner().startsWith("game.sgf was not saved: "));
        QCOMPARE(summariesAt(path("game.sgf")), QStringList{"h8"});

        m_window->open(TabId::Hanoi, 0);
        m_window->press(Qt::CTRL | Qt::Key_S);
        m_window->answerFileDialog(path("moves.txt"));
        QVERIFY(m_window->banner().startsWith("moves.txt was not saved: "));
        QVERIFY(!QFile::exists(path("moves.txt")));
    }

    void aStoredGameThatCannotBeOpenedIsNamedUntilThatIsRead()
    {
        m_window.reset();
        QVERIFY(QDir().mkpath(path()));
        QVERIFY(!support::writeFile(path("games/old.study.sgf"), "(;B[hh];W[zz])"));
        for (int start = 0; start < 2; ++start) {
            reopen(Study);
            tap(start == 0 ? "h8" : "h9");
            QVERIFY(strip("notice").startsWith("The stored game old.study.sgf cannot be opened"));
        }
        click(shown<QAbstractButton>(shown<Banner>(*m_window, "notice")));
        reopen(Study);
        QCOMPARE(strip("notice"), "");
        QCOMPARE(contentOf(path("games/old.study.sgf")), "(;B[hh];W[zz])");
    }

    void saveGoesToTheFileLastSaved_data()
    {
        QTest::addColumn<int>("view");
        QTest::newRow("a game") << int{TwoPlayers};
        QTest::newRow("a study") << int{Study};
    }

    void saveGoesToTheFileLastSaved()
    {
        QFETCH(int, view);
        reopen(view);
        tap("h8");
        m_window->press(Qt::CTRL | Qt::Key_S);
        m_window->answerFileDialog(path("first.sgf"));
        reopen(view);
        tap("h9");
        m_window->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(m_window->banner(), "Saved first.sgf.");

        tap("h10");
        m_window->press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        m_window->answerFileDialog(path("second.sgf"));
        tap("a1");
        m_window->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(summariesAt(path("first.sgf")), QStringList{"h8 h9"});
        QCOMPARE(summariesAt(path("second.sgf")), QStringList{"h8 h9 h10 a1"});

        view == Study ? trigger("emptyAction") : click(*m_window, "newGame");
        tap("b2");
        m_window->press(Qt::CTRL | Qt::Key_S);
        QVERIFY(asksWhere());
    }

    void aGameSavedOntoItsCollectionKeepsTheOthers()
    {
        QVERIFY(!support::writeFile(path("club.sgf"), "(;B[aa])(;B[bb])(;B[cc])"));
        openFile("club.sgf");
        QTest::keyClick(&shown<QAbstractItemView>(*m_window, "games"), Qt::Key_Down);
        click(*shown<QDialogButtonBox>(*m_window).button(QDialogButtonBox::Open));
        tap("h8");
        m_window->press(Qt::CTRL | Qt::Key_S);
        shown<QFileDialog>(*m_window).setOption(QFileDialog::DontConfirmOverwrite);
        m_window->answerFileDialog(path("club.sgf"));
        QCOMPARE(m_window->banner(), "Saved in club.sgf, which keeps its 2 other games.");
        tap("h9");
        m_window->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(summariesAt(path("club.sgf")), (QStringList{"a15", "b14 h8 h9", "c13"}));
    }

    void theKeysUndoAndRedoAcrossBoardAndComment()
    {
        tap("h8 h9");
        auto &comment = shown<QPlainTextEdit>(*m_window);
        comment.setFocus();
        type(comment, "good");
        trigger("cutAction");
        click(*m_window, "back");
        comment.setFocus();
        m_window->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(moves(), "h8 h9");
        QCOMPARE(comment.toPlainText(), "good");
        m_window->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(comment.toPlainText(), "");
        m_window->press(QKeySequence(QKeySequence::Redo)[0]);
        QCOMPARE(comment.toPlainText(), "good");
    }

    void aPastedGameSurvivesSettingUpAndARestart()
    {
        paste("h8 h9 h10");
        click(*m_window, "back");
        click(*m_window, "setUp");
        tap("a1");
        m_window->press(Qt::Key_Escape);
        QCOMPARE(moves(), "h8 h9");
        reopen(Study);
        QCOMPARE(moves(), "h8 h9");
        click(*m_window, "forward");
        QCOMPARE(moves(), "h8 h9 h10");
    }

    void anAnnotatedFileOffersItsCopy()
    {
        QVERIFY(!support::writeFile(path("game.txt"), "h8 h9"));
        openFile("game.txt");
        type(shown<QPlainTextEdit>(*m_window), "mine");
        openFile("game.txt");
        QCOMPARE(shown<QPlainTextEdit>(*m_window).toPlainText(), "");
        clickText(*m_window, "Open my version");
        QCOMPARE(shown<QPlainTextEdit>(*m_window).toPlainText(), "mine");
        tap("h10");
        QCOMPARE(yourGames(), QStringList{"h8 h9 h10"});
    }

    void theLineShownIsCopiedWithItsRule()
    {
        tap("h8 h9");
        click(*m_window, "back");
        tap("a1");
        m_window->press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), "h8 a1\n");

        paste("(;GM[4]RU[Renju];B[hh](;W[aa])(;W[bb]))");
        trigger("variationAction");
        m_window->press(Qt::CTRL | Qt::Key_C);
        const QString copied = QGuiApplication::clipboard()->text();
        paste("o1");
        paste(copied);
        QCOMPARE(moves(), "h8 b14");
        QCOMPARE(gameIn(*m_window).rule(), gobang::Rule::Renju);
    }

    void theChoiceOfGameWaitsForItsWindow()
    {
        QVERIFY(!support::writeFile(path("two.sgf"), "(;B[aa])(;B[bb])"));
        LaunchOptions options{.network = loopbackNetwork()};
        options.file = path("two.sgf");
        MainWindow window(options, records::Archive(path()));
        QVERIFY(!window.findChild<QDialog *>()->isVisible());
        window.show();
        QTRY_VERIFY(window.findChild<QDialog *>()->isVisible());
    }
};

QTEST_MAIN(StorageTest)
#include "storage_test.moc"

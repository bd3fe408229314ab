#include "gui/code/blanks_view.h"
#include "gui/code/parts.h"
#include "gui/common/table_export.h"
#include "gui/hanoi/output_lines.h"
#include "gui/hanoi/tower_view.h"
#include "gui/lessons/page_views.h"

#include <QLabel>
#include <QSlider>
#include <QTableView>

using namespace gui;
using namespace helpers;
using judge::Language;
using judge::Task;

namespace {

QString towerIn(const Window &window)
{
    return QString::fromStdString(shown<TowerView>(window).scene().position.toText());
}

void tapBlank(const Window &window, int blank)
{
    auto &code = shown<BlanksView>(window);
    QTest::mouseClick(&code, Qt::LeftButton, {}, code.rectOfBlank(blank).center().toPoint());
}

void takeFirstChoice(Window &window)
{
    window.press(Qt::CTRL | Qt::Key_Return);
    awaitIdle(window);
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class CodeViewsTest : public GuiTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void altFiveOpensCodeInBothTabs()
    {
        Window window(path());
        for (const QString tab : {"hanoi/watch", "kaprekar/trace"}) {
            window.visit(tab);
            window.press(Qt::ALT | Qt::Key_5);
            QVERIFY(shown<BlanksView>(window).isVisible());
        }
    }

    void theFunctionIsFilledInWronglyAndThenRightly()
    {
        Window window(path());
        openPart(window, "hanoi", "fillIn");
        click(window, "toEnd");
        QCOMPARE(window.banner(), "Line 3 has an empty blank, so it cannot run.");
        takeFirstChoice(window);
        fill(window, {"n == 1", "move(1, from, to);", "n - 1", "from", "to", "spare", "n - 1",
                      "spare", "to", "from"});
        click(window, "toEnd");
        QVERIFY(window.banner().contains("Disc 2 cannot go from A onto the smaller disc 1 on C."));
        QVERIFY(window.banner().contains("hanoi(1, A, C, B), which line 7 made"));
        QCOMPARE(towerIn(window), "CAA");

        tapBlank(window, hanoi::filled::FirstTo);
        fill(window, {"spare"});
        tapBlank(window, hanoi::filled::FirstSpare);
        fill(window, {"to"});
        click(window, "toEnd");
        QVERIFY(window.banner().startsWith("Right!"));
        QCOMPARE(towerIn(window), "CCC");

        tapBlank(window, hanoi::filled::BaseTest);
        fill(window, {"false"});
        click(window, "toEnd");
        QVERIFY(window.banner().startsWith("The stack overflows"));
    }

    void theBlanksFollowTheChineseOrderOfParameters()
    {
        applyLanguage(support::Language::Chinese);
        Window window(path());
        fill(openPart(window, "hanoi", "fillIn"), {"n == 1", "move(1, from, to);", "n - 1", "from",
                                                   "to", "spare", "n - 1", "spare", "from", "to"});
        click(window, "toEnd");
        QCOMPARE(towerIn(window), "CCC");
    }

    void aProgramThatIsRightForOneNumberIsTriedOnAll()
    {
        Window window(path());
        window.open(kaprekar::CodeSetup{.number = 495});
        fill(window, {"0", "n != 495", "n/100", "n/10%10", "n%10", "a > b", "b > c", "false",
                      "steps += 1"});
        click(window, "toEnd");
        QVERIFY(window.banner().startsWith("It prints 0, which is right. But it fails"));
        takeFirstChoice(window);
        click(window, "toEnd");
        QVERIFY2(window.banner().contains("the loop never ends"), qPrintable(window.banner()));
    }

    void anOutputPlaysToItsIllegalLine()
    {
        Window window(path());
        pasteOutput(openPart(window, "hanoi", "checkOutput"), "n?\r\nA->B\r\nA->B\r\nB->C");
        QVERIFY(
            window.banner().startsWith("With 2 discs: Line 3 of the output is an illegal move."));
        click(window, "toEnd");
        QCOMPARE(towerIn(window), "BA");
        const QAbstractItemModel &lines = *shown<QTableView>(window).model();
        QCOMPARE(lines.index(2, 0).data(Qt::UserRole).toInt(), OutputLines::Illegal);
        QCOMPARE(lines.index(1, 0).data(Qt::UserRole).toInt(), OutputLines::Move);
        QCOMPARE(lines.index(0, 0).data(Qt::UserRole).toInt(), OutputLines::PassedOver);

        pasteOutput(window, "no moves here");
        QVERIFY(window.banner().startsWith("No move was found."));
        QCOMPARE(towerIn(window), "BA");

        click(window, "fillIn");
        drop(window, writtenFile(path("out.txt"), "a->1->c\na->2->b\nc->1->b\n"));
        awaitIdle(window);
        QCOMPARE(window.banner(), "With 2 discs: The whole tower ends on B instead of C.");
        takeFirstChoice(window);
        QVERIFY(window.banner().contains("the fewest possible"));

        // A number that the user has set is not replaced by a guess.
        enter(shown<QWidget>(window, "discs"), "3");
        pasteOutput(window, "A->B");
        QVERIFY(window.banner().startsWith("With 3 discs: It stops after 1 move,"));
        takeFirstChoice(window);
        QVERIFY(window.banner().startsWith("With 1 disc: The tower reaches B"));
    }

    void aListingIsCopiedSavedAndTried()
    {
        Window window(path());
        openPart(window, "kaprekar", "examples");
        const judge::Source listing = listingFor(Task::ThreeDigits, Language::Cpp);
        click(window, "copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), listing.text);
        click(window, "save");
        window.answerFileDialog(path("mine"));
        QCOMPARE(contentOf(path("mine.cpp")), toFile(listing));
        click(window, "edit");
        QCOMPARE(editorIn(window).code(), listing.text);
    }

    void aFailureLeadsToItsInputAndAnErrorToItsLine()
    {
        TRIVIUM_NEED_TOOL(Language::Python);
        Window window(path());
        writeAndPress(openPart(window, "hanoi", "write"), "x = 1\ny = (", "run");
        QVERIFY(window.banner().startsWith("It cannot be run.\nLine 2: SyntaxError"));
        QCOMPARE(editorIn(window).textCursor().blockNumber(), 1);

        writeAndPress(
            window,
            altered(Task::Hanoi, Language::Python, {"spare, to, src", "spare, src, to"}).text,
            "judge");
        QVERIFY(window.banner().startsWith(
            "Wrong answer: 1 of 10 cases passed.\nThe second recursive call"));
        QVERIFY(
            shown<QLabel>(window, "outputTitle").text().startsWith("Input 2: expected 3 moves"));
        QCOMPARE(editorIn(window).markedLine(), 0);
        takeFirstChoice(window);
        click(window, "toEnd");
        QCOMPARE(towerIn(window), "AC");

        writeAndPress(openPart(window, "kaprekar", "write"), "print(1)", "run");
        QCOMPARE(window.banner(), "Input 352: expected 4, but it prints 1.");
        takeFirstChoice(window);
        QCOMPARE(shown<QLineEdit>(window, "number").text(), "352");
    }

    void judgingCanBeCancelled()
    {
        TRIVIUM_NEED_TOOL(Language::Python);
        Window window(path());
        editorIn(openPart(window, "kaprekar", "write"))
            .setPlainText(
                QString("open(r'%1', 'w').close()\nwhile True: pass").arg(path("started")));
        click(window, "judge");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path("started")), 30'000);
        click(window, "cancel");
        QVERIFY(shown<QAbstractButton>(window, "judge").isEnabled());
        QCOMPARE(window.banner(), "");
    }

    void aStudentsPythonStepsForwardAndBackBesideTheTower()
    {
        TRIVIUM_NEED_TOOL(Language::Python);
        Window window(path());
        writeAndPress(openPart(window, "hanoi", "write"),
                      listingFor(Task::Hanoi, Language::Python).text, "trace");
        shown<QSlider>(window, "place").setValue(11);
        QCOMPARE(towerIn(window), "AAA");
        window.press(Qt::Key_PageDown);
        QCOMPARE(towerIn(window), "CAA");
        QCOMPARE(shown<CodeEditor>(window, "code").markedLine(), 4);
        QVERIFY(shown<QWidget>(window, "stack")
                    .accessibleDescription()
                    .endsWith("hanoi(2, 'A', 'B', 'C')\nhanoi(1, 'A', 'C', 'B')"));
        QVERIFY(shown<QWidget>(window, "variables")
                    .accessibleDescription()
                    .startsWith("n = 1\nsrc = 'A'"));
        window.press(Qt::Key_PageUp);
        QCOMPARE(towerIn(window), "AAA");
    }

    void codeFromElsewhereRunsOnlyAfterTheWarning()
    {
        TRIVIUM_NEED_TOOL(Language::Python);
        const QString file = writtenFile(
            path("pupil.py"), QString("open(r'%1', 'w').close()").arg(path("ran")).toUtf8());
        {
            Window window(path());
            drop(openPart(window, "hanoi", "fillIn"), file);
            click(window, "run");
            QVERIFY(window.banner().startsWith("This is no sandbox."));
            clickText(window.stage(), "Cancel");
            awaitIdle(window);
        }
        // The draft is still known to be from elsewhere.
        Window window(path());
        click(openPart(window, "hanoi", "write"), "run");
        awaitIdle(window);
        QVERIFY(!QFile::exists(path("ran")));
        takeFirstChoice(window);
        QVERIFY(QFile::exists(path("ran")));
    }

    void homeworkGivesATableThatSavesAsText()
    {
        TRIVIUM_NEED_TOOL(Language::C);
        writtenFile(path("class/1 张三.c"), toFile(listingFor(Task::Hanoi, Language::C)));
        writtenFile(path("class/2.c"),
                    toFile(altered(Task::Hanoi, Language::C, {"'C', 'B'", "'B', 'C'"})));
        writtenFile(path("class/3/=1+1.c"), "\nx y z");
        writtenFile(path("class/4.c"), QByteArray(9, '\1'));
        Window window(path());
        drop(openPart(window, "hanoi", "write"), path("class"));
        QVERIFY(window.caption().contains("Nothing has been run"));
        click(window, "judge");
        QVERIFY(window.banner().startsWith("This is no sandbox."));
        takeFirstChoice(window);
        QVERIFY(window.caption().contains("1 of 4 accepted"));
        click(window, "save");
        window.answerFileDialog(path("marks"));
        QCOMPARE(contentOf(path("marks.csv")),
                 "\xef\xbb\xbf\"File\",\"Verdict\",\"Passed of 10\",\"Not run\",\"Failing "
                 "input\",\"Slip\"\r\n"
                 "\"1 张三.c\",\"Accepted\",10,,,\"\"\r\n"
                 "\"2.c\",\"Wrong answer\",0,,1,\"B and C exchanged\"\r\n"
                 "\"3/=1+1.c\",\"Compile error\",0,,,\"Line 2\"\r\n"
                 "\"4.c\",\"Not judged\",,,,\"Binary file\"\r\n");

        auto &table = shown<QTableView>(window);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(2, 0)).center());
        QCOMPARE(editorIn(window).code(), "\nx y z");
        QCOMPARE(editorIn(window).markedLine(), 2);

        // What the student handed in stays as it was.
        editorIn(window).setPlainText("mended");
        window.press(Qt::CTRL | Qt::Key_S);
        window.answerFileDialog(path("mended.c"));
        QCOMPARE(contentOf(path("mended.c")), "mended");
        QCOMPARE(contentOf(path("class/3/=1+1.c")), "\nx y z");
    }

    void aFileNameIsNoFormulaInASpreadsheet()
    {
        writtenFile(path("class/=1+1.py"), "");
        Window window(path());
        drop(openPart(window, "hanoi", "homework"), path("class"));
        QVERIFY(toCsv(*shown<QTableView>(window).model()).contains("\r\n\"'=1+1.py\","));
    }

    void withNoToolItSaysWhatToInstall()
    {
        const QByteArray kept = qgetenv("PATH");
        const auto restore = qScopeGuard([&kept] { qputenv("PATH", kept); });
        qputenv("PATH", QFile::encodeName(path()));
        if (!judge::Toolchain::find({}).python.isEmpty())
            QSKIP("An installer has put Python where it is always found.");
        Window window(path());
        writeAndPress(openPart(window, "hanoi", "write"), "print(1)", "judge");
        QVERIFY(window.banner().startsWith("Python was not found. Install"));
    }

    void settingsCanNameAPython()
    {
        TRIVIUM_NEED_TOOL(Language::Python);
        Window window(path());
        window.press(Qt::CTRL | Qt::Key_Comma);
        auto &python = shown<QLineEdit>(window, "python");
        enter(python, path("no such program"));
        QVERIFY(shown<QLabel>(shown<QDialog>(window), "problem").text().contains("not a program"));
        enter(python, '"' + tools().python + '"');
        QCOMPARE(judge::Toolchain::find(judge::Toolchain::Choice::load(), {}).python,
                 tools().python);
        QCOMPARE(judge::Toolchain::Choice::load().compiler, "");
    }

    void aLessonsPageHasNothingThatRuns()
    {
        QWidget parent;
        PageViews views(parent);
        for (const lessons::Setup &setup :
             {lessons::Setup(hanoi::CodeSetup()), lessons::Setup(kaprekar::CodeSetup())}) {
            const View &view = views.open(setup);
            QVERIFY(view.findChild<QAbstractButton *>("examples"));
            QVERIFY(!view.findChild<QAbstractButton *>("judge"));
        }
    }

    void quittingWaitsForAProgramThatCannotBeKept()
    {
        writtenFile(path("games-data"), "a file in the folder's place");
        Window window(path());
        editorIn(openPart(window, "hanoi", "write")).setPlainText("mine");
        window.visit("kaprekar/trace");
        QVERIFY(!window.close());
        QVERIFY(window.banner().startsWith("The program is not saved."));
        takeFirstChoice(window);
        window.answerFileDialog(path("mine.py"));
        QVERIFY(window.close());
    }
};

QTEST_MAIN(CodeViewsTest)
#include "views_test.moc"

#include "gui/lessons/page_list.h"
#include "helpers/full_disk.h"
#include "helpers/lessons.h"
#include "helpers/reference_data.h"

#include <QLabel>
#include <QPlainTextEdit>

using namespace gui;
using namespace helpers;

namespace {

void copyFirstLesson(const Window &window)
{
    click(window, "lessons");
    click(window, "edit");
}

QPlainTextEdit &field(const Window &window, const QString &name)
{
    return shown<QPlainTextEdit>(window, name);
}

} // namespace

class EditingTest : public GuiTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aCopyWithAPhotographTravelsAsOneFile()
    {
        QImage photograph(4000, 3000, QImage::Format_RGB32);
        photograph.fill(QColor(0, 160, 0));
        QVERIFY(photograph.save(path("照片.jpg")));
        {
            Window home(path("home"));
            copyFirstLesson(home);
            chooseEntry(home, "With a photograph", "add");
            home.answerFileDialog(path("照片.jpg"));
            type(field(home, "title"), "<b>我们班</b>");
            click(home, "save");
            home.answerFileDialog(path("stick.lesson"));
        }
        QVERIFY(QFile::remove(path("照片.jpg"))
                && QFile::rename(path("stick.lesson"), path("stick.lesson.txt")));
        QVERIFY(QFileInfo(path("stick.lesson.txt")).size() < 200'000);

        Window school(path("school"), {.file = path("stick.lesson.txt")});
        lessonsIn(school).openFile(path("stick.lesson.txt"));
        QCOMPARE(QDir(path("school-lessons")).entryList(QDir::Files).size(), 1);
        click(school, "teach");
        school.press(Qt::Key_PageDown);
        school.press(Qt::Key_PageDown);
        QCOMPARE(pageIn(school).accessibleName(), "<b>我们班</b>");
        const QColor middle =
            pageIn(school).grab().toImage().pixelColor(pageIn(school).rect().center());
        QVERIFY(middle.green() > 150 && middle.red() < 10);
    }

    void aViewIsArrangedOnItsTabAndTaken()
    {
        Window window(path());
        copyFirstLesson(window);
        chooseEntry(window, "With a live view", "add");
        window.open(TabId::Gobang, 2);
        clickText(window, "Take this view");
        QVERIFY(window.message().startsWith("A page cannot show this"));
        window.open(TabId::Hanoi, 2);
        QTest::keyClicks(&shown<QWidget>(window, "tower"), "ab");
        clickText(window, "Take this view");
        click(window, "teach");
        QCOMPARE(lessons::toText(*lessonsIn(window).teachView().run().page().setup),
                 "hanoi/play moves=AB");
        window.press(Qt::Key_Escape);
        QCOMPARE(shown<PageList>(window).currentIndex().row(), 1);
    }

    void undoWorksInsideAField()
    {
        Window window(path());
        copyFirstLesson(window);
        const QString before = field(window, "title").toPlainText();
        click(window, "down");
        field(window, "title").setFocus();
        type(field(window, "title"), "New");
        window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(field(window, "title").toPlainText(), before);
        QCOMPARE(shown<PageList>(window).currentIndex().row(), 1);
        window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(shown<PageList>(window).currentIndex().row(), 0);

        field(window, "title").setPlainText(QString(201, 'a'));
        QVERIFY(window.message().startsWith("That is too long"));
        QCOMPARE(field(window, "title").toPlainText(), before);
    }

    void aPageIsDraggedToAnotherPlace()
    {
        Window window(path());
        copyFirstLesson(window);
        auto &list = shown<PageList>(window);
        const auto card = [&list](int row) {
            return list.visualRect(list.model()->index(row, 0)).center();
        };
        QTest::mousePress(list.viewport(), Qt::LeftButton, {}, card(1));
        const QString title = field(window, "title").toPlainText();
        QTest::mouseMove(list.viewport(), card(3));
        QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, card(3));
        QCOMPARE(list.currentIndex().data(), "4 " + title);
        QCOMPARE(field(window, "title").toPlainText(), title);
    }

    void aTeachersAnswerIsNotToldByTheView()
    {
        Window window(path());
        window.open(hanoi::WatchSetup{5});
        window.press(Qt::CTRL | Qt::Key_M);
        QVERIFY(shown<QAbstractButton>(window, "caption").isChecked());
        type(field(window, "answer"), "31");
        QVERIFY(!shown<QAbstractButton>(window, "caption").isChecked());
    }

    void aDamagedFileGetsItsLineAndCause()
    {
        QVERIFY(!support::writeFile(path("a.lesson"),
                                    "Trivium lesson 1\n[page]\nMinutes: many\n[end]"));
        const Window window(path(), {.file = path("a.lesson")});
        QCOMPARE(
            window.message(),
            "a.lesson cannot be opened: line 3: “Minutes” must be a whole number from 0 to 120");
    }

    void deletingCanBeUndone()
    {
        Window window(path());
        copyFirstLesson(window);
        click(window, "lessons");
        click(window, "remove");
        QVERIFY(!window.listedViews().contains("lessons/editor"));
        QCOMPARE(shown<QLabel>(window, "title").text(), "The Tower of Hanoi");
        clickText(window, "Undo");
        QCOMPARE(shown<QLabel>(window, "title").text(), "The Tower of Hanoi (my copy)");
    }

    void anUnsavedLessonHoldsUpQuitting()
    {
        SKIP_WITHOUT_FULL_DISK();
        Window window(path());
        copyFirstLesson(window);
        type(field(window, "title"), "New");
        bool isClosed = true;
        {
            const FullDisk full;
            isClosed = window.close();
        }
        QVERIFY(!isClosed && window.message().startsWith("The lesson is not saved"));
        QVERIFY(window.close());
    }

    void thePlanHasAPictureOfEveryPage()
    {
        Window window(path());
        click(window, "lessons");
        click(window, "plan");
        window.answerFileDialog(path("plan.pdf"));
        QTRY_COMPARE_WITH_TIMEOUT(window.message(), "Saved plan.pdf.", 60'000);
        QCOMPARE(contentOf(path("plan.pdf")).count("/Subtype /Image"),
                 lessons::builtIn("hanoi-children").pages.size());
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"

#include "gui/lessons/notes_window.h"
#include "gui/lessons/page_list.h"
#include "gui/lessons/timer_ring.h"
#include "helpers/lessons.h"
#include "helpers/screens.h"

#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace gui;
using namespace helpers;

namespace {

NotesWindow *notes()
{
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        if (auto *found = qobject_cast<NotesWindow *>(widget))
            return found;
    }
    return nullptr;
}

} // namespace

class TeachingTest : public GuiTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void anyClickerTeachesFromTheGallery()
    {
        for (const auto &[forward, back] : {std::pair(Qt::Key_PageDown, Qt::Key_PageUp),
                                            {Qt::Key_Right, Qt::Key_Left},
                                            {Qt::Key_Down, Qt::Key_Up}}) {
            Window window(path());
            click(window, "lessons");
            window.press(Qt::Key_F5);
            QVERIFY(window.isFullScreen());
            const lessons::Run &run = lessonsIn(window).teachView().run();
            int presses = 0;
            for (; !run.isOver() && presses < 200; ++presses)
                window.press(forward);
            QVERIFY(run.isOver());
            for (int press = 0; press < presses; ++press)
                window.press(back);
            QVERIFY(run.index() == 0 && !run.showsAnswer());
            window.press(Qt::Key_Escape);
            QVERIFY(shown<QPushButton>(window, "teach").isVisible() && !window.isFullScreen());
        }
    }

    void aRestartOffersTheSamePageOnce()
    {
        teach(Window(path()), "black-hole-children", 6);
        {
            Window window(path());
            QCOMPARE(window.banner(), "You stopped at page 7 of “The digit black hole”.");
        }
        Window window(path());
        QCOMPARE(window.banner(), "");
        click(window, "lessons");
        clickText(window, "Go on from page 7");
        QCOMPARE(pageIn(window).accessibleName(), "Why can it never get out?");

        Window next(path());
        clickText(next, "Go on teaching");
        QCOMPARE(shown<QPushButton>(next, "pages").text(), "7 / 15");
    }

    void theListOfPagesJumps()
    {
        Window window(path());
        const lessons::Run &run = teach(window, "hanoi-children");
        click(window, "pages");
        auto &list = shown<PageList>(window);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(9, 0)).center());
        QCOMPARE(run.index(), 9);
    }

    void theTimerRunsAcrossPagesAndCanBePaused()
    {
        Window window(path());
        teach(window, "hanoi-children", 5);
        Countdown &countdown = lessonsIn(window).teachView().countdown();
        click(window, "timer");
        chooseEntry(window, "This page");
        QCOMPARE(countdown.length(), std::chrono::minutes(5));
        window.press(Qt::Key_PageDown);
        click(shown<TimerRing>(window));
        QVERIFY(countdown.isPaused());

        QSignalSpy ended(&countdown, &Countdown::ended);
        countdown.start(std::chrono::milliseconds(10));
        QVERIFY(ended.wait());
        QCOMPARE(shown<TimerRing>(window).accessibleName(), "Time left: 0:00");
        click(shown<TimerRing>(window));
        QVERIFY(!countdown.isSet());
    }

    void eachPageKeepsItsInk()
    {
        Window window(path());
        teach(window, "hanoi-children", 3);
        const auto inkAtMiddle = [&] {
            return window.grab().toImage().pixelColor(window.rect().center()) == theme().marker;
        };
        const auto tapMiddle = [&] {
            QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, window.rect().center());
        };
        tapMiddle();
        QVERIFY(!inkAtMiddle());
        click(window, "pen");
        tapMiddle();
        QVERIFY(inkAtMiddle());
        window.press(Qt::Key_PageDown);
        QVERIFY(!inkAtMiddle());
        window.press(Qt::Key_PageUp);
        QVERIFY(inkAtMiddle());
        click(window, "wipe");
        QVERIFY(!inkAtMiddle());
    }

    void theLaptopHasTheNotes()
    {
        Window window(path());
        const lessons::Run &run = teach(window, "hanoi-children");
        QTRY_VERIFY(notes());
        QCOMPARE(notes()->screen(), QGuiApplication::primaryScreen());
        QVERIFY(window.screen() != notes()->screen());
        QVERIFY(shown<QPlainTextEdit>(*notes()).toPlainText().contains(run.page().answer));

        notes()->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(notes()));
        QTest::keyClick(notes(), Qt::Key_PageDown);
        QVERIFY(run.showsAnswer());
        click(*notes(), "swap");
        QCOMPARE(window.screen(), QGuiApplication::primaryScreen());
        QTRY_VERIFY(notes() && notes()->screen() != window.screen());
        click(*notes(), "stop");
        QTRY_VERIFY(!notes());
    }

    void aStrayPressLosesNoPupilsMoves()
    {
        Window window(path());
        teach(window, "hanoi-children", 5);
        QTest::keyClicks(&shown<QWidget>(window, "tower"), "abac");
        for (const auto &[away, back] :
             {std::pair(Qt::Key_PageDown, Qt::Key_PageUp), {Qt::Key_PageUp, Qt::Key_PageDown}}) {
            window.press(away);
            // The page before has its own steps to take again.
            while (lessonsIn(window).teachView().run().index() != 5)
                window.press(back);
            QCOMPARE(window.details(), "Moves: 2");
        }
    }

    void theClassesWallOutlivesACrash()
    {
        {
            Window window(path());
            teach(window, "black-hole-children", 5);
            enter(shown<QLineEdit>(window, "wallNumber"), "123 987");
            QTRY_VERIFY(QSettings().value("bookmark/work").toString().contains("123,987"));
        }
        Window window(path());
        clickText(window, "Go on teaching");
        enter(shown<QLineEdit>(window, "wallNumber"), "456");
        QVERIFY(window.caption().startsWith("3 numbers"));
    }
};

TRIVIUM_TEST_WITH_SCREENS(TeachingTest)
#include "teaching_test.moc"

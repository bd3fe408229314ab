#include "gui/classroom/activity_dialog.h"
#include "gui/classroom/class_notices.h"
#include "gui/classroom/placard.h"
#include "gui/classroom/teacher.h"
#include "gui/common/bar_chart.h"
#include "gui/common/qr_code.h"
#include "gui/gobang/board.h"
#include "helpers/full_disk.h"
#include "helpers/lessons.h"

#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace helpers;
using namespace gui;

namespace {

QByteArray bytesIn(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString noticeIn(const Window &window)
{
    const Message *message = window.findChild<ClassNotices *>()->messages().shown();
    return message ? message->text() : QString();
}

int pageWithTask(const QString &lesson, const QString &task)
{
    const auto pages = lessons::builtIn(lesson).pages;
    return static_cast<int>(
        std::ranges::find_if(pages,
                             [&task](const lessons::Page &page) {
                                 return page.task && lessons::taskToText(*page.task) == task;
                             })
        - pages.begin());
}

} // namespace

class ClassTest : public GuiTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void itListensOnlyWhileAClassIsOpen()
    {
        Window window(path());
        click(window, "class");
        QVERIFY(!window.classSession().isOpen());
        Teacher teacher(window, 2);
        const quint16 port = teacher.session.host().server().endpoint().port;
        QCOMPARE(
            shown<QrCode>(window).text(),
            QString("http://127.0.0.1:%1/#code=%2").arg(port).arg(teacher.session.host().code()));
        QCOMPARE(teacher.session.host().code().size(), 4);
        teacher.pupils[0].send(
            "GET", "/api/state?after=" + QByteArray::number(teacher.session.roster()[0].version));
        chooseEntry(window, "End the class", "more");
        QCOMPARE(teacher.pupils[0].await().json().value("closed"), true);
        QTRY_VERIFY(!teacher.session.isOpen());
        QCOMPARE(Browser(port).get("/").status, 0);
    }

    void theWallKeepsTheAnswerUntilTheTeacherShowsIt()
    {
        Window window(path());
        Teacher teacher(window, 3);
        click(window, "start");
        shown<QSpinBox>(window, "discs").setValue(2);
        clickText(shown<ActivityDialog>(window), "Start");
        teacher.awaitWall();
        teacher.move(0, "AB AC BC");
        teacher.move(1, "AB BA AB BA AB BA AB BA AB");
        teacher.awaitWall();
        QCOMPARE(teacher.cards(),
                 QStringList({"Pupil 1: ✓ finished", "Pupil 2: ! in circles", "Pupil 3: 0 moves"}));
        tapCard(shown<WallGrid>(window), 0);
        window.press(Qt::Key_PageUp);
        QVERIFY(shown<QPushButton>(window, "uncover").isEnabled());
        teacher.press("reveal");
        QVERIFY(shown<BarChart>(window).isEnabled());
        teacher.press("turn");
        QCOMPARE(teacher.cards().first(), "Pupil 1: ★ 3 moves");
    }

    void eyesFrontWorksFromAnyTab()
    {
        Window window(path());
        Teacher teacher(window, 1);
        teacher.start("hanoi");
        window.open(TabId::Hanoi, 0);
        window.press(Qt::Key_F8);
        QTRY_VERIFY(noticeIn(window).contains("covered"));
        QCOMPARE(teacher.pupils[0].move("AC").error(), "paused");
        clickText(window, "Back to work");
        teacher.awaitWall();
        QCOMPARE(teacher.pupils[0].move("AC").status, 200);
    }

    void namesCanBeHiddenAndChanged()
    {
        Window window(path());
        Teacher teacher(window, 0);
        teacher.addPupil("<b>rude");
        teacher.press("names");
        QCOMPARE(teacher.cards(), QStringList("Pupil 1:"));
        teacher.press("names");
        QCOMPARE(teacher.cards(), QStringList("<b>rude:"));
        tapCard(shown<WallGrid>(window), 0);
        chooseEntry(window, "Rename", "manage");
        enter(shown<QLineEdit>(shown<QInputDialog>(window)), "Polite");
        teacher.awaitWall();
        QCOMPARE(teacher.pupils[0].state().json().value("name"), "Polite");
    }

    void aQuestionsChartWaitsForTheTeacher()
    {
        Window window(path());
        Teacher teacher(window, 2);
        click(window, "start");
        click(window, "question");
        shown<QPlainTextEdit>(window, "choices").setPlainText("Six\n\nSeven\n");
        type(shown<QLineEdit>(window, "right"), "C");
        clickText(window, "Start");
        QVERIFY(shown<QLabel>(window, "problem").text().contains("A to B"));
        type(shown<QLineEdit>(window, "right"), "Seven");
        clickText(window, "Start");
        teacher.awaitWall();
        teacher.pupils[0].act({{"type", "ANSWER"}, {"answer", "b"}});
        teacher.awaitWall();
        QCOMPARE(teacher.cards(), QStringList({"Six:", "Seven:"}));
        teacher.press("reveal");
        QCOMPARE(teacher.cards(), QStringList({"Six: 0 pupils", "Seven: ✓ 1 pupil"}));
    }

    void theTeacherDecidesAGameAndSavesTheResults()
    {
        Window window(path());
        Teacher teacher(window, 0);
        teacher.addPupil("=1+1");
        teacher.addPupil("学生,二]");
        teacher.start("swiss rounds=1");
        QCOMPARE(teacher.pupils[0].put("h8").status, 200);
        tapCard(shown<WallGrid>(window), 0);
        chooseEntry(window, "White wins", "decide");
        teacher.awaitWall();
        QCOMPARE(teacher.cards(), QStringList({"学生,二]: 1", "=1+1: 0"}));

        chooseEntry(window, "Save the results", "more");
        window.answerFileDialog(path("results.csv"));
        QTRY_COMPARE(
            QString(bytesIn(path("results.csv"))).split("\r\n").mid(1),
            QStringList({R"("'=1+1",2,0,1,"学生,二]")", R"("学生,二]",1,1,0,"'=1+1")", ""}));
        chooseEntry(window, "Save the games", "more");
        window.answerFileDialog(path("games.sgf"));
        QTRY_VERIFY(bytesIn(path("games.sgf")).contains(R"(PW[学生,二\]])"));
        QVERIFY(bytesIn(path("games.sgf")).contains("RE[W+")
                && bytesIn(path("games.sgf")).contains("B[hh]"));
    }

    void aClassThatWasCutOffOpensByItself()
    {
        std::optional<Window> window(std::in_place, path());
        std::optional<Teacher> teacher(std::in_place, *window, 1);
        teacher->start("hanoi");
        teacher->move(0, "AC");
        const QByteArray token = teacher->pupils[0].token;
        teacher.reset();
        window.emplace(path());
        QVERIFY(window->classSession().isOpen());
        Browser pupil(window->classSession().host().server().endpoint().port);
        pupil.token = token;
        QCOMPARE(pupil.state().activity().value("state"), "CAA");

        QVERIFY(!window->close());
        clickText(*window, "End the class and quit");
        QTRY_VERIFY(!window->isVisible());
        window.emplace(path());
        QVERIFY(!window->classSession().isOpen());
    }

    void anEarlierClassIsReopenedAndDeleted()
    {
        Window window(path());
        Teacher teacher(window, 2);
        const QString folder = teacher.session.openFolder();
        const auto endAndList = [&] {
            chooseEntry(window, "End the class", "more");
            QTRY_VERIFY(!teacher.session.isOpen());
            window.visit("class/earlier");
            QTRY_VERIFY(shown<QPushButton>(window, "reopen").isEnabled());
        };
        endAndList();
        click(window, "reopen");
        QTRY_COMPARE(teacher.cards(), QStringList({"Pupil 1: away", "Pupil 2: away"}));
        endAndList();
        click(window, "remove");
        QVERIFY(QFileInfo::exists(folder));
        clickText(shown<Banner>(window), "Delete");
        QVERIFY(!QFileInfo::exists(folder));
    }

    void aFullDiskWarnsTheTeacher()
    {
        SKIP_WITHOUT_FULL_DISK();
        Window window(path());
        Teacher teacher(window, 1);
        teacher.start("hanoi");
        {
            const FullDisk full;
            teacher.move(0, "AC");
        }
        QTRY_VERIFY(noticeIn(window).contains("cannot be saved"));
        teacher.move(0, "AC");
        QTRY_COMPARE(noticeIn(window), "");
    }

    void aPageHandsOutItsQuestionAndShowsTheResults()
    {
        Window window(path());
        const QString lesson = "hanoi-programmers";
        const int page = pageWithTask(lesson, "question right=64");
        teach(window, lesson, page);
        QVERIFY(!window.findChild<QPushButton *>("handOut")->isVisible());
        window.press(Qt::Key_Escape);

        Teacher teacher(window, 2);
        const lessons::Run &run = teach(window, lesson, page);
        teacher.press("handOut");
        QCOMPARE(teacher.pupils[0].state().activity().value("text"), run.page().title);
        teacher.pupils[0].act({{"type", "ANSWER"}, {"answer", "64"}});
        QVERIFY(!pageIn(window).findChild<WallGrid *>()->isVisible());
        teacher.press("handOut");
        QCOMPARE(teacher.cards(), QStringList({"Pupil 1: answered", "Pupil 2: thinking"}));
        window.press(Qt::Key_PageDown);
        teacher.awaitWall();
        QCOMPARE(run.index(), page);
        QCOMPARE(teacher.cards(), QStringList("64: ✓ 1 pupil"));
        window.press(Qt::Key_PageDown);
        QVERIFY(!pageIn(window).findChild<WallGrid *>()->isVisible());
    }

    void theClickerEndsAQuestionBeforeThePictureTellsItsAnswer()
    {
        Window window(path());
        Teacher teacher(window, 1);
        const QString lesson = "hanoi-children-short";
        const lessons::Run &run = teach(window, lesson, pageWithTask(lesson, "question right=15"));
        teacher.press("handOut");
        window.press(Qt::Key_PageDown);
        teacher.awaitWall();
        QVERIFY(!run.showsAnswer());
        QCOMPARE(teacher.pupils[0].act({{"type", "ANSWER"}, {"answer", "15"}}).error(), "too-late");
        window.press(Qt::Key_PageDown);
        QVERIFY(run.showsAnswer());
    }

    void aPageFindsTheClasssWorkAfterACrash()
    {
        const QString lesson = "hanoi-children-short";
        std::optional<Window> window(std::in_place, path());
        std::optional<Teacher> teacher(std::in_place, *window, 1);
        teach(*window, lesson, pageWithTask(lesson, "hanoi"));
        teacher->press("handOut");
        teacher->move(0, "AC");
        teacher.reset();

        window.emplace(path());
        teacher.emplace(*window, 0);
        teach(*window, lesson, pageWithTask(lesson, "hanoi"));
        teacher->press("handOut");
        QCOMPARE(teacher->session.classroom().activityCount(), 1);
        QCOMPARE(shown<WallGrid>(*window).cards().size(), 1);
        chooseEntry(*window, "Hand it out afresh", "moreOfClass");
        QTRY_COMPARE(teacher->session.classroom().activityCount(), 2);
    }

    void theTeacherSeesASlipAsItWasWritten()
    {
        Window window(path());
        Teacher teacher(window, 1);
        teacher.start("black-hole");
        teacher.pupils[0].act({{"type", "PICK"}, {"number", "352"}});
        teacher.pupils[0].act({{"type", "ARRANGE"}, {"high", "532"}, {"low", "235"}});
        teacher.pupils[0].act({{"type", "SUBTRACT"}, {"difference", "303"}});
        teacher.awaitWall();
        tapCard(shown<WallGrid>(window), 0);
        QCOMPARE(shown<Placard>(window).accessibleDescription(), "532 − 235 = 303 ✗");
    }
};

QTEST_MAIN(ClassTest)
#include "class_test.moc"

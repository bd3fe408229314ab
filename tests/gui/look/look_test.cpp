// The room that the board and the header have, and whether the inspection notices faults.

#include "gui/common/card_stage.h"
#include "gui/gobang/board.h"
#include "gui/gobang/board_stage.h"
#include "gui/look/inspection.h"
#include "gui/look/scenes.h"
#include "gui/shell/header.h"
#include "helpers/screens.h"

#include <QLabel>
#include <QPushButton>

using namespace gui;
using namespace helpers;

class LookTest : public GuiTest
{
    Q_OBJECT

private slots:
    void initTestCase() { silenceOffscreenWarnings(); }

    void theBoardIsAsTallAsTheWindow_data()
    {
        QTest::addColumn<double>("least");
        QTest::newRow("1366x768") << 0.76;
        QTest::newRow("1920x1080") << 0.80;
    }

    void theBoardIsAsTallAsTheWindow()
    {
        QFETCH(double, least);
        startAfresh();
        Set set(path(), screenNamed(QTest::currentDataTag()));
        for (const int view : {Computer, TwoPlayers, Study}) {
            set.window().open(TabId::Gobang, view);
            QCoreApplication::processEvents();
            const QSize board = boardIn(set.window()).size();
            QVERIFY(std::min(board.width(), board.height()) >= least * set.window().height());
            QVERIFY(!shown<BoardStage>(set.window()).isFolded());
        }
    }

    void theHeaderHasRoomForOneMoreViewAndButton()
    {
        startAfresh();
        Set set(path(), screenNamed("1024x768"));
        set.window().open(TabId::Gobang, Computer);
        const int before = shown<Header>(set.window()).minimumSizeHint().width();
        auto &switcher = shown<QTabBar>(set.window(), "switcher");
        const QSignalBlocker noSuchView(switcher);
        switcher.addTab("Sixth");
        QTRY_VERIFY(shown<Header>(set.window()).minimumSizeHint().width() > before);
        QVERIFY(shown<Header>(set.window()).minimumSizeHint().width() + theme().touchSize + 2
                <= 1024);
    }

    void eachKindOfFaultIsNoticed()
    {
        startAfresh();
        QWidget window;
        window.resize(5000, 300);
        (new QPushButton("Far too long for it", &window))->setGeometry(0, 0, 60, 44);
        (new QPushButton(&window))->setGeometry(50, 10, 30, 30);
        auto *label = new QLabel("One two three four five six", &window);
        label->setWordWrap(true);
        label->setGeometry(0, 290, 60, 20);
        auto *stage = new CardStage(&window);
        stage->setGeometry(100, 0, 400, 300);
        stage->setCaption("Small");
        window.show();
        const QString faults =
            (layoutFaults(window) + accessFaults(window) + smallPrint(window, 30)).join('\n');
        for (const char *expected :
             {"needs 5000x", "for it” is clipped", "overlaps", "lacks room", "sticks out",
              "has no name", "too small for a finger", "“Small” in gui::CardStage"})
            QVERIFY2(faults.contains(expected), expected);
    }
};

TRIVIUM_TEST_WITH_SCREENS(LookTest)
#include "look_test.moc"

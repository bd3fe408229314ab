#include "gui/common/transport_bar.h"
#include "gui/gobang/board.h"
#include "gui/hanoi/tower_view.h"
#include "gui/shell/appearance.h"
#include "gui/shell/tab_area.h"
#include "helpers/screens.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFocusFrame>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTextBrowser>

using namespace gui;
using namespace helpers;

namespace {

void choose(const Window &window, const QString &menuName, const QString &text)
{
    auto *menu = window.findChild<QMenu *>(menuName);
    emit menu->aboutToShow();
    for (QAction *action : menu->actions()) {
        if (action->text().remove('&').contains(text))
            return action->trigger();
    }
    qFatal("no command says '%s'", qPrintable(text));
}

bool isBlank(Window &window)
{
    QImage black(window.size(), QImage::Format_RGB32);
    black.fill(Qt::black);
    return window.grab().toImage().convertToFormat(QImage::Format_RGB32) == black;
}

/// All that the stage says.
QString story(const Window &window)
{
    return window.banner() + '\n' + window.stage().accessibleDescription();
}

/// The census counts on another thread.
void step(Window &window, Qt::Key key)
{
    window.press(key);
    QTRY_VERIFY_WITH_TIMEOUT(!window.caption().isEmpty(), 60'000);
}

} // namespace

class PresentingTest : public GuiTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void f5LeavesOnlyTheStageAndEscapeBringsAllBack()
    {
        Window window(path());
        window.setGeometry(20, 30, 900, 700);
        window.press(Qt::Key_F5);
        QVERIFY(window.isFullScreen());
        QTRY_COMPARE(window.stage().width(), 1024 - 2 * theme().gap);
        QVERIFY(window.stage().height() > 768 * 9 / 10);
        QVERIFY(!window.menuBar()->isVisible());

        click(window, "showPanel");
        QVERIFY(shown<QSpinBox>(window, "discs").isVisible());
        click(window, "showPanel");
        window.press(Qt::CTRL | Qt::Key_2);
        QVERIFY(!window.findChild<QLineEdit *>("number")->isVisible());

        window.press(Qt::Key_Escape);
        QVERIFY(!window.isFullScreen());
        QCOMPARE(window.geometry(), QRect(20, 30, 900, 700));
        QVERIFY(window.findChild<QLineEdit *>("number")->isVisible());
        window.open(TabId::Hanoi, 0);
        QVERIFY(window.findChild<QSpinBox *>("discs")->isVisible());
    }

    void theChosenDisplayIsUsedAndRemembered()
    {
        {
            Window window(path());
            choose(window, "displayMenu", "1366x768");
            QCOMPARE(window.geometry(), screenNamed("1366x768").geometry());
            click(window, "stop");
            QCOMPARE(window.screen(), &screenNamed("1024x768"));
        }
        const auto presented = [this](std::optional<int> screen) {
            return std::make_unique<MainWindow>(LaunchOptions{.presents = true, .screen = screen},
                                                records::Archive(path()));
        };
        QCOMPARE(presented({})->geometry(), screenNamed("1366x768").geometry());
        QCOMPARE(presented(3)->geometry(), screenNamed("1920x1080").geometry());
        QCOMPARE(presented(9)->findChild<Stage *>()->banner().text(),
                 "There is no display 9, so this one is used.");
    }

    void anUnpluggedProjectorHandsThePresentationBack()
    {
        Window window(path());
        choose(window, "displayMenu", "1366x768");
        window.press(Qt::Key_PageDown);
        const QString before = story(window);
        emit qApp->screenRemoved(&screenNamed("1920x1080"));
        QCoreApplication::processEvents();
        QCOMPARE(window.geometry(), screenNamed("1366x768").geometry());

        emit qApp->screenRemoved(&screenNamed("1366x768"));
        QTRY_COMPARE(window.geometry(), screenNamed("1024x768").geometry());
        QVERIFY(window.isFullScreen());
        QCOMPARE(story(window), before);
    }

    void theClickerStepsEveryViewWhateverHasTheFocus()
    {
        Window window(path());
        // Code with empty blanks stops at its first line.
        window.open(hanoi::CodeSetup{.filling = hanoi::filled::rightFilling()});
        window.open(kaprekar::CodeSetup{.filling = kaprekar::filled::rightFilling()});
        for (const QString &view : window.listedViews()) {
            // A new board has no moves to step through.
            if (view.startsWith("gobang/") || !Window::hasStage(view))
                continue;
            window.visit(view);
            step(window, Qt::Key_PageDown);
            for (QWidget *control : window.findChildren<QWidget *>()) {
                if (!control->isVisible() || !control->isEnabled()
                    || control->focusPolicy() == Qt::NoFocus)
                    continue;
                const QString before = story(window);
                control->setFocus();
                step(window, Qt::Key_PageDown);
                QVERIFY2(story(window) != before, qPrintable(control->objectName()));
                step(window, Qt::Key_PageUp);
                QCOMPARE(story(window), before);
            }
        }
        window.open(TabId::Hanoi, 0);
        QCOMPARE(shown<QSpinBox>(window, "discs").value(), 4);
        QCOMPARE(shown<QSlider>(window).value(), 2);
    }

    void leavingAViewPausesIt()
    {
        Window window(path());
        int count = 0;
        for (const QString &view : window.listedViews()) {
            window.visit(view);
            const auto *bar = shown<TabArea>(window).currentView().findChild<TransportBar *>();
            if (!bar || !bar->isVisible())
                continue;
            ++count;
            auto &play = shown<QPushButton>(window, "play");
            click(play);
            QCOMPARE(play.text(), "Pause");
            window.open(TabId::Gobang, TwoPlayers);
            QCOMPARE(play.text(), "Play");
        }
        QVERIFY(count >= 6);
    }

    void theClickerBrowsesALiveGameAndNeverUndoes()
    {
        Window window(path());
        window.open(TabId::Gobang, TwoPlayers);
        tap(window, "h8 a1 h9");
        window.press(Qt::Key_PageUp);
        window.press(Qt::Key_PageUp);
        QCOMPARE(movesIn(window), "h8");
        QVERIFY(window.caption().startsWith("Move 1 of 3: Black H8."));
        window.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text().trimmed(), "h8 a1 h9");
        window.press(Qt::Key_PageDown);
        QCOMPARE(movesIn(window), "h8 a1");

        tap(window, "c3");
        QCOMPARE(movesIn(window), "h8 a1 h9");
        tap(window, "a2 h10 a3 h11 a4 h12");
        window.press(Qt::Key_PageUp);
        QCOMPARE(window.banner(), "");
        window.press(Qt::Key_PageDown);
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.banner(), "Black made five in a row.");
    }

    void theScreenBlanksWhereTheKeyMeansNothingElse()
    {
        Window window(path());
        window.press(Qt::Key_Period);
        QVERIFY(!isBlank(window));
        window.press(Qt::Key_F5);
        const QString before = story(window);
        for (const Qt::Key key : {Qt::Key_Period, Qt::Key_B}) {
            for (const Qt::Key back : {key, Qt::Key_PageDown, Qt::Key_Escape}) {
                window.press(key);
                QVERIFY(isBlank(window));
                window.press(back);
                QVERIFY(!isBlank(window) && window.isFullScreen());
                QCOMPARE(story(window), before);
            }
        }
        click(window, "blank");
        QTest::mouseClick(&shown<QWidget>(window, "cover"), Qt::LeftButton);
        QVERIFY(!isBlank(window));

        window.press(Qt::ALT | Qt::Key_3);
        window.press(Qt::Key_A);
        window.press(Qt::Key_B);
        QCOMPARE(shown<TowerView>(window, "tower").scene().position.toText(), "BAA");

        window.press(Qt::ALT | Qt::Key_4);
        window.press(Qt::Key_Period);
        QVERIFY(isBlank(window));
        window.press(Qt::Key_Period);
        QCOMPARE(shown<QLineEdit>(window, "guess").text(), "");

        window.press(Qt::CTRL | Qt::Key_3);
        window.press(Qt::ALT | Qt::Key_3);
        enter(shown<QLineEdit>(window, "newName"), "Projector");
        shown<QLineEdit>(window, "address").setFocus();
        window.press(Qt::Key_Period);
        QCOMPARE(shown<QLineEdit>(window, "address").text(), ".");
    }

    void zoomScalesEverythingAndIsRemembered()
    {
        {
            Window window(path());
            window.setGeometry(screenNamed("1920x1080").geometry());
            QTRY_COMPARE(window.screen(), &screenNamed("1920x1080"));
            const auto sizes = [&window] {
                QCoreApplication::processEvents();
                const auto &play = shown<QPushButton>(window, "play");
                return QList{play.height(), play.font().pixelSize(),
                             shown<QWidget>(window, "panel").minimumSizeHint().width(),
                             window.menuBar()->font().pixelSize()};
            };
            const QList<int> usual = sizes();
            // This screen starts at 120%, and has room for 212%.
            QCOMPARE(usual, QList({53, 18, 298, 18}));
            const int caption = window.stage().textSize();
            for (int press = 0; press < 9; ++press)
                window.press(Qt::CTRL | (press % 2 == 0 ? Qt::Key_Plus : Qt::Key_Equal));
            QTRY_COMPARE(sizes(), QList({93, 32, 525, 32}));
            QVERIFY(window.stage().textSize() > caption * 3 / 2);
            window.press(Qt::CTRL | Qt::Key_0);
            QTRY_COMPARE(sizes(), usual);
            window.press(Qt::CTRL | Qt::Key_Minus);
            choose(window, "viewMenu", "Dark");
        }
        applyTheme();
        const Window window(path());
        QCOMPARE(theme().touchSize, 40);
        QTRY_COMPARE(window.palette().window().color(), Theme(Scheme::Dark).window);
    }

    void reducedMotionPutsADiscStraightInItsPlace()
    {
        Window window(path());
        window.press(Qt::Key_PageDown);
        QVERIFY(shown<TowerView>(window).isAnimating());
        choose(window, "viewMenu", "Reduce motion");
        window.press(Qt::Key_PageDown);
        QVERIFY(!shown<TowerView>(window).isAnimating());
        QCOMPARE(
            shown<TowerView>(window).accessibleDescription(),
            "Peg A, from the bottom: 4, 3. Peg B, from the bottom: 1. Peg C, from the bottom: 2.");
    }

    void aFingerIsEnough()
    {
        Window window(path());
        window.open(TabId::Gobang, TwoPlayers);
        QPointingDevice *screen = QTest::createTouchDevice();
        const auto touch = [&](const QWidget &widget, std::optional<QPointF> place = {}) {
            const QPoint point =
                widget.mapTo(&window, place.value_or(widget.rect().center())).toPoint();
            QTest::touchEvent(window.windowHandle(), screen).press(0, point);
            QTest::touchEvent(window.windowHandle(), screen).release(0, point);
        };
        touch(shown<QPushButton>(window, "present"));
        QVERIFY(window.isFullScreen());
        for (const char *move : {"h8", "a1"})
            touch(boardIn(window), boardIn(window).centreOf(point(move)));
        QCOMPARE(movesIn(window), "h8 a1");
        touch(shown<QPushButton>(window, "back"));
        QCOMPARE(movesIn(window), "h8");
        touch(shown<QPushButton>(window, "stop"));
        QVERIFY(!window.isFullScreen());
    }

    void theFocusWearsARing()
    {
        Window window(path());
        for (int press = 0; press < 12; ++press) {
            window.press(Qt::Key_Tab);
            QCOMPARE(shown<QFocusFrame>(window).widget(), window.focusWidget());
        }
    }

    void everyViewHasItsHelpInChinese()
    {
        applyLanguage(support::Language::Chinese);
        Window window(path());
        QSet<QString> pages;
        for (const QString &view : window.listedViews()) {
            window.visit(view);
            window.press(Qt::Key_F1);
            const QStringList paragraphs = shown<QTextBrowser>(window).toPlainText().split('\n');
            QVERIFY(paragraphs[1].endsWith("。") && paragraphs.contains("PageDown · PageUp"));
            pages << paragraphs[1];
            click(*shown<QDialogButtonBox>(window).button(QDialogButtonBox::Close));
        }
        // The two games at this computer share theirs.
        QCOMPARE(pages.size(), window.listedViews().size() - 1);

        window.press(Qt::CTRL | Qt::Key_Comma);
        QVERIFY(shown<QDialogButtonBox>(window)
                    .button(QDialogButtonBox::Ok)
                    ->text()
                    .startsWith("确定"));
    }
};

TRIVIUM_TEST_WITH_SCREENS(PresentingTest)
#include "presenting_test.moc"

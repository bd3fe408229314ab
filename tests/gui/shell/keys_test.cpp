#include "gui/gobang/board.h"
#include "gui/hanoi/tower_view.h"
#include "helpers/screens.h"

#include <QClipboard>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

using namespace gui;
using namespace helpers;

namespace {

/// To wherever the focus is, once the window has dealt with what came before.
void typeOn(Window &window, const QString &keys)
{
    QCoreApplication::processEvents();
    for (const QChar key : keys)
        window.press(key == u'\r' ? Qt::Key_Return : static_cast<Qt::Key>(key.toUpper().unicode()));
}

} // namespace

class KeysTest : public GuiTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void arrowsStepOnlyWhilePresenting()
    {
        Window window(path());
        auto &discs = shown<QSpinBox>(window, "discs");
        const auto &tower = shown<TowerView>(window, "tower");
        const auto &speed = shown<QSlider>(window);
        discs.setFocus();
        window.press(Qt::Key_Up);
        QCOMPARE(discs.value(), 5);
        const int before = speed.value();

        window.press(Qt::Key_F5);
        click(window, "showPanel");
        for (QWidget *control : window.findChildren<QWidget *>()) {
            if (!control->isVisible() || control->focusPolicy() == Qt::NoFocus)
                continue;
            for (const auto &[forward, back] :
                 {std::pair(Qt::Key_Right, Qt::Key_Left), {Qt::Key_Down, Qt::Key_Up}}) {
                control->setFocus();
                window.press(forward);
                QVERIFY2(tower.scene().position.toText() == "CAAAA",
                         qPrintable(control->objectName()));
                window.press(back);
                QCOMPARE(tower.scene().position.toText(), "AAAAA");
            }
        }
        QCOMPARE(discs.value(), 5);
        QCOMPARE(speed.value(), before);
    }

    void arrowsStayInATextField()
    {
        Window window(path());
        window.open(TabId::Kaprekar, 0);
        window.press(Qt::Key_F5);
        click(window, "showPanel");
        auto &number = shown<QLineEdit>(window, "number");
        number.setFocus();
        type(number, "352");
        window.press(Qt::Key_Left);
        QCOMPARE(number.cursorPosition(), 2);
    }

    void arrowsAimOnlyAMoveThatIsDue()
    {
        Window window(path());
        window.open(TabId::Gobang, TwoPlayers);
        window.press(Qt::Key_F5);
        typeOn(window, "h8\r");
        window.press(Qt::Key_Left);
        typeOn(window, "\r");
        QCOMPARE(movesIn(window), "h8 g8");

        tap(window, "h9 a2 h10 a3 h11 a4 h12");
        window.press(Qt::Key_Left);
        QCOMPARE(gameIn(window).moveCount(), 8);

        window.press(Qt::ALT | Qt::Key_4);
        tap(window, "a1 a2");
        window.press(Qt::Key_Up);
        QCOMPARE(movesIn(window), "a1");
    }

    void pegsAreNamedWhateverHasTheFocus()
    {
        Window window(path());
        window.open(TabId::Hanoi, 2);
        const auto &tower = shown<TowerView>(window, "tower");
        int controls = 0;
        for (QWidget *control : window.findChildren<QWidget *>()) {
            if (!control->isVisible() || control->focusPolicy() == Qt::NoFocus)
                continue;
            for (const auto &[keys, position] : {std::pair("ab", "BAA"), {"ba", "AAA"}}) {
                control->setFocus();
                typeOn(window, keys);
                QVERIFY2(tower.scene().position.toText() == position,
                         qPrintable(control->objectName()));
            }
            ++controls;
        }
        QVERIFY(controls > 8);
    }

    void movesAreTypedAfterAClickOrAPaste()
    {
        Window window(path());
        window.open(TabId::Gobang, TwoPlayers);
        for (const char *control : {"newGame", "hint"}) {
            shown<QPushButton>(window, control).setFocus();
            click(window, control);
            typeOn(window, control == QString("hint") ? "a1\r" : "h8\r");
        }
        QCOMPARE(movesIn(window), "h8 a1");

        QGuiApplication::clipboard()->setText("b2 c3");
        window.press(Qt::CTRL | Qt::Key_V);
        typeOn(window, "d4\r");
        QCOMPARE(movesIn(window), "b2 c3 d4");
    }

    void aButtonReachedByTabKeepsTheFocus()
    {
        Window window(path());
        window.open(TabId::Gobang, TwoPlayers);
        tap(window, "h8 h9 h10");
        shown<QPushButton>(window, "undo").setFocus();
        typeOn(window, " ");
        typeOn(window, " ");
        QCOMPARE(movesIn(window), "h8");
    }

    void tabReachesEveryControlOfEveryView()
    {
        Window window(path());
        for (const QString &view : window.listedViews()) {
            window.visit(view);
            QSet<QWidget *> reached;
            for (int press = 0; press < 60; ++press) {
                window.press(Qt::Key_Tab);
                reached << window.focusWidget();
            }
            for (QWidget *control : window.centralWidget()->findChildren<QWidget *>()) {
                // Of a group of choices, Tab visits one and the arrow keys reach the rest.
                const auto *button = qobject_cast<QAbstractButton *>(control);
                const bool isOtherChoice =
                    button && button->autoExclusive() && !button->isChecked();
                const bool isPart =
                    control->focusProxy() || control->objectName().startsWith("qt_");
                if (control->isVisible() && control->isEnabled()
                    && (control->focusPolicy() & Qt::TabFocus) && !isOtherChoice && !isPart)
                    QVERIFY2(reached.contains(control),
                             qPrintable(view + ' ' + control->objectName()));
            }
        }
    }
};

TRIVIUM_TEST_WITH_SCREENS(KeysTest)
#include "keys_test.moc"

#include "gobang/play/preferences.h"
#include "gui/gobang/board.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSpinBox>

using namespace gui;
using namespace helpers;

class WindowTest : public GuiTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void settingsSizeAndTabSurviveARestart()
    {
        {
            Window window(path());
            enter(shown<QSpinBox>(window, "discs"), "7");
            window.press(Qt::CTRL | Qt::Key_3);
            window.press(Qt::CTRL | Qt::Key_Comma);
            click(window, "numbers");
            click(*shown<QDialogButtonBox>(window).button(QDialogButtonBox::Ok));
            // Within the 800 by 800 of a display-less screen.
            window.setMinimumSize(1, 1);
            window.resize(780, 610);
            window.press(Qt::CTRL | Qt::Key_Q);
            QVERIFY(!window.isVisible());
        }
        MainWindow window({.network = loopbackNetwork()}, records::Archive(path()));
        window.setMinimumSize(1, 1);
        window.show();
        QCOMPARE(window.size(), QSize(780, 610));
        QVERIFY(shown<BoardView>(window).scene().showsNumbers);
        shown<gui::TabArea>(window).setCurrentIndex(0);
        QCOMPARE(shown<QSpinBox>(window, "discs").value(), 7);
    }

    void settingsOfVersion1AreRead()
    {
        QVERIFY(QDir(path({})).mkpath("old/Trivium"));
        QVERIFY(QFile::copy(TRIVIUM_SAMPLES "/v1-settings.ini", path("old/Trivium/Trivium.ini")));
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("old"));
        setUpSettings();
        QCOMPARE(storedLanguage(), support::Language::Chinese);
        QCOMPARE(play::Preferences::load().playerName, "甲, 乙");
        QCOMPARE(play::loadTerms("friend").rule, gobang::Rule::Renju);

        Window window(path());
        QCOMPARE(gameIn(window).rule(), gobang::Rule::Renju);
        QVERIFY(boardIn(window).scene().marksThreats);
        window.open(TabId::Hanoi, 0);
        QCOMPARE(shown<QSpinBox>(window, "discs").value(), 6);
    }

    void theLanguageSwitchesWithoutARestart()
    {
        Window window(path());
        window.open(TabId::Gobang, TwoPlayers);
        tap(window, "h8 h8");
        window.press(Qt::CTRL | Qt::Key_Comma);
        QTest::keyClick(&shown<QComboBox>(window, "language"), Qt::Key_End);
        click(*shown<QDialogButtonBox>(window).button(QDialogButtonBox::Ok));
        QTRY_COMPARE(window.windowTitle(), "三趣");
        QCOMPARE(window.banner(), "这个点上已经有棋子了。");
        QCOMPARE(movesIn(window), "h8");
        QCOMPARE(storedLanguage(), support::Language::Chinese);
        window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(movesIn(window), "");

        static const QRegularExpression english("[a-z]{3}");
        for (const QString &view : window.listedViews()) {
            window.visit(view);
            if (Window::hasStage(view))
                QVERIFY2(!window.caption().contains(english), qPrintable(window.caption()));
            for (const QPushButton *button :
                 window.centralWidget()->findChildren<QPushButton *>()) {
                const bool isCode = button->parent()->inherits("gui::ChoiceRow");
                QVERIFY2(isCode || !button->text().contains(english), qPrintable(button->text()));
            }
        }
    }

    void everyKindOfChineseGetsChinese()
    {
        for (const char *name : {"zh_CN", "zh_SG", "zh_TW"})
            QCOMPARE(support::languageFor(QLocale(name)), support::Language::Chinese);
        QCOMPARE(support::languageFor(QLocale("de_DE")), support::Language::English);
    }

    void everyStageKeepsMostOfASmallWindow()
    {
        for (const auto language : {support::Language::English, support::Language::Chinese}) {
            applyLanguage(language);
            Window window(path());
            for (const QString &view : window.listedViews()) {
                if (!Window::hasStage(view))
                    continue;
                window.visit(view);
                const Stage &stage = window.stage();
                QCOMPARE(window.size(), QSize(1024, 768));
                // A side panel drops its scroll bar a moment after it is first shown.
                QTRY_VERIFY2(stage.width() * stage.height() >= 1024 * 768 * 6 / 10,
                             qPrintable(view));
            }
        }
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"

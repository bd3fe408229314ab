#include "gui/gobang/board.h"
#include "gui/gobang/learn_view.h"

#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

using namespace gobang;
using namespace gui;
using namespace helpers;
using Part = LearnSetup::Part;

class LearnTest : public GuiTest
{
    Q_OBJECT

private:
    static constexpr int patience = 120'000;

    void press(const QString &name) const { click(*m_window, name); }
    void tap(const QString &points) const { helpers::tap(*m_window, points); }
    QString title() const { return m_window->stage().banner().title(); }
    const BoardScene &scene() const { return boardIn(*m_window).scene(); }

    void restart()
    {
        m_window.reset();
        m_window.emplace(path()).visit(LearnSetup::view);
    }

    void chooseFromLearners(const QString &text) const
    {
        QMenu *menu = shown<QPushButton>(*m_window, "profile").menu();
        menu->popup({});
        const auto actions = menu->actions();
        QTest::mouseClick(
            menu, Qt::LeftButton, {},
            menu->actionGeometry(*std::ranges::find(actions, text, &QAction::text)).center());
    }

    std::optional<Window> m_window;

private slots:
    void init()
    {
        startAfresh();
        restart();
    }

    void cleanup() { m_window.reset(); }

    void theFirstScreenAsksForATapAndIsRemembered()
    {
        QCOMPARE(title(), "Tap the centre of the board.");
        tap("g7");
        QTRY_COMPARE_WITH_TIMEOUT(m_window->banner(), "That point is G7. Look again.", patience);
        clickText(*m_window, "Try again");
        tap("h8");
        QCOMPARE(title(), "Right!");
        restart();
        QCOMPARE(m_window->caption(), "Every point has a name");
    }

    void aQuestionCountsItsAnswersAndPlaysOutAWrongOne()
    {
        press("stage3");
        tap("f8");
        QCOMPARE(m_window->banner(), "Found: 1 of 2");
        QCOMPARE(scene().advice.size(), 1U);
        tap("k8");
        QTRY_COMPARE_WITH_TIMEOUT(title(), "Then White wins", patience);
        QTRY_VERIFY_WITH_TIMEOUT(gameIn(*m_window).outcome(), patience);
        press("hint");
        QCOMPARE(gameIn(*m_window).moveCount(), 0);
        QVERIFY(!scene().figure.isEmpty());
    }

    void aQuestionAboutFoulsHidesThem()
    {
        press("stage7");
        QCOMPARE(scene().fouls, BoardScene::Fouls::Hidden);
        tap("h8");
        QCOMPARE(title(), "Right!");
        QCOMPARE(scene().fouls, BoardScene::Fouls::Always);
    }

    void aBlockThatIsAFoulIsExplained()
    {
        m_window->open(LearnSetup{Part::Course, 7, 4});
        tap("g7");
        QTRY_COMPARE_WITH_TIMEOUT(m_window->banner(), "Black may not block on H8: it is a foul.",
                                  patience);
    }

    void aNewcomerIsShownTheCourse()
    {
        m_window->visit(ComputerSetup::view);
        clickText(m_window->stage().banner(), "Learn to play");
        tap("h8");
        QCOMPARE(title(), "Right!");
        m_window->visit(ComputerSetup::view);
        QTRY_COMPARE(m_window->banner(), "");
        QVERIFY(shown<QAbstractButton>(*m_window, "level1").isChecked());
    }

    void anotherLearnerIsToldWhereTheGameWent()
    {
        m_window->open(ComputerSetup{gameOf("h8 h9 i8 i9"), 4});
        chooseFromLearners("Add a learner…");
        auto &dialog = shown<QInputDialog>(*m_window);
        dialog.setTextValue("B");
        dialog.accept();
        QCoreApplication::processEvents();
        QCOMPARE(m_window->banner(), "The unfinished game is kept in your list of games.");
        QVERIFY(shown<QAbstractButton>(*m_window, "level1").isChecked());
    }

    void aPuzzleIsPlayedToItsFive()
    {
        const auto puzzles = play::puzzlesOfLevel(3);
        const auto puzzle =
            std::ranges::find(puzzles, teaching::Theme::Vcf, &teaching::Puzzle::theme);
        m_window->open(
            LearnSetup{Part::Puzzles, 3, static_cast<int>(puzzle - puzzles.begin()) + 1});
        QCOMPARE(m_window->caption(), "Win by fours");
        for (int index = 0; index < static_cast<int>(puzzle->task.line.size()); index += 2) {
            QTRY_COMPARE_WITH_TIMEOUT(gameIn(*m_window).moveCount(), index, patience);
            tap(textOf(puzzle->task.line[index]));
        }
        QTRY_COMPARE_WITH_TIMEOUT(title(), "Right!", patience);
        QVERIFY(
            shown<QAbstractButton>(*m_window, "stage3").accessibleDescription().startsWith("1 of"));
    }

    void aSecondLearnerStartsAfresh()
    {
        tap("h8");
        press("next");
        chooseFromLearners("Add a learner…");
        auto &dialog = shown<QInputDialog>(*m_window);
        dialog.setTextValue("A&B");
        dialog.accept();
        QCOMPARE(shown<QPushButton>(*m_window, "profile").text(), "A&&B");
        QCOMPARE(m_window->caption(), "Stones go on the crossings");
        chooseFromLearners("Learner 1");
        QCOMPARE(m_window->caption(), "Every point has a name");
    }
};

QTEST_MAIN(LearnTest)
#include "learn_test.moc"

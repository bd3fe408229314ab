#include "gui/kaprekar/flow_view.h"
#include "gui/kaprekar/hand_cards.h"
#include "helpers/gui.h"

#include <QSpinBox>

using namespace gui;
using namespace helpers;
using namespace kaprekar;

class ActivitiesTest : public GuiTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aSlipIsPointedOutAtItsColumn()
    {
        Window window(path());
        window.open(TraceSetup{.mode = TraceSetup::Mode::ByHand});
        auto &cards = shown<HandCards>(window);
        const auto tap = [&](int digit) {
            const QList<HandCards::Offer> offers = cards.offers();
            QTest::mouseClick(&cards, Qt::LeftButton, {},
                              std::ranges::find(offers, digit, &HandCards::Offer::digit)
                                  ->place.center()
                                  .toPoint());
        };
        tap(3);
        QCOMPARE(window.caption(), "Not 3 here. A larger card is left.");
        for (const int digit : {5, 3, 2, 2, 3, 5, 3})
            tap(digit);
        QCOMPARE(window.caption(), "This column is 2 − 5, not 5 − 2. Borrow one from the left.");
        QTest::keyClicks(&cards, "70");
        QCOMPARE(window.caption(), "Mind the dot: this 3 has lent one to its right.");
        QTest::keyClicks(&cards, "92");
        QCOMPARE(window.caption(), "Right, it is 297. Tap to go on with it.");
        QTest::keyClicks(&cards, " 972279396 963369495 954459594 954459594");
        QCOMPARE(window.caption(), "495 again! It can never get out.");
    }

    void ofTwoEqualCardsTheTappedOneGoes()
    {
        Window window(path());
        window.open(TraceSetup{
            .number = Number::fromValue(454, 3), .mode = TraceSetup::Mode::ByHand, .step = 1});
        auto &cards = shown<HandCards>(window);
        const QList<HandCards::Offer> fours = cards.offers();
        QTest::mouseClick(&cards, Qt::LeftButton, {}, fours.last().place.center().toPoint());
        QCOMPARE(cards.offers().first().place, fours.first().place);
    }

    void theBlackHoleIsWorkedAsAStepOfItsOwn()
    {
        Window window(path());
        window.open(TraceSetup{.number = Number::fromValue(594, 3), .step = 4});
        QCOMPARE(window.caption(), "And what becomes of 495?");
        for (int beat = 0; beat < 3; ++beat)
            window.press(Qt::Key_PageDown);
        QCOMPARE(shown<QWidget>(window, "cards").accessibleDescription(),
                 "number 495\nlargest 954\nsmallest 459\ndifference 495");
    }

    void pathsRunTogetherOnTheWall()
    {
        Window window(path());
        window.open(TabId::Kaprekar, 0);
        click(window, "wallMode");
        auto &field = shown<QLineEdit>(window, "wallNumber");
        const auto &wall = shown<FlowView>(window);
        enter(field, "352，777 １２４ 3521");
        QVERIFY(window.banner().startsWith("All digits of 777 are equal"));
        QCOMPARE(field.text(), "777 3521");
        enter(field, "594");
        QVERIFY(field.text().isEmpty() && !wall.accessibleDescription().contains("495"));
        window.press(Qt::Key_PageDown);
        QVERIFY(wall.accessibleDescription().contains("352 → 297")
                && wall.accessibleDescription().contains("124 → 297"));
        QCOMPARE(window.caption(), "After 1 step, 1 of 3 have reached 495.");

        shown<QSpinBox>(window, "wallWidth").setValue(4);
        enter(field, "3524");
        for (int step = 0; step < 3; ++step)
            window.press(Qt::Key_PageDown);
        QCOMPARE(window.caption(), "Every path has run into 6174!");
        click(window, "clearWall");
        clickText(window, "Undo");
        shown<QSpinBox>(window, "wallWidth").setValue(3);
        enter(field, "495");
        QVERIFY(window.caption().startsWith("4 numbers"));
        enter(field, QString("123 ").repeated(57));
        QCOMPARE(window.banner(), "The wall holds at most 60 numbers.");
    }
};

QTEST_MAIN(ActivitiesTest)
#include "activities_test.moc"

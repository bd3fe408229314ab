#include "gobang/rules/setups.h"
#include "gui/gobang/board.h"
#include "gui/lessons/built_in_lessons.h"
#include "gui/lessons/lesson_guide.h"
#include "hanoi/setups.h"
#include "kaprekar/setups.h"

using namespace gui;
using namespace helpers;

namespace {

LessonGuide::Opener openerFor(Window &window)
{
    return [&window](const ViewSetup &setup) -> View & { return window.open(setup); };
}

/// Where the user was last is remembered, and is no preference.
QStringList storedPreferences()
{
    QStringList keys = QSettings().allKeys();
    for (const char *key : {"version", "window/tab", "gobang/view"})
        keys.removeAll(key);
    return keys;
}

} // namespace

class SetupsTest : public GuiTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void everyViewOpensFromASetupAlone()
    {
        using kaprekar::Number;
        const std::vector<std::pair<ViewSetup, QString>> cases{
            {hanoi::WatchSetup{5, 4, hanoi::Peg::B, hanoi::Peg::D}, "Move 0 of 13"},
            {kaprekar::TraceSetup{Number::fromValue(3524, 4)}, "3524 falls"},
            {gobang::ComputerSetup{gobang::Terms{gobang::Rule::Standard}, 7}, "Exactly five"},
            {hanoi::RecursionSetup{6}, "6 discs"},
            {kaprekar::WhySetup{kaprekar::WhySetup::Topic::FourDigitFlow,
                                Number::fromValue(2111, 4)},
             "\n2111\n"},
            {gobang::TwoPlayersSetup{gameOf("h8")}, "White · move 2"},
            {hanoi::PlaySetup{4}, "Fewest possible: 15"},
            {kaprekar::CensusSetup{{2, 8}}, "All 64 numbers"},
            {gobang::NetworkSetup{gobang::NetworkSetup::Action::Host}, "Your table is open"},
            {hanoi::DiscoverSetup{hanoi::DiscoverSetup::Base}, "A proof by induction"},
            {kaprekar::WorksheetSetup{.exercises = 9}, "2 pages"},
            {gobang::StudySetup{gameOf("h8 a1 h9 a2 h10 a3 h11 a4 h12")}, "Black wins"},
        };
        Window window(path());
        QStringList unopened = window.viewNames();
        for (const auto &each : cases) {
            QVERIFY(window.open(each.first).isVisible());
            QTRY_VERIFY2(window.stage().accessibleDescription().contains(each.second),
                         qPrintable(window.stage().accessibleDescription()));
            unopened.removeOne(each.first.viewName());
        }
        QCOMPARE(unopened, QStringList());
        QCOMPARE(storedPreferences(), QStringList());
    }

    void aLessonChangesNoPreference()
    {
        Window window(path());
        LessonGuide guide(openerFor(window));
        for (const Lesson &lesson : builtInLessons()) {
            guide.start(lesson);
            while (window.banner() != "That is the end of the lesson.")
                guide.step(Direction::Forward);
            guide.end();
            QCOMPARE(window.banner(), "");
        }
        QCOMPARE(storedPreferences(), QStringList());
    }

    void aLessonCrossesTabs()
    {
        Window window(path());
        LessonGuide guide(openerFor(window));
        guide.start({{},
                     {{{}, hanoi::PlaySetup{1}},
                      {[] { return QString("A cue"); }, gobang::StudySetup{gameOf("h8 h9")}}}});
        guide.step(Direction::Forward);
        guide.step(Direction::Forward);
        QCOMPARE(movesIn(window), "h8 h9");
        QCOMPARE(window.banner(), "A cue");

        // A notice covers the cue, and does not take its place.
        window.press(Qt::CTRL | Qt::Key_C);
        window.stage().messages().close();
        QCOMPARE(window.banner(), "A cue");
        for (int count = 0; count < 3; ++count)
            guide.step(Direction::Back);
        QCOMPARE(window.caption(), "The goal is reached.");
    }
};

QTEST_MAIN(SetupsTest)
#include "setups_test.moc"

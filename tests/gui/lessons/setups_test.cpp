#include "gui/classroom/class_view.h"
#include "gui/classroom/earlier_classes_view.h"
#include "gui/gobang/board.h"
#include "gui/lessons/editor_view.h"
#include "gui/lessons/gallery_view.h"
#include "helpers/lessons.h"

using namespace gui;
using namespace helpers;

namespace {

/// Where the user was last is remembered, and is no preference.
QStringList storedPreferences()
{
    QStringList keys = QSettings().allKeys();
    for (const char *key : {"version", "window/tab", "gobang/view"})
        keys.removeAll(key);
    keys.removeIf([](const QString &key) { return key.startsWith("bookmark/"); });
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
            {hanoi::DiscoverSetup{.step = hanoi::DiscoverSetup::Base}, "A proof by induction"},
            {lessons::WorksheetSetup{.exercises = 12}, "2 pages"},
            {gobang::StudySetup{gameOf("h8 a1 h9 a2 h10 a3 h11 a4 h12")}, "Black wins"},
            {hanoi::CodeSetup{.filling = hanoi::filled::rightFilling(), .step = 3},
             "hanoi(2, A, B, C) begins"},
            {kaprekar::CodeSetup{
                 .number = 271, .filling = kaprekar::filled::rightFilling(), .step = 2},
             "which is 271"},
            {gobang::LearnSetup{.stage = 3, .number = 2}, "A split three"},
        };
        Window window(path());
        QStringList unopened = window.viewNames();
        for (const auto &each : cases) {
            QVERIFY(window.open(each.first).isVisible());
            QTRY_VERIFY2(window.stage().accessibleDescription().contains(each.second),
                         qPrintable(window.stage().accessibleDescription()));
            unopened.removeOne(each.first.viewName());
        }
        // These have no stage, and tests of their own.
        QCOMPARE(unopened, (QStringList{GallerySetup::view, EditorSetup::view, TeachSetup::view,
                                        ClassSetup::view, EarlierClassesSetup::view}));
        QCOMPARE(storedPreferences(), QStringList());
    }

    void aLessonChangesNoPreferenceAndNoView()
    {
        Window window(path());
        window.open(hanoi::PlaySetup{4}).step(Direction::Forward);
        for (const QString &id : lessons::builtInIds()) {
            for (const lessons::Run &run = teach(window, id); !run.isOver();)
                lessonsIn(window).teachView().step(Direction::Forward);
        }
        window.press(Qt::Key_Escape);
        window.open(TabId::Hanoi, 2);
        QVERIFY(window.details().startsWith("Moves: 1 "));
        QCOMPARE(storedPreferences(), QStringList());
    }

    void everyViewIsTakenAsItStands()
    {
        QList<lessons::Setup> setups;
        const auto sample =
            std::get<lessons::Lesson>(lessons::readFile(TRIVIUM_SAMPLES "/v1.lesson"));
        for (const lessons::Page &page : sample.pages.mid(2))
            setups << page.setup.value();
        for (const char *line :
             {"hanoi/play kind=random discs=5", "hanoi/discover topic=stages",
              "kaprekar/trace mode=by-hand", "kaprekar/trace", "kaprekar/why",
              "gobang/learn part=puzzles level=9 number=2",
              "hanoi/code if=n==1 n1=n-1 from1=from to1=to spare1=spare language=python",
              "hanoi/code part=output moves=1AC,2AB,1AB", "hanoi/code part=examples language=c",
              "kaprekar/code start=0 while=n!=495 b=n/10%10",
              "kaprekar/code part=examples digits=4"})
            setups << lessons::parseSetup(line);

        QWidget parent;
        PageViews arranged(parent);
        PageViews reopened(parent);
        for (const lessons::Setup &setup : setups) {
            View &view = arranged.open(setup);
            view.step(Direction::Forward);
            view.step(Direction::Forward);
            const QString taken = lessons::toText(toPageSetup(view.currentSetup().value()).value());
            const View &copy = reopened.open(lessons::parseSetup(taken));
            QCOMPARE(lessons::toText(toPageSetup(copy.currentSetup().value()).value()), taken);
            // A comparison is taken with its routes, and starts from their first move.
            if (!taken.contains("activity=compare"))
                QTRY_COMPARE(Stage::of(copy).accessibleDescription(),
                             Stage::of(view).accessibleDescription());
        }
    }
};

QTEST_MAIN(SetupsTest)
#include "setups_test.moc"

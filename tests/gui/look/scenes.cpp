#include "gui/look/scenes.h"

#include "gobang/play/preferences.h"
#include "gui/gobang/board.h"
#include "gui/gobang/learn_view.h"
#include "gui/lessons/page_renderer.h"
#include "helpers/lessons.h"
#include "support/file_writing.h"

#include <QComboBox>
#include <QScreen>
#include <QSpinBox>

using gui::TabId;

namespace helpers {
namespace {

Window &open(Set &set, TabId tab, int view)
{
    set.window().open(tab, view);
    return set.window();
}

void setNumber(const Window &window, const QString &name, int value)
{
    shown<QSpinBox>(window, name).setValue(value);
}

void stepOn(Window &window, int steps)
{
    for (int step = 0; step < steps; ++step)
        window.press(Qt::Key_PageDown);
}

Window &trace(Set &set, const QString &number)
{
    Window &window = open(set, TabId::Kaprekar, 0);
    shown<QLineEdit>(window, "number").setText(number);
    return window;
}

Window &why(Set &set, const QString &topic)
{
    Window &window = open(set, TabId::Kaprekar, 1);
    click(window, topic);
    return window;
}

void census(Set &set, int width)
{
    const Window &window = open(set, TabId::Kaprekar, 2);
    setNumber(window, "width", width);
    await([&] { return !window.caption().isEmpty(); });
}

void awaitTables(const Window &window, int count = 1)
{
    await([&] { return window.findChild<QListView *>("tables")->model()->rowCount() >= count; });
}

void joinTable(const Window &window)
{
    awaitTables(window);
    tapCard(shown<QListView>(window), 0);
}

void playOverNetwork(Window &host, Window &guest)
{
    using namespace std::chrono_literals;
    play::storeTerms("network", {.rule = gobang::Rule::Renju, .clock = {{10min, 5s}}});
    enterLobby(host, "Table 1");
    enterLobby(guest, "Table 2");
    click(host, "host");
    joinTable(guest);
    await([&] { return !host.banner().isEmpty(); });
    host.press(Qt::CTRL | Qt::Key_Return);
    await([&] {
        return shown<QAbstractButton>(host, "leave").isVisible()
               && gameIn(guest).rule() == gobang::Rule::Renju;
    });
    for (const QString &word : words("h8 i9 i8 g8 h9 h7 i10")) {
        tap(gameIn(host).toMove() == gobang::Colour::Black ? host : guest, word);
        await([&] { return movesIn(host).endsWith(word) && movesIn(guest).endsWith(word); });
    }
}

Window &layYamaguchi(Set &set, const QString &stones)
{
    set.window().open(gobang::TwoPlayersSetup{
        gobang::Terms{.rule = gobang::Rule::Renju, .opening = gobang::Opening::Yamaguchi}});
    tap(set.window(), stones);
    return set.window();
}

/// Takes the banner's first choice, in whichever language.
Window &takeFirstChoice(Window &window)
{
    window.stage().messages().choose(0);
    return window;
}

Window &reachFourthMove(Set &set)
{
    return takeFirstChoice(takeFirstChoice(layYamaguchi(set, "h8 h9 h10")));
}

std::vector<Scene> yamaguchiScenes()
{
    return {
        {"yamaguchi-zone", [](Set &set) { layYamaguchi(set, "h8 h9 a1"); }},
        {"yamaguchi-count",
         [](Set &set) { layYamaguchi(set, "h8 h9 h10").stage().messages().choose(1); }},
        {"yamaguchi-swap", [](Set &set) { takeFirstChoice(layYamaguchi(set, "h8 h9 h10")); }},
        {"yamaguchi-symmetric", [](Set &set) { tap(reachFourthMove(set), "h7 g8 i8"); }},
        {"yamaguchi-keep", [](Set &set) { tap(reachFourthMove(set), "h7 g8 i9"); }},
    };
}

std::vector<Scene> hanoiScenes()
{
    return {
        {"hanoi-watch",
         [](Set &set) {
             setNumber(open(set, TabId::Hanoi, 0), "discs", 5);
             stepOn(set.window(), 19);
         }},
        {"hanoi-legend", [](Set &set) { click(open(set, TabId::Hanoi, 0), "legend"); }},
        {"hanoi-options",
         [](Set &set) {
             setNumber(open(set, TabId::Hanoi, 0), "discs", 40);
             click(set.window(), "more");
         }},
        {"hanoi-lifted",
         [](Set &set) {
             setNumber(open(set, TabId::Hanoi, 2), "discs", 4);
             QTest::keyClicks(&shown<QWidget>(set.window(), "tower"), "aba");
         }},
        {"hanoi-recursion", [](Set &set) { stepOn(open(set, TabId::Hanoi, 1), 13); }},
        {"hanoi-flowchart",
         [](Set &set) {
             setNumber(open(set, TabId::Hanoi, 1), "discs", 12);
             click(set.window(), "flowchart");
             stepOn(set.window(), 40);
         }},
        {"hanoi-play",
         [](Set &set) {
             setNumber(open(set, TabId::Hanoi, 2), "discs", 4);
             stepOn(set.window(), 4);
             click(set.window(), "hint");
         }},
        {"hanoi-discover", [](Set &set) { stepOn(open(set, TabId::Hanoi, 3), 5); }},
        {"hanoi-growth", [](Set &set) { stepOn(open(set, TabId::Hanoi, 3), 8); }},
        {"hanoi-pattern", [](Set &set) { stepOn(open(set, TabId::Hanoi, 3), 14); }},
        {"hanoi-stages",
         [](Set &set) {
             set.window().open(hanoi::DiscoverSetup{hanoi::DiscoverSetup::Topic::Stages, 4});
         }},
        {"hanoi-first-move",
         [](Set &set) {
             set.window().open(
                 hanoi::DiscoverSetup{hanoi::DiscoverSetup::Topic::FirstMove, 21, 10});
         }},
        {"hanoi-count",
         [](Set &set) {
             set.window().open(hanoi::DiscoverSetup{hanoi::DiscoverSetup::Topic::Count, 5, 6,
                                                    hanoi::Rule::Adjacent, true});
         }},
        {"hanoi-cyclic",
         [](Set &set) {
             set.window().open(hanoi::WatchSetup{.rule = hanoi::Rule::Cyclic, .movesDone = 30});
         }},
        {"hanoi-map",
         [](Set &set) {
             set.window().open(hanoi::PlaySetup{.discs = 4, .showsMap = true});
             QTest::keyClicks(&shown<QWidget>(set.window(), "tower"), "acabcbacbabcacab");
         }},
        {"hanoi-race",
         [](Set &set) {
             set.window().open(hanoi::PlaySetup{.activity = hanoi::PlaySetup::Activity::Race});
             QTest::keyClicks(&shown<QWidget>(set.window(), "race"), "1312328080");
         }},
        {"hanoi-compare",
         [](Set &set) {
             set.window().open(hanoi::PlaySetup{.activity = hanoi::PlaySetup::Activity::Compare});
             stepOn(set.window(), 7);
         }},
        {"hanoi-proof", [](Set &set) { stepOn(open(set, TabId::Hanoi, 3), 19); }},
    };
}

std::vector<Scene> kaprekarScenes()
{
    return {
        {"kaprekar-trace", [](Set &set) { trace(set, "352"); }},
        {"kaprekar-cards", [](Set &set) { stepOn(trace(set, "3524"), 4); }},
        {"kaprekar-cycle",
         [](Set &set) {
             trace(set, "123456");
             for (const char *name : {"showKeypad", "more", "dropZeros"})
                 click(set.window(), name);
         }},
        {"kaprekar-long",
         [](Set &set) { stepOn(trace(set, "314159265358979323846264338327"), 4); }},
        {"kaprekar-algebra", [](Set &set) { why(set, "algebraTopic"); }},
        {"kaprekar-flow3", [](Set &set) { why(set, "threeDigitFlow"); }},
        {"kaprekar-flow", [](Set &set) { stepOn(why(set, "fourDigitFlow"), 3); }},
        {"kaprekar-program",
         [](Set &set) {
             shown<QComboBox>(why(set, "programTopic"), "version").setCurrentIndex(3);
             stepOn(set.window(), 7);
         }},
        {"kaprekar-census", [](Set &set) { census(set, 4); }},
        {"kaprekar-census30", [](Set &set) { census(set, 30); }},
        {"kaprekar-by-hand",
         [](Set &set) {
             click(trace(set, "352"), "handMode");
             QTest::keyClicks(&shown<QWidget>(set.window(), "hand"), "53223570");
         }},
        {"kaprekar-wall",
         [](Set &set) {
             click(trace(set, "352"), "wallMode");
             QStringList numbers;
             for (int pupil = 0; pupil < 40; ++pupil)
                 numbers << QString::number(102 + pupil * pupil * 37 % 897);
             enter(shown<QLineEdit>(set.window(), "wallNumber"), numbers.join(' '));
             stepOn(set.window(), 6);
         }},
    };
}

std::vector<Scene> lessonScenes()
{
    using lessons::WorksheetSetup;
    return {
        {"lessons", [](Set &set) { click(set.window(), "lessons"); }},
        {"lesson-editor",
         [](Set &set) {
             click(set.window(), "lessons");
             click(set.window(), "edit");
             shown<QListView>(set.window(), "pages").setFocus();
             stepOn(set.window(), 4);
             await([&] {
                 set.window().repaint();
                 return !set.window().findChild<gui::PageRenderer *>()->isBusy();
             });
         }},
        {"lesson",
         [](Set &set) {
             set.window().press(Qt::Key_F5);
             teach(set.window(), "hanoi-children", 9);
             stepOn(set.window(), 2);
             click(set.window(), "timer");
             chooseEntry(set.window(), "2");
         }},
        {"worksheet", [](Set &set) { set.window().open(WorksheetSetup()); }},
        {"worksheet-hanoi",
         [](Set &set) { set.window().open(WorksheetSetup{WorksheetSetup::Kind::Hanoi}); }},
        {"worksheet-exercise", [](Set &set) { set.window().open(WorksheetSetup{.step = 2}); }},
    };
}

std::vector<Scene> gobangScenes()
{
    return {
        {"gobang-start", [](Set &set) { open(set, TabId::Gobang, Computer); }},
        {"gobang-play",
         [](Set &set) {
             study(set, "h8 i9 i8 g8 h9 h7 g7 i7")
                 .findChild<QAction *>("computerAction")
                 ->trigger();
             click(set.window(), "hint");
             await([&] { return !set.window().banner().isEmpty(); });
             click(set.window(), "hint");
         }},
        {"gobang-blunder",
         [](Set &set) {
             set.window().open(gobang::ComputerSetup{gameOf("h8 i9 g9 i8 g7 i7")});
             tap(set.window(), "g8");
         }},
        {"gobang-foul",
         [](Set &set) {
             play::storeTerms("friend", {.rule = gobang::Rule::Renju});
             tap(open(set, TabId::Gobang, TwoPlayers), "h8 i9 i8 g10 j7 i6 j6 k9 j8");
         }},
        {"gobang-over",
         [](Set &set) { tap(open(set, TabId::Gobang, TwoPlayers), "h8 i9 i8 g9 j8 h9 g8 k8 f8"); }},
        {"gobang-unsaved",
         [](Set &set) {
             set.blockArchive();
             tap(open(set, TabId::Gobang, TwoPlayers), "h8 i9");
         }},
        {"gobang-full",
         [](Set &set) {
             // Pairs of columns alternate, so that nobody ever has five.
             QStringList moves;
             for (int index = 0; index < 12 * 15; ++index) {
                 const int row = index / 12;
                 const int column =
                     (std::array{0, 2, 1, 3}[index % 4] + index % 12 / 4 * 4 + 2 * row) % 12;
                 moves << QChar('b' + column) + QString::number(row + 1);
             }
             play::Preferences{.showsNumbers = true}.store();
             study(set, moves.join(' '));
         }},
    };
}

std::vector<Scene> learnScenes()
{
    using gobang::LearnSetup;
    using enum LearnSetup::Part;
    return {
        {"learn-start", [](Set &set) { set.window().open(LearnSetup()); }},
        {"learn-question",
         [](Set &set) {
             set.window().open(LearnSetup{Course, 3, 3});
             tap(set.window(), "j8");
             click(set.window(), "hint");
         }},
        {"learn-wrong",
         [](Set &set) {
             set.window().open(LearnSetup{Course, 3, 1});
             tap(set.window(), "k8");
             await([&] { return gameIn(set.window()).outcome().has_value(); });
         }},
        {"learn-topic-done",
         [](Set &set) {
             set.window().open(LearnSetup{Course, 4, 1});
             for (int screen = 1; screen <= 3; ++screen) {
                 for (const gobang::Point answer :
                      shown<gui::LearnView>(set.window()).learning().exercise().answers())
                     tap(set.window(), textOf(answer));
                 if (screen < 3)
                     click(set.window(), "next");
             }
         }},
        {"learn-puzzle",
         [](Set &set) {
             set.window().open(LearnSetup{Puzzles, 5, 2});
             click(set.window(), "hint");
             await([&] { return !set.window().banner().isEmpty(); });
             click(set.window(), "hint");
         }},
    };
}

std::vector<Scene> networkScenes()
{
    return {
        {"lan-name", [](Set &set) { open(set, TabId::Gobang, Network); }},
        {"lan-empty", [](Set &set) { enterLobby(set.window(), "Table 1"); }},
        {"lan-lobby",
         [](Set &set) {
             playOverNetwork(set.addComputer(), set.addComputer());
             play::storeTerms("network", {.opening = gobang::Opening::Swap2});
             for (const char *code : {"", "42"}) {
                 Window &host = set.addComputer();
                 enterLobby(host, *code ? "Table 4" : "Table 3");
                 type(shown<QLineEdit>(host, "code"), code);
                 click(host, "host");
             }
             enterLobby(set.window(), "Table 5");
             awaitTables(set.window(), 3);
         }},
        {"lan-hosting",
         [](Set &set) {
             enterLobby(set.window(), "Table 1");
             click(set.window(), "host");
         }},
        {"lan-playing", [](Set &set) { playOverNetwork(set.window(), set.addComputer()); }},
        {"lan-watching",
         [](Set &set) {
             Window &host = set.addComputer();
             playOverNetwork(host, set.addComputer());
             enterLobby(set.window(), "Projector");
             joinTable(set.window());
             await([&] { return set.window().findChild<QWidget *>("tablePage")->isVisible(); });
         }},
        {"lan-lost",
         [](Set &set) {
             playOverNetwork(set.window(), set.addComputer());
             set.dropLastComputer();
             await([&] { return !set.window().banner().isEmpty(); });
         }},
    };
}

std::vector<Scene> dialogScenes()
{
    return {
        {"dialog-help", [](Set &set) { set.window().press(Qt::Key_F1); }},
        {"dialog-settings", [](Set &set) { set.window().press(Qt::CTRL | Qt::Key_Comma); }},
        {"dialog-terms", [](Set &set) { click(open(set, TabId::Gobang, Computer), "rules"); }},
        {"dialog-games",
         [](Set &set) {
             Window &window = open(set, TabId::Gobang, TwoPlayers);
             for (const char *game : {someMoves, "h8 i9 i8 g9 j8 h9 g8 k8 f8",
                                      "h8 h9 i9 g7 j10 i8 k11 j7 f6 g10 l12"}) {
                 tap(window, game);
                 click(window, "newGame");
             }
             window.findChild<QAction *>("archiveAction")->trigger();
             const QAbstractItemModel &games = *window.findChild<QListView *>("games")->model();
             await([&] {
                 return games.rowCount() >= 3 && !games.index(2, 0).data().toString().isEmpty();
             });
         }},
    };
}

} // namespace

Set::Set(QString folder, QScreen &screen) : m_folder(std::move(folder)), m_screen(screen)
{
    addComputer();
}

void Set::blockArchive() const
{
    QVERIFY(QDir(m_folder + "/0").removeRecursively() && QDir().mkpath(m_folder));
    QVERIFY(!support::writeFile(m_folder + "/0", {}));
}

Window &Set::addComputer()
{
    Window &added =
        m_windows.emplace_back(m_folder + '/' + QString::number(m_windows.size()),
                               gui::LaunchOptions{.tab = TabId::Hanoi, .network = m_network});
    // All windows share one theme, so they share the screen that it is made for.
    added.setScreen(&m_screen);
    // Twice, since the first size may be refused until the theme fits the new screen.
    for (int attempt = 0; attempt < 2; ++attempt) {
        added.setGeometry(m_screen.geometry());
        QCoreApplication::processEvents();
    }
    return added;
}

const std::vector<Scene> &scenes()
{
    static const std::vector<Scene> all = [] {
        std::vector<Scene> joined;
        for (const auto &some : {hanoiScenes(), kaprekarScenes(), codeScenes(), lessonScenes(),
                                 gobangScenes(), yamaguchiScenes(), studyScenes(), learnScenes(),
                                 networkScenes(), classScenes(), dialogScenes()})
            joined.insert(joined.end(), some.begin(), some.end());
        return joined;
    }();
    return all;
}

} // namespace helpers

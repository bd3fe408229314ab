#include "gobang/engine/levels.h"
#include "gobang/play/auto_saver.h"
#include "gobang/play/computer_player.h"
#include "gobang/play/local_table.h"
#include "helpers/archive.h"
#include "helpers/tables.h"

#include <QSignalSpy>
#include <QThread>

#include <random>
#include <set>

using namespace gobang;
using namespace play;
using namespace helpers;
using namespace std::chrono_literals;
using records::Archive;

namespace {

/// A local table that resumes and saves, as each window has.
struct Window
{
    explicit Window(const Archive &archive) : saver(archive, "friend")
    {
        if (!table.resume(saver.autosave()))
            table.startGame({});
        saver.watch(table, table.state().gameNumber);
    }

    LocalTable table;
    AutoSaver saver;
};

} // namespace

class PlayTest : public ArchiveTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void anyMixOfMovesUndoAndRedoEqualsAReplay()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 60; ++round) {
            const auto rule = static_cast<Rule>(round % 3);
            LocalTable table;
            table.startGame({rule});
            QStringList line;
            qsizetype made = 0;
            for (int step = 0; step < 200; ++step) {
                const auto pick = random() % 6;
                if (pick == 0) {
                    table.undo(std::nullopt);
                    made = std::max<qsizetype>(0, made - 1);
                } else if (pick == 1) {
                    table.redo();
                    made = std::min(line.size(), made + 1);
                } else if (!table.state().game.outcome()) {
                    line = line.first(made++) << textOf(randomMove(table.state().game, random));
                    put(table, move(line.last()));
                }
                QVERIFY(table.state().game == gameOf(line.first(made).join(' '), rule));
            }
        }
    }

    void undoStopsTheComputerAndItsAnswerNeverLands()
    {
        LocalTable table;
        table.startGame({});
        ComputerPlayer computer(table, Seat::Second, engine::maxLevel, 1);
        QSignalSpy refusals(&table, &Table::refused);
        put(table, point("h8"));
        QVERIFY(computer.isThinking());
        table.undo(Seat::First);
        QVERIFY(!computer.isThinking());

        // The worker has been joined, so its answer is in the queue by now if it is ever to come.
        QCoreApplication::processEvents();
        QCOMPARE(movesOf(table.state().game), "");
        QCOMPARE(refusals.size(), 0);
    }

    void undoReturnsToThePersonAfterAnAnswerOrAWin()
    {
        LocalTable table;
        table.playOn(gameOf("a1 h8 c1 h9 e1 h10 g1 h11"));
        const ComputerPlayer computer(table, Seat::Second, 1, 1);
        put(table, point("h7"));
        QTRY_COMPARE(table.state().winsOf(Seat::Second), 1);
        table.undo(Seat::First);
        QCOMPARE(table.state().game.moveCount(), 8);
        QCOMPARE(table.state().winsOf(Seat::Second), 0);
        table.redo();
        QCOMPARE(table.state().phase(), Phase::Over);
    }

    void theComputerPlaysEitherPartOfSwap2()
    {
        LocalTable table;
        table.startGame({.opening = Opening::Swap2});
        const ComputerPlayer opener(table, Seat::First, 1, 1);
        const ComputerPlayer chooser(table, Seat::Second, 2, 2);
        QTRY_COMPARE_WITH_TIMEOUT(table.state().phase(), Phase::Over, 30'000);
        QCOMPARE(table.state().openingLength, 3);
    }

    void theComputerPlaysEitherPartOfYamaguchi()
    {
        LocalTable table;
        table.startGame(
            {Rule::Renju, 15, Colour::Black, Opening::Yamaguchi, TimeControl{1min, 0s}});
        QSignalSpy refusals(&table, &Table::refused);
        const ComputerPlayer opener(table, Seat::First, 1, 1);
        const ComputerPlayer chooser(table, Seat::Second, 4, 2);
        QTRY_COMPARE_WITH_TIMEOUT(table.state().phase(), Phase::Over, 60'000);
        QVERIFY(table.state().game.outcome()->ending != Ending::Time);
        QCOMPARE(refusals.size(), 0);
    }

    void yamaguchiResumesAfterEveryStepUndoAndRedo()
    {
        std::mt19937 random(3);
        std::set<OpeningStage> resumed;
        std::optional<Window> window(archive());
        for (int step = 0; step < 150; ++step) {
            LocalTable &table = window->table;
            if (step % 30 == 0)
                table.startGame({.rule = Rule::Renju, .opening = Opening::Yamaguchi});
            table.submit(table.state().seatToAct().value(), randomStep(table.state(), random));
            if (random() % 3 == 0)
                table.undo(std::nullopt);
            if (random() % 2 == 0)
                table.redo();
            const MatchState before = table.state();
            window.emplace(archive());
            QVERIFY(window->table.state() == before);
            resumed.insert(before.openingStage());
        }
        QCOMPARE(resumed.size(), stepsOf(Opening::Yamaguchi).size() + 1);
    }

    void aYamaguchiAutosaveOpensAndItsRecordNamesTheRule()
    {
        copySample("v1-yamaguchi.friend.sgf");
        Window window(archive());
        const MatchState &state = window.table.state();
        QCOMPARE(state.openingStage(), OpeningStage::OfferFifths);
        QCOMPARE(state.fifthCount, 3);
        QCOMPARE(state.seatToAct(), Seat::Second);
        putAll(window.table, "g9 j9 g9");

        // The archive keeps the game as far as it went.
        window.table.undo(std::nullopt);
        window.table.startGame({});
        const QStringList kept = archive().folder().entryList({"*.sgf"}, QDir::Files);
        QByteArray all;
        for (const QString &name : kept)
            all += records::write(gamesAt(archive().folder().filePath(name)).at(0),
                                  records::Format::Sgf);
        all.replace('\n', "");
        QVERIFY2(all.contains("RU[Yamaguchi];B[hh];W[hg];B[hf]C[N = 3]"), all);
        QVERIFY2(all.contains("W[hi]LB[gh:A][gg:B][jg:C];B[gg]"), all);
    }

    void aFlagFallsByItself()
    {
        LocalTable table;
        table.startGame({.clock = TimeControl{30ms, 0ms}});
        put(table, point("h8"));
        QTRY_COMPARE(table.state().game.outcome(), (Outcome{Colour::Black, Ending::Time}));
    }

    void nobodyLosesOnTimeWhileTheProgramIsFrozen()
    {
        LocalTable table;
        table.startGame({.clock = TimeControl{SleepWatch::longestGap, 0ms}});
        put(table, point("h8"));
        // The pause is the fault under test, and no event may be handled in it.
        QThread::msleep(SleepWatch::longestGap.count() + 100);
        put(table, point("h9"));
        QCOMPARE(movesOf(table.state().game), "h8 h9");
    }

    void twoWindowsEachGetTheirGameBack()
    {
        {
            Window first(archive());
            putAll(first.table, "h8 h9");
            Window second(archive());
            QCOMPARE(second.table.state().game.moveCount(), 0);
            putAll(second.table, "a1");
        }
        const Window first(archive());
        const Window second(archive());
        QCOMPARE((QSet{movesOf(first.table.state().game), movesOf(second.table.state().game)}),
                 (QSet<QString>{"h8 h9", "a1"}));
    }

    void aNewGameDestroysNothing()
    {
        Window window(archive());
        putAll(window.table, "h8 h9");
        window.table.startGame({});
        window.table.startGame({});
        putAll(window.table, "a1");
        window.table.playOn(gameOf("b2"));
        QCOMPARE(archivedGames(archive()), (QStringList{"a1", "b2", "h8 h9"}));
    }

    void undoDestroysNothing_data()
    {
        QTest::addColumn<QString>("played");
        QTest::addColumn<int>("undone");
        QTest::addColumn<QString>("playedInstead");
        QTest::addColumn<QStringList>("kept");
        const QString four = "h8 a1 h9 a2 h10 a3 h11 a4 ";
        const QString won = four + "h12 B+";
        QTest::newRow("finished, to the start") << four + "h12" << 9 << "" << QStringList{won};
        QTest::newRow("finished, one move") << four + "h12" << 1 << "" << QStringList{won};
        QTest::newRow("finished alike") << four + "h12" << 1 << "h12" << QStringList{won};
        QTest::newRow("finished otherwise")
            << four + "h12" << 1 << "h7" << QStringList{won, four + "h7 B+"};
        QTest::newRow("unfinished, to the start") << "h8 h9" << 2 << "" << QStringList{"h8 h9"};
        QTest::newRow("unfinished, part of the way")
            << "h8 h9 h10" << 2 << "" << QStringList{"h8 h9 h10"};
        QTest::newRow("unfinished, and begun anew")
            << "h8 h9 h10" << 3 << "a1" << QStringList{"a1", "h8 h9 h10"};
        QTest::newRow("a slip at the first stone") << "h8 h9" << 2 << "a1" << QStringList{"a1"};
        QTest::newRow("a slip") << "h8 h9" << 1 << "a1" << QStringList{"h8 a1"};
    }

    void undoDestroysNothing()
    {
        QFETCH(QString, played);
        QFETCH(int, undone);
        QFETCH(QString, playedInstead);
        QFETCH(QStringList, kept);
        Window window(archive());
        putAll(window.table, played);
        for (int count = 0; count < undone; ++count)
            window.table.undo(std::nullopt);
        putAll(window.table, playedInstead);
        window.table.startGame({});
        QCOMPARE(archivedGames(archive()), kept);
    }

    void aGameUndoneToTheStartIsKeptAtOnceAndOnlyOnce()
    {
        Window window(archive());
        putAll(window.table, "h8 h9 h10");
        for (int count = 0; count < 3; ++count)
            window.table.undo(std::nullopt);
        QCOMPARE(archivedGames(archive()), QStringList{"h8 h9 h10"});
        for (int count = 0; count < 3; ++count)
            window.table.redo();
        QCOMPARE(archivedGames(archive()), QStringList{"h8 h9 h10"});
    }

    void autosavesOfVersion1Open()
    {
        copySample("v1.friend.sgf");
        const Window window(archive());
        const MatchState &state = window.table.state();
        QCOMPARE(movesOf(state.game), "h8 h9 j10 g7");
        QCOMPARE(state.termsFor(Seat::First),
                 (Terms{Rule::Renju, 15, Colour::White, Opening::Swap2, TimeControl{10min, 5s}}));
        QCOMPARE(state.earlierWins, (PerSeat<int>{2, 1}));
    }
};

QTEST_GUILESS_MAIN(PlayTest)
#include "play_test.moc"

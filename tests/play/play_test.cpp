#include "engine/levels.h"
#include "play/computer_player.h"
#include "play/local_table.h"
#include "play/network_play.h"
#include "play/study.h"
#include "records/files.h"
#include "support/games.h"
#include "support/loopback.h"
#include "support/reference_data.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#include <random>

using namespace gobang;
using namespace play;
using namespace support;
using namespace std::chrono_literals;
using records::Archive;

namespace {

void put(Table &table, Move where)
{
    table.submit(table.state().seatToAct().value(), action::PutStep{table.state().revision, where});
}

void putAll(Table &table, const QString &moves)
{
    for (const QString &word : words(moves))
        put(table, move(word));
}

QStringList archivedGames(const Archive &archive)
{
    QStringList games;
    for (const QFileInfo &file : archive.games()) {
        const GameTree tree = std::get<0>(records::readFile(file.filePath())).front().tree;
        games << movesOf(tree.replay(tree.endOfLine()).game);
    }
    games.sort();
    return games;
}

/// A local table that resumes and saves, as each window has.
struct Window
{
    explicit Window(const Archive &archive) : keeper(archive, "friend")
    {
        if (const auto saved = keeper.resume(); !saved || !table.restore(*saved))
            table.startGame({});
        keeper.watch(table, table.state().gameNumber);
    }

    LocalTable table;
    Keeper keeper;
};

} // namespace

class PlayTest : public QObject
{
    Q_OBJECT

private:
    Archive archive(const QString &name = "games") const
    {
        return Archive(m_folder->filePath(name));
    }

    void copySample(const QString &name) const
    {
        archive().folder().mkpath(".");
        QVERIFY(QFile::copy(TRIVIUM_SAMPLES "/" + name, archive().folder().filePath(name)));
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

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
        ComputerPlayer computer(table, Seat::Guest, engine::maxLevel, 1);
        QSignalSpy refusals(&table, &Table::refused);
        put(table, point("h8"));
        QVERIFY(computer.isThinking());
        table.undo(Seat::Host);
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
        const ComputerPlayer computer(table, Seat::Guest, 1, 1);
        put(table, point("h7"));
        QTRY_COMPARE(table.state().winsOf(Seat::Guest), 1);
        table.undo(Seat::Host);
        QCOMPARE(table.state().game.moveCount(), 8);
        QCOMPARE(table.state().winsOf(Seat::Guest), 0);
        table.redo();
        QCOMPARE(table.state().phase(), Phase::Over);
    }

    void theComputerPlaysEitherPartOfSwap2()
    {
        LocalTable table;
        table.startGame({.opening = Opening::Swap2});
        const ComputerPlayer opener(table, Seat::Host, 1, 1);
        const ComputerPlayer chooser(table, Seat::Guest, 2, 2);
        QTRY_COMPARE_WITH_TIMEOUT(table.state().phase(), Phase::Over, 30'000);
        QCOMPARE(table.state().openingLength, 3);
    }

    void aFlagFallsByItself()
    {
        LocalTable table;
        table.startGame({.clock = TimeControl{30ms, 0ms}});
        put(table, point("h8"));
        QTRY_COMPARE(table.state().game.outcome(), (Outcome{Colour::Black, Ending::Time}));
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

    void aFailingAutosaveIsReportedOnce()
    {
        QVERIFY(!records::writeFile(m_folder->filePath("file"), {}));
        Window window(archive("file/games"));
        const QSignalSpy failures(&window.keeper, &Keeper::failed);
        putAll(window.table, "h8 h9");
        QCOMPARE(failures.size(), 1);
    }

    void aStudyBranchesAndComesBack()
    {
        {
            Study study(archive());
            study.load(records::Record::of(gameOf("h8 h9 h10"), {}, {}));
            QVERIFY(archive().games().isEmpty());
            study.step(-2);
            QCOMPARE(study.play(point("h8")), Refusal::Occupied);
            QVERIFY(!study.play(point("a1")));
            study.switchVariation(1);
            QCOMPARE(movesOf(study.replay().game), "h8 h9");
            study.cut();
            QCOMPARE(study.tree().mainLine().size(), 2U);
            study.restore();
            study.switchVariation(-1);
            study.promote();
            study.setComment("]");
        }
        const Study study(archive());
        QCOMPARE(movesOf(study.replay().game), "h8 a1");
        QVERIFY(write(study.record(), records::Format::Sgf)
                    .endsWith(";B[hh]\n(;W[ao]C[\\]])\n(;W[hg];B[hf]))\n"));
    }

    void bothSidesResumeANetworkGame()
    {
        const lan::Network network = loopbackNetwork();
        std::optional<NetworkPlay> host(std::in_place, archive("host"), network);
        std::optional<NetworkPlay> guest(std::in_place, archive("guest"), network);
        QVERIFY(!host->host(lan::HostedTable::create("host", "code", {Rule::Renju})));
        guest->join({"127.0.0.1", host->asHost()->server().port()},
                    {.name = "guest", .code = "code"});
        QTRY_VERIFY(host->table()->state().offer);
        host->table()->submit(Seat::Host, action::Agree{host->table()->state().offer->id});
        putAll(*host->table(), "h8");
        QTRY_COMPARE(guest->table()->state().game.moveCount(), 1);

        host.emplace(archive("host"), network);
        guest.emplace(archive("guest"), network);
        QCOMPARE(host->interruption(), NetworkPlay::Interruption::AsHost);
        QCOMPARE(guest->interruption(), NetworkPlay::Interruption::AsGuest);
        QVERIFY(!guest->resume());
        QVERIFY(!host->resume());
        QTRY_VERIFY_WITH_TIMEOUT(guest->table(), 9000);
        putAll(*guest->table(), "pass");
        QTRY_COMPARE(movesOf(guest->table()->state().game), "h8 pass");

        QVERIFY(!guest->resume());
        QCOMPARE(guest->link(), lan::Link::Connected);
        guest->leave();
        QTRY_COMPARE(host->table()->state().winsOf(Seat::Host), 1);
        QCOMPARE(archivedGames(archive("guest")), QStringList{"h8 pass"});
        QVERIFY(!contentOf(archive("guest").games().first().filePath()).contains("token"));
    }

    void autosavesOfVersion1Open()
    {
        for (const char *name :
             {"v1.friend.sgf", "v1.study.sgf", "v1-host.network.sgf", "v1-guest.network.sgf"})
            copySample(name);

        const Window window(archive());
        const MatchState &state = window.table.state();
        QCOMPARE(movesOf(state.game), "h8 h9 j10 g7");
        QCOMPARE(state.termsFor(Seat::Host),
                 (Terms{Rule::Renju, 15, Colour::White, Opening::Swap2, TimeControl{10min, 5s}}));
        QCOMPARE(state.earlierWins, (PerSeat<int>{2, 1}));

        const Study study(archive());
        QCOMPARE(movesOf(study.replay().game), "h8 a1");
        QCOMPARE(study.tree().notes(study.cursor()).comment, "为什么不下这里？");

        std::array saves{records::Autosave(archive(), "network"),
                         records::Autosave(archive(), "network")};
        std::array contexts{saves[0].resume().value().context, saves[1].resume().value().context};
        if (contexts[0]["role"] != "host")
            std::swap(contexts[0], contexts[1]);
        const lan::HostedTable hosted = HostTable::fromContext(contexts[0]).value().table;
        const lan::Ticket ticket = GuestTable::fromContext(contexts[1]).value().ticket;
        QCOMPARE(movesOf(hosted.state.match.game), "h8 h9");
        QCOMPARE((QStringList{hosted.id, hosted.guestToken, hosted.code}),
                 (QStringList{ticket.table, ticket.hello.token, "42"}));
    }
};

QTEST_GUILESS_MAIN(PlayTest)
#include "play_test.moc"

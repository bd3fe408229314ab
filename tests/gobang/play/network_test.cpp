#include "gobang/play/network_play.h"
#include "helpers/archive.h"
#include "helpers/full_disk.h"
#include "helpers/loopback.h"
#include "helpers/reference_data.h"
#include "helpers/tables.h"

#include <QSignalSpy>
#include <QTcpSocket>

using namespace gobang;
using namespace play;
using namespace helpers;
using namespace std::chrono_literals;
using lan::HostedTable;
using lan::Link;

class NetworkTest : public ArchiveTest
{
    Q_OBJECT

private:
    void restartHost() { m_host.emplace(archive("host"), m_network); }
    void restartGuest() { m_guest.emplace(archive("guest"), m_network); }
    lan::Endpoint endpoint() const { return {"127.0.0.1", m_host->asHost()->server().port()}; }
    lan::Presence guestPresence() const { return m_host->tableState()->guest; }

    void startGame()
    {
        QVERIFY(!m_host->host(HostedTable::create("host", "code", {Rule::Renju})));
        m_guest->join(endpoint(), {.name = "guest", .code = "code"});
        QTRY_VERIFY(m_host->table()->state().offer);
        m_host->table()->submit(lan::hostSeat, action::Agree{m_host->table()->state().offer->id});
        play("h8");
    }

    void play(const QString &moves)
    {
        for (const QString &word : words(moves)) {
            const MatchState &state = m_host->table()->state();
            putAll(*(state.seatToAct() == lan::hostSeat ? m_host : m_guest)->table(), word);
            QTRY_VERIFY(movesOf(m_guest->table()->state().game).endsWith(word));
        }
    }

    void verifyTheGameGoesOn()
    {
        QTRY_VERIFY_WITH_TIMEOUT(m_guest->table() && m_guest->link() == Link::Connected, 9000);
        QCOMPARE(m_guest->seat(), lan::guestSeat);
        play("pass h9");
        QCOMPARE(archivedGames(archive("host")), QStringList{"h8 pass h9"});
        QCOMPARE(archivedGames(archive("guest")), QStringList{"h8 pass h9"});
    }

    /// The guest is away, and the host gives up waiting.
    void forfeit()
    {
        restartGuest();
        QTRY_COMPARE(guestPresence(), lan::Presence::Away);
        m_host->asHost()->server().drive(&lan::HostSession::freeSeat);
    }

    lan::Network m_network;
    std::optional<NetworkPlay> m_host;
    std::optional<NetworkPlay> m_guest;

private slots:
    void init()
    {
        startAfresh();
        m_network = loopbackNetwork();
        restartHost();
        restartGuest();
    }

    void cleanup()
    {
        m_guest.reset();
        m_host.reset();
    }

    void bothSidesResume()
    {
        startGame();
        restartHost();
        restartGuest();
        QCOMPARE(m_host->interruptedGames().interruption(), NetworkPlay::Interruption::AsHost);
        QCOMPARE(m_guest->interruptedGames().interruption(), NetworkPlay::Interruption::AsGuest);
        QVERIFY(!m_guest->resume());
        QVERIFY(!m_host->resume());
        verifyTheGameGoesOn();

        QVERIFY(!m_guest->resume());
        QCOMPARE(m_guest->link(), Link::Connected);
        m_guest->leave();
        QTRY_COMPARE(m_host->table()->state().winsOf(lan::hostSeat), 1);
        QCOMPARE(archivedGames(archive("guest")), QStringList{"h8 pass h9 B+F"});
        QVERIFY(!contentOf(newestGame(archive("guest")).filePath()).contains("token"));
    }

    void hostingAgainReopensTheTable()
    {
        startGame();
        restartHost();
        QVERIFY(!m_host->host(HostedTable::create("host")));
        QTRY_COMPARE_WITH_TIMEOUT(guestPresence(), lan::Presence::Connected, 9000);
        verifyTheGameGoesOn();
    }

    void joiningAgainReturnsToTheSeat_data()
    {
        QTest::addColumn<bool>("isListed");
        QTest::newRow("by address") << false;
        QTest::newRow("from the list") << true;
    }

    void joiningAgainReturnsToTheSeat()
    {
        QFETCH(bool, isListed);
        startGame();
        restartGuest();
        const QString table = m_host->asHost()->server().session().table().id;
        m_guest->join(endpoint(), {.name = "guest"}, isListed ? table : QString());
        verifyTheGameGoesOn();
    }

    void aVisitElsewhereKeepsTheSeat_data()
    {
        QTest::addColumn<lan::Role>("role");
        QTest::addColumn<bool>("isOwnTable");
        QTest::newRow("watching the own table") << lan::Role::Spectator << true;
        QTest::newRow("watching another") << lan::Role::Spectator << false;
        QTest::newRow("sitting at another") << lan::Role::Player << false;
    }

    void aVisitElsewhereKeepsTheSeat()
    {
        QFETCH(lan::Role, role);
        QFETCH(bool, isOwnTable);
        startGame();
        restartGuest();
        lan::Server other(HostedTable::create("other"));
        QVERIFY(!other.listen(m_network));
        m_guest->join(isOwnTable ? endpoint() : lan::Endpoint{"127.0.0.1", other.port()},
                      {.name = "guest", .role = role, .code = "code"});
        QTRY_VERIFY(m_guest->table());
        m_guest->join(endpoint(), {.name = "guest"});
        QTRY_VERIFY(m_guest->table());
        QCOMPARE(m_guest->seat(), lan::guestSeat);
        play("pass");
    }

    void aFailedTryKeepsTheSeat()
    {
        startGame();
        const lan::Endpoint before = endpoint();
        restartGuest();
        restartHost();
        m_guest->join(before, {.name = "guest"});
        QTRY_COMPARE(m_guest->link(), Link::Ended);
        QVERIFY(!m_host->resume());
        m_guest->join(endpoint(), {.name = "guest"});
        verifyTheGameGoesOn();
    }

    void aForfeitIsToldAndRecorded_data()
    {
        QTest::addColumn<bool>("isSeatTaken");
        QTest::addColumn<bool>("hostRestarts");
        QTest::newRow("seat free") << false << false;
        QTest::newRow("seat taken") << true << false;
        QTest::newRow("host restarted") << false << true;
    }

    void aForfeitIsToldAndRecorded()
    {
        QFETCH(bool, isSeatTaken);
        QFETCH(bool, hostRestarts);
        startGame();
        forfeit();
        NetworkPlay third(archive("third"), m_network);
        if (isSeatTaken) {
            third.join(endpoint(), {.name = "third", .code = "code"});
            QTRY_VERIFY(third.table());
        }
        if (hostRestarts) {
            const QFileInfo file = newestGame(archive("host"));
            const QByteArray atCrash = contentOf(file.filePath());
            restartHost();
            QVERIFY(!support::writeFile(file.filePath(), atCrash));
            QVERIFY(!m_host->resume());
        }
        const QSignalSpy news(&*m_guest, &NetworkPlay::endingMissed);
        QVERIFY(!m_guest->resume());
        QTRY_COMPARE(news.size(), 1);
        QCOMPARE(news[0][1].value<Outcome>(), (Outcome{Colour::Black, Ending::Departure}));
        QTRY_COMPARE(m_guest->link(), isSeatTaken ? Link::Ended : Link::Connected);
        QCOMPARE(archivedGames(archive("guest")), QStringList{"h8 B+F"});
        restartGuest();
        QCOMPARE(m_guest->interruptedGames().interruption(), NetworkPlay::Interruption::None);
        QCOMPARE(archivedGames(archive("guest")), QStringList{"h8 B+F"});
    }

    void aForfeitIsRecordedThoughTheHostDoesNotTellOfIt()
    {
        copySample("v1-guest.network.sgf", "guest");
        const QString table = "245e396fb1f40860ca7d207d4f1d2f3a";
        QTcpServer host;
        QVERIFY(host.listen(QHostAddress::LocalHost));
        const QSignalSpy news(&*m_guest, &NetworkPlay::endingMissed);
        m_guest->join({"127.0.0.1", host.serverPort()}, {.name = "guest"});
        QTRY_VERIFY(host.hasPendingConnections());
        host.nextPendingConnection()->write(
            lan::toLine(lan::Welcome{table, "host", lan::Role::Player, "another token"})
            + lan::toLine(lan::TableState()));
        QTRY_COMPARE(news.size(), 1);
        QCOMPARE(archivedGames(archive("guest")), QStringList{"h8 h9 B+F"});
    }

    void aGameOutlivesAFullDisk()
    {
        SKIP_WITHOUT_FULL_DISK();
        {
            const FullDisk full;
            startGame();
            QVERIFY(m_host->autosave().failure() && m_guest->autosave().failure());
        }
        QTRY_VERIFY(!m_host->autosave().failure() && !m_guest->autosave().failure());
        restartHost();
        restartGuest();
        QVERIFY(!m_host->resume() && !m_guest->resume());
        verifyTheGameGoesOn();
    }

    void aFaultyHostCannotFillTheArchive()
    {
        QTcpServer faulty;
        QVERIFY(faulty.listen(QHostAddress::LocalHost));
        m_guest->join({"127.0.0.1", faulty.serverPort()}, {.name = "guest"});
        QTRY_VERIFY(faulty.hasPendingConnections());
        QTcpSocket &socket = *faulty.nextPendingConnection();
        socket.write(lan::toLine(lan::Welcome{"table", "host", lan::Role::Player, "token"}));
        lan::TableState state;
        state.match.game = gameOf("h8");
        for (int number = 1; number <= 150; ++number) {
            state.match.gameNumber = state.match.revision = number;
            socket.write(lan::toLine(state));
            QSignalSpy changes(&*m_guest, &NetworkPlay::changed);
            while (!m_guest->table() || m_guest->table()->state().gameNumber != number)
                QVERIFY(changes.wait());
        }
        // And the game in progress.
        QCOMPARE(archive("guest").entries().size(), std::size_t{PeerAllowance::gamesAtOnce + 1});
    }

    void theAllowanceGrowsWithTimeAndWithTheUsersOwnMoves()
    {
        PeerAllowance allowance;
        int admitted = 0;
        Instant time(1h);
        for (int second = 0; second < 24 * 3600; ++second)
            admitted += allowance.admitsGame(time += 1s) ? 1 : 0;
        QCOMPARE(admitted, PeerAllowance::gamesInAll);
        allowance.noteOwnMove();
        QVERIFY(allowance.admitsGame(time));
        QVERIFY(!allowance.admitsGame(time));
    }

    void aGameOfVersion1GoesOn()
    {
        copySample("v1-host.network.sgf", "host");
        copySample("v1-guest.network.sgf", "guest");
        QVERIFY(!m_host->host(HostedTable::create("host")));
        QCOMPARE(m_host->asHost()->server().session().table().code, "42");
        m_guest->join(endpoint(), {.name = "guest"},
                      m_host->asHost()->server().session().table().id);
        QTRY_VERIFY(m_guest->table());
        play("a1 a2");
        QCOMPARE(archivedGames(archive("guest")), QStringList{"h8 h9 a1 a2"});
    }
};

QTEST_GUILESS_MAIN(NetworkTest)
#include "network_test.moc"

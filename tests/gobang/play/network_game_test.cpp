#include "gobang/play/lobby_model.h"
#include "gobang/play/network_game.h"
#include "gobang/play/preferences.h"
#include "helpers/archive.h"
#include "helpers/loopback.h"
#include "support/settings.h"

#include <QSignalSpy>

using namespace gobang;
using namespace helpers;
using play::LobbyModel;
using play::NetworkGame;

namespace {

struct Computer
{
    Computer(const records::Archive &archive, const lan::Network &network)
        : game(archive, network), lobby(game.connection())
    {}

    NetworkGame game;
    LobbyModel lobby;
};

/// Lists the tables' hosts, with a minus before those that are gone.
QString hostsIn(const LobbyModel &lobby)
{
    QStringList names;
    for (const LobbyModel::ListedTable &table : lobby.tables())
        names << (table.isGone ? "-" : "") + table.announcement.name;
    return names.join(' ');
}

} // namespace

class NetworkGameTest : public ArchiveTest
{
    Q_OBJECT

private:
    std::string address() const
    {
        return "127.0.0.1:" + std::to_string(m_host->game.connection().asHost()->server().port());
    }

    void meet(const QString &code = {})
    {
        m_host->lobby.setCode(code);
        m_guest->lobby.setCode(code);
        m_host->lobby.host();
        m_guest->lobby.open({NetworkSetup::Action::Join, address()});
        QTRY_VERIFY(m_host->game.offerToAnswer());
    }

    void startGame(const QString &code = {})
    {
        meet(code);
        m_host->game.agree(m_host->game.offerToAnswer()->id);
        m_host->game.play(point("h8"));
        QTRY_VERIFY(m_guest->game.isOwnTurn());
    }

    void watch(Computer &spectator, const QString &name, const QString &code = {})
    {
        spectator.lobby.setPlayerName(name);
        spectator.lobby.setCode(code);
        spectator.lobby.setWatchesOnly(true);
        spectator.lobby.open({NetworkSetup::Action::Join, address()});
        QTRY_VERIFY(spectator.game.table());
    }

    const lan::TableState &hostedState() const { return *m_host->game.connection().tableState(); }

    lan::Network m_network;
    std::optional<Computer> m_host;
    std::optional<Computer> m_guest;

private slots:
    void init()
    {
        startAfresh();
        m_network = loopbackNetwork();
        m_host.emplace(archive("host"), m_network);
        m_guest.emplace(archive("guest"), m_network);
    }

    void cleanup()
    {
        m_guest.reset();
        m_host.reset();
    }

    void itSaysWhoIsAwaitedAndWhoIsPlaying()
    {
        QSignalSpy arrivals(&m_guest->game, &NetworkGame::arrived);
        QSignalSpy awaited(&m_guest->game, &NetworkGame::awaitedChanged);
        QSignalSpy playing(&m_guest->game, &NetworkGame::playingChanged);
        QSignalSpy endings(&m_guest->game, &NetworkGame::gameEnded);
        startGame();
        QVERIFY(m_guest->game.wouldForfeitByLeaving());
        m_host->game.resign(lan::hostSeat, 1);
        QTRY_COMPARE(endings.size(), 1);
        QCOMPARE(arrivals.size(), 1);
        QCOMPARE(awaited, (QList<QVariantList>{{true}, {false}}));
        QCOMPARE(playing, (QList<QVariantList>{{true}, {false}}));
        QVERIFY(!m_guest->game.wouldForfeitByLeaving());
    }

    void onlyARefusedOfferIsDeclined()
    {
        startGame();
        NetworkGame &host = m_host->game;
        NetworkGame &guest = m_guest->game;
        QSignalSpy hostDeclined(&host, &NetworkGame::offerDeclined);
        QSignalSpy guestDeclined(&guest, &NetworkGame::offerDeclined);

        guest.offerDraw();
        QTRY_VERIFY(host.offerToAnswer());
        host.refuse(host.offerToAnswer()->id);
        QTRY_COMPARE(guestDeclined.size(), 1);

        // A move voids an offer, and an agreed one goes too. Neither was refused.
        host.offerDraw();
        guest.play(point("h9"));
        QTRY_COMPARE(guest.state().game.moveCount(), 2);
        guest.offerUndo();
        QTRY_VERIFY(host.offerToAnswer());
        host.agree(host.offerToAnswer()->id);
        QTRY_COMPARE(guest.state().game.moveCount(), 1);
        QCOMPARE(guestDeclined.size(), 1);
        QCOMPARE(hostDeclined.size(), 0);
    }

    void aRematchSwapsColours()
    {
        startGame();
        m_guest->game.resign(lan::guestSeat, 1);
        QTRY_COMPARE(m_guest->game.state().phase(), Phase::Over);
        m_guest->game.offerRematch();
        QTRY_VERIFY(m_host->game.offerToAnswer());
        m_host->game.agree(m_host->game.offerToAnswer()->id);
        QCOMPARE(m_host->game.state().black, lan::guestSeat);
    }

    void afterASwapTheOtherSeatOpensTheRematch()
    {
        startGame();
        NetworkGame &host = m_host->game;
        NetworkGame &guest = m_guest->game;
        host.resign(lan::hostSeat, 1);
        host.offerGame({.opening = Opening::Swap2});
        QTRY_VERIFY(guest.offerToAnswer());
        guest.agree(guest.offerToAnswer()->id);
        QTRY_COMPARE(host.state().gameNumber, 2);
        for (const char *stone : {"h8", "h9", "a1"})
            host.play(point(stone));
        QTRY_VERIFY(guest.state().isChoiceDue());
        guest.choose(Choice::Black, guest.state().revision);
        QTRY_COMPARE(host.state().black, lan::guestSeat);
        host.resign(lan::hostSeat, 2);
        host.offerRematch();
        QCOMPARE(host.state().offer->terms.colour, Colour::White);
    }

    void aSpectatorBrowsesOnWhileTheGameGoesOn()
    {
        startGame();
        Computer third(archive("third"), m_network);
        QSignalSpy failures(&third.lobby, &LobbyModel::joiningFailed);
        third.lobby.open({NetworkSetup::Action::Join, address()});
        QTRY_VERIFY(third.lobby.mayWatchInstead());
        QCOMPARE(failures.last().first().value<lan::DisconnectReason>(),
                 lan::DisconnectReason::Full);
        third.lobby.watchInstead();
        QTRY_VERIFY(third.game.table());
        QVERIFY(!third.game.ownSeat() && !third.game.mayOffer());

        QVERIFY(third.game.browse(-1) && m_host->game.browse(-1));
        m_guest->game.play(point("h9"));
        QTRY_COMPARE(third.game.state().game.moveCount(), 2);
        QCOMPARE(third.game.shownGame().moveCount(), 0);
        QVERIFY(!m_host->game.isBrowsing());
    }

    void theCodeOfAnInterruptedGameWaitsForItsHost()
    {
        startGame("tea");
        m_host.emplace(archive("host"), m_network);
        m_guest.emplace(archive("guest"), m_network);
        m_guest->lobby.setCode("tea");
        m_guest->lobby.useCode(-1);
        QVERIFY(!m_guest->game.connection().asHost());
        m_host->lobby.resume();
        QTRY_VERIFY_WITH_TIMEOUT(m_guest->game.hasOpponent(), 9000);
        QCOMPARE(movesOf(m_guest->game.state().game), "h8");
    }

    void aListedTableHasItsTermsAndItsPeople()
    {
        const Terms proposed{Rule::Renju, 15, Colour::White, Opening::Swap2,
                             TimeControl{std::chrono::minutes(10), std::chrono::seconds(5)}};
        m_host->lobby.chooseHostingTerms(proposed);
        m_host->lobby.host();
        Computer third(archive("third"), m_network);
        third.lobby.setWatched(true);
        QTRY_COMPARE(third.lobby.tables().size(), 1U);
        const auto listed = [&] { return third.lobby.tables().front().announcement; };
        QCOMPARE(listed().terms, proposed);
        QCOMPARE(listed().spectators, 0);

        m_guest->lobby.setPlayerName("Mei");
        m_guest->lobby.open({NetworkSetup::Action::Join, address()});
        QTRY_VERIFY(m_host->game.offerToAnswer());
        const Terms agreed{Rule::Standard, 19, Colour::White};
        m_guest->game.offerGame(agreed);
        QTRY_COMPARE(m_host->game.offerToAnswer()->terms, agreed);
        m_host->game.agree(m_host->game.offerToAnswer()->id);
        Computer fourth(archive("fourth"), m_network);
        watch(fourth, "Li");
        QTRY_COMPARE(listed().spectators, 1);
        QCOMPARE(listed().terms, agreed.mirrored());
        QCOMPARE(listed().guestName, "Mei");
    }

    void aTableKeepsItsRowWhileTheLobbyIsWatched()
    {
        LobbyModel &lobby = m_guest->lobby;
        lobby.setWatched(true);
        std::map<QString, lan::Announcer> tables;
        const auto announce = [&](const QString &name) {
            tables.try_emplace(name, m_network, [name] {
                return lan::Announcement{name, name, 1};
            });
        };
        announce("a");
        QTRY_COMPARE(hostsIn(lobby), "a");
        announce("b");
        QTRY_COMPARE(hostsIn(lobby), "a b");
        announce("c");
        QTRY_COMPARE(hostsIn(lobby), "a b c");
        tables.erase("a");
        tables.erase("b");
        QTRY_COMPARE_WITH_TIMEOUT(hostsIn(lobby), "-a -b c", 15'000);
        lobby.joinListed(0);
        QVERIFY(!lobby.isConnecting());
        lobby.setWatched(true);
        announce("d");
        QTRY_COMPARE(hostsIn(lobby), "-a -b c d");
        announce("b");
        QTRY_COMPARE(hostsIn(lobby), "-a b c d");

        tables.erase("c");
        tables.erase("d");
        lobby.setWatched(false);
        lobby.setWatched(true);
        QTRY_COMPARE(hostsIn(lobby), "b");
    }

    void onlyAChosenNameIsKept()
    {
        m_host->lobby.open({NetworkSetup::Action::Host});
        QVERIFY(m_host->game.table() && !m_host->lobby.hasPlayerName());
        m_guest->lobby.choosePlayerName("  ");
        QVERIFY(!m_guest->lobby.hasPlayerName());
        m_guest->lobby.setPlayerName("For now");
        QVERIFY(m_guest->lobby.hasPlayerName());
        QCOMPARE(play::Preferences::load().playerName, "");
        m_guest->lobby.choosePlayerName(" Mei ");
        const Computer later(archive("later"), m_network);
        QVERIFY(later.lobby.hasPlayerName());
        QCOMPARE(later.lobby.playerName(), "Mei");
    }

    void aSpectatorTakesASeatThatFallsFree_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("open") << "";
        QTest::newRow("with a code") << "495";
    }

    void aSpectatorTakesASeatThatFallsFree()
    {
        QFETCH(const QString, code);
        startGame(code);
        Computer third(archive("third"), m_network);
        watch(third, "Li", code);
        QVERIFY(!third.game.isSeatOnOffer());
        m_guest->game.connection().leave();
        QTRY_VERIFY(third.game.isSeatOnOffer());
        QVERIFY(!m_host->game.isSeatOnOffer());

        QSignalSpy taken(&third.game, &NetworkGame::seatTaken);
        bool hasLeftTable = false;
        const QObject context;
        connect(&third.game, &NetworkGame::changed, &context,
                [&] { hasLeftTable |= !third.game.table(); });
        third.game.takeSeat();
        QVERIFY(third.game.isTakingSeat() && !third.game.isSeatOnOffer());
        QTRY_COMPARE(taken.size(), 1);
        QVERIFY(!hasLeftTable);
        QTRY_COMPARE(hostedState().spectators, 0);
        QCOMPARE(hostedState().names[lan::guestSeat], "Li");
        QTRY_VERIFY(m_host->game.offerToAnswer());
        m_host->game.agree(m_host->game.offerToAnswer()->id);
        m_host->game.play(point("a1"));
        QTRY_VERIFY(third.game.isOwnTurn());
        third.game.play(point("a2"));
        QTRY_COMPARE(third.game.state().game.moveCount(), 2);
        QCOMPARE(archivedGames(archive("third")), (QStringList{"a1 a2", "h8 B+F"}));
    }

    void ofTwoSpectatorsTheSlowerGoesOnWatching()
    {
        m_host->lobby.host();
        Computer third(archive("third"), m_network);
        watch(third, "Li");
        watch(*m_guest, "Mei");
        QSignalSpy thirdMissed(&third.game, &NetworkGame::seatMissed);
        QSignalSpy guestMissed(&m_guest->game, &NetworkGame::seatMissed);
        third.game.takeSeat();
        m_guest->game.takeSeat();
        QTRY_VERIFY(!third.game.isTakingSeat() && !m_guest->game.isTakingSeat());
        QCOMPARE(thirdMissed.size() + guestMissed.size(), 1);
        QSignalSpy &missed = thirdMissed.isEmpty() ? guestMissed : thirdMissed;
        NetworkGame &loser = thirdMissed.isEmpty() ? m_guest->game : third.game;
        QCOMPARE(missed[0][0].value<lan::DisconnectReason>(), lan::DisconnectReason::Full);

        QTRY_VERIFY(m_host->game.offerToAnswer());
        m_host->game.agree(m_host->game.offerToAnswer()->id);
        m_host->game.play(point("h8"));
        QTRY_COMPARE(movesOf(loser.state().game), "h8");
        QVERIFY(!loser.ownSeat() && !loser.isSeatOnOffer());
        QTRY_COMPARE(hostedState().spectators, 1);
        // A tap that comes after the offer has gone is answered too.
        loser.takeSeat();
        QCOMPARE(missed.size(), 2);
    }

    void aDeclinedSeatIsOfferedWhenItNextFallsFree()
    {
        m_host->lobby.host();
        Computer third(archive("third"), m_network);
        watch(third, "Li");
        third.game.declineSeat();
        QVERIFY(!third.game.isSeatOnOffer());
        m_guest->lobby.open({NetworkSetup::Action::Join, address()});
        QTRY_VERIFY(third.game.state().offer);
        m_guest->game.connection().leave();
        QTRY_VERIFY(third.game.isSeatOnOffer());
    }

    void aHeldSeatIsNotOnOffer()
    {
        startGame();
        Computer third(archive("third"), m_network);
        watch(third, "Li");
        m_guest.reset();
        QTRY_COMPARE(third.game.connection().tableState()->guest, lan::Presence::Away);
        QVERIFY(!third.game.isSeatOnOffer());
        m_host->game.freeSeat();
        QTRY_VERIFY(third.game.isSeatOnOffer());

        third.game.takeSeat();
        m_host->game.connection().leave();
        QTRY_COMPARE(third.game.connection().link(), lan::Link::Ended);
        QVERIFY(!third.game.isTakingSeat() && !third.game.isSeatOnOffer());
    }

    void onlyAnAddressThatWorksIsKept()
    {
        meet();
        const QString worked = QString::fromStdString(address());
        m_host.reset();
        m_guest->lobby.cancel();
        QSignalSpy refusals(&m_guest->lobby, &LobbyModel::addressRefused);
        m_guest->lobby.editAddress("no address:at all");
        m_guest->lobby.joinAddress();
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(support::setting("gobang/address"), worked);
    }
};

QTEST_GUILESS_MAIN(NetworkGameTest)
#include "network_game_test.moc"

#include "gobang/play/lobby_model.h"
#include "gobang/play/network_game.h"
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

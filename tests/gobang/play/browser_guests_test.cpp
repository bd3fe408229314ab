#include "gobang/play/lobby_model.h"
#include "gobang/play/network_game.h"
#include "helpers/archive.h"
#include "helpers/browser.h"
#include "helpers/loopback.h"

using namespace helpers;

class BrowserGuestsTest : public ArchiveTest
{
    Q_OBJECT

    std::optional<play::NetworkGame> m_host;

    quint16 port() const
    {
        return m_host->connection().asHost()->webAddresses().first().section(':', 1).toUShort();
    }

    void host(const QString &code = {})
    {
        m_host.emplace(archive(), loopbackNetwork());
        play::LobbyModel lobby(m_host->connection());
        lobby.setCode(code);
        lobby.host();
        QVERIFY(m_host->connection().asHost()->webAddresses().isEmpty());
        QVERIFY(!m_host->connection().setServesBrowsers(true));
    }

    void startGame(Browser &guest)
    {
        QCOMPARE(guest.join("Phone").status, 200);
        m_host->agree(m_host->offerToAnswer().value().id);
        m_host->play(point("h8"));
        QCOMPARE(guest.put("i9").status, 200);
    }

    int moveCount() const { return m_host->table()->state().game.moveCount(); }

private slots:
    void init() { startAfresh(); }
    void cleanup() { m_host.reset(); }

    void aBrowserTakesTheSeatAndAnotherWatches()
    {
        host();
        Browser guest(port());
        Browser other(port());
        startGame(guest);
        QCOMPARE(guest.state().activity().value("colour"), "white");
        QCOMPARE(guest.put("j10").status, 409);
        QCOMPARE(other.join("Tablet").error(), "full");
        QCOMPARE(other.join("Tablet", {{"role", "spectator"}}).status, 200);
        m_host->play(point("h9"));
        QCOMPARE(other.put("j10").status, 409);
        QCOMPARE(other.state().json().value("activity")["game"]["moves"],
                 QJsonArray({"h8", "i9", "h9"}));
        QCOMPARE(moveCount(), 3);
    }

    void theTablesCodeIsAskedFor()
    {
        host("口令");
        Browser guest(port());
        QCOMPARE(guest.join("Phone").error(), "code");
        QCOMPARE(guest.join("Phone", {{"code", "口令"}}).status, 200);
    }

    void theGameGoesOnAfterTheHostsRestart()
    {
        host();
        const quint16 before = port();
        Browser guest(before);
        startGame(guest);
        m_host.emplace(archive(), loopbackNetwork());
        QVERIFY(!m_host->connection().resume());
        QCOMPARE(port(), before);
        guest.connectTo(before);
        QCOMPARE(guest.state().status, 200);
        m_host->play(point("h9"));
        QCOMPARE(guest.put("j10").status, 200);
        QCOMPARE(moveCount(), 4);
    }

    void aBrowserThatSwappedOpensTheRematchEvenAfterARestart()
    {
        host();
        Browser guest(port());
        startGame(guest);
        m_host->resign(lan::hostSeat, 1);
        m_host->offerGame({.opening = gobang::Opening::Swap2});
        guest.act({{"type", "AGREE"}, {"offer", qint64{m_host->state().offer.value().id}}});
        for (const char *stone : {"h8", "h9", "a1"})
            m_host->play(point(stone));
        guest.act({{"type", "CHOOSE"},
                   {"revision", qint64{m_host->state().revision}},
                   {"choice", "black"}});
        QCOMPARE(m_host->state().black, lan::guestSeat);

        m_host.emplace(archive(), loopbackNetwork());
        QVERIFY(!m_host->connection().resume());
        guest.connectTo(port());
        m_host->resign(lan::hostSeat, 2);
        QCOMPARE(guest.state().json().value("activity")["proposal"]["colour"], "black");
    }

    void withoutTheQrCodeNothingListensAndTheSeatIsHeld()
    {
        host();
        const quint16 before = port();
        Browser guest(before);
        startGame(guest);
        m_host->connection().setServesBrowsers(false);
        QCOMPARE(Browser(before).get("/").status, 0);
        QCOMPARE(m_host->connection().tableState()->guest, lan::Presence::Away);
        m_host->connection().setServesBrowsers(true);
        guest.connectTo(port());
        QCOMPARE(guest.state().status, 200);
        QCOMPARE(m_host->connection().tableState()->guest, lan::Presence::Connected);
    }

    void leavingForfeitsTheGame()
    {
        host();
        Browser guest(port());
        startGame(guest);
        guest.act({{"type", "LEAVE"}});
        QCOMPARE(m_host->table()->state().game.outcome().value().ending, gobang::Ending::Departure);
        QCOMPARE(guest.state().status, 401);
    }
};

QTEST_GUILESS_MAIN(BrowserGuestsTest)
#include "browser_guests_test.moc"

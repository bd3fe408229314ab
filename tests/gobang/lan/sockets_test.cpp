#include "gobang/lan/client.h"
#include "gobang/lan/server.h"
#include "helpers/games.h"
#include "helpers/loopback.h"
#include "helpers/memory.h"
#include "helpers/wire_peer.h"

#include <QJsonArray>
#include <QNetworkDatagram>
#include <QTest>

#include <deque>

using namespace gobang;
using namespace lan;
using namespace helpers;

/// Each test troubles a table while a game is being played at it; cleanup() then checks that the
/// game goes on and that the trouble has left no memory behind.
class SocketsTest : public QObject
{
    Q_OBJECT

private:
    const TableState &table() const { return m_server->session().table().state; }
    void hostActs(const Action &action)
    {
        m_server->drive(
            [&](HostSession &session, Instant time) { QVERIFY(!session.act(action, time)); });
    }

    static void awaitMoves(WirePeer &peer, int count)
    {
        for (QJsonObject state; state["moves"].toArray().size() != count;) {
            state = peer.next("STATE");
            QVERIFY(!state.isEmpty());
        }
    }

    void playAPairOfMoves()
    {
        const int before = table().match.game.moveCount();
        const QString column(QChar('a' + before));
        m_guest->send(putStep({{"revision", qint64{table().match.revision}}}, column + '1'));
        QTRY_COMPARE(table().match.game.moveCount(), before + 1);
        hostActs(action::PutStep{table().match.revision, point(column + '9')});
        awaitMoves(*m_guest, before + 2);
    }

    void verifyFlatMemory() const
    {
        if (m_heapBefore)
            QVERIFY2(*heapBytes() - *m_heapBefore < 2 << 20,
                     QByteArray::number(*heapBytes() - *m_heapBefore));
    }

    Network m_network = loopbackNetwork();
    std::optional<Server> m_server;
    std::optional<WirePeer> m_guest;
    std::optional<qint64> m_heapBefore;

private slots:
    void init()
    {
        m_server.emplace(HostedTable::create("host"));
        QVERIFY(!m_server->listen(m_network));
        m_guest.emplace(m_server->port());
        QCOMPARE(m_guest->hello()["role"], "player");
        m_guest->send(R"({"type":"PLAY","rule":"freestyle","size":15,"colour":"black"})");
        QTRY_VERIFY(table().match.offer);
        hostActs(action::Agree{table().match.offer->id});
        playAPairOfMoves();
        m_heapBefore = heapBytes();
    }

    void cleanup()
    {
        playAPairOfMoves();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        verifyFlatMemory();
    }

    void aTwentyMegabyteLine()
    {
        WirePeer peer(m_server->port());
        peer.hello(R"(,"role":"spectator")");
        peer.send(QByteArray(20 << 20, 'x'));
        QTRY_COMPARE(table().spectators, 0);
        QTRY_VERIFY(peer.isClosed());
    }

    void aPeerThatNeverReads()
    {
        WirePeer peer(m_server->port());
        peer.hello(R"(,"role":"spectator")");
        peer.socket().setReadBufferSize(1);
        peer.socket().setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 4096);
        // Every change sends it a STATE. The system's buffers fill first, and only then ours.
        int changes = 0;
        for (; table().spectators == 1 && changes < 100'000; ++changes) {
            m_server->drive([&](HostSession &session, Instant time) {
                session.allowChat(changes % 2 == 1, time);
                // Heard from, so that it is not dropped for silence instead.
                for (const HostSession::Visitor &visitor : session.visitors())
                    session.received(visitor.id, {}, time);
            });
            QCoreApplication::processEvents();
            m_guest->socket().readAll();
        }
        QCOMPARE(table().spectators, 0);
        QVERIFY(changes > maxUnsentBytes / 1000);
    }

    void fortySilentConnections()
    {
        std::deque<WirePeer> silent;
        for (int count = 0; count < 40; ++count)
            silent.emplace_back(m_server->port());
        QCOMPARE(WirePeer(m_server->port()).hello(R"(,"role":"spectator")")["role"], "spectator");
        playAPairOfMoves();
        verifyFlatMemory();
        QCOMPARE(silent.back().next("ERROR")["code"], "timeout");
        QTRY_VERIFY(std::ranges::all_of(silent, &WirePeer::isClosed));
    }

    void aWrongVersion()
    {
        WirePeer peer(m_server->port());
        QCOMPARE(peer.errorFor(R"({"type":"HELLO","protocol":2})"), "version");
        QTRY_VERIFY(peer.isClosed());
    }

    void sixtyFourSpectators()
    {
        std::deque<WirePeer> audience;
        for (int count = 0; count < maxSpectators; ++count) {
            audience.emplace_back(m_server->port()).hello(R"(,"role":"spectator")");
            QCOMPARE(audience.back().next("STATE")["moves"].toArray().size(), 2);
        }
        QCOMPARE(WirePeer(m_server->port())
                     .errorFor(R"({"type":"HELLO","protocol":1,"role":"spectator"})"),
                 "full");
        playAPairOfMoves();
        for (WirePeer &peer : audience)
            awaitMoves(peer, 4);
    }

    void aBusyPortMovesOnUnlessItWasNamed()
    {
        Server second(HostedTable::create("second"));
        Network network = m_network;
        network.port = m_server->port();
        QVERIFY(second.listen(network).value().isPortBusy());
        network.port.reset();
        QVERIFY(!second.listen(network, m_server->port()));
        QVERIFY(second.port() > m_server->port());
    }

    void twentyTablesAreListedAndOneThatClosesGoes()
    {
        const TableFinder browser(m_network);
        const TableFinder another(m_network);
        std::deque<Server> servers;
        for (int count = 0; count < 19; ++count)
            QVERIFY(!servers.emplace_back(HostedTable::create("more", "code", {Rule::Renju}))
                         .listen(m_network));
        QTRY_COMPARE(browser.tables().size(), 20U);
        QTRY_COMPARE(another.tables().size(), 20U);

        servers.clear();
        QTRY_COMPARE_WITH_TIMEOUT(browser.tables().size(), 1U, 9000);
        QCOMPARE(browser.tables()[0].endpoint, (Endpoint{"127.0.0.1", m_server->port()}));
        QVERIFY(!browser.tables()[0].announcement.isSeatFree);
    }

    void aTableAnswersWhoeverAsks()
    {
        // On a port of its own, so that it hears no broadcast.
        QUdpSocket asker;
        QVERIFY(asker.bind(QHostAddress(QHostAddress::LocalHost)));
        asker.writeDatagram(R"({"type":"ASK","protocol":1})", subnetsOf(m_network)[0].broadcast,
                            m_network.discoveryPort);
        QTRY_VERIFY(asker.hasPendingDatagrams());
        const QNetworkDatagram answer = asker.receiveDatagram();
        QCOMPARE(parseAnnouncement(answer.data()).value().port, m_server->port());
        QCOMPARE(answer.senderPort(), m_network.discoveryPort);
    }

    void aGuestAsksAndListsTheAnswer()
    {
        const Network network = loopbackNetwork();
        QUdpSocket host;
        if (!host.bind(subnetsOf(network)[0].broadcast, network.discoveryPort,
                       QUdpSocket::ShareAddress))
            QSKIP("This system cannot listen at a broadcast address");
        const TableFinder browser(network);
        QTRY_VERIFY(host.hasPendingDatagrams());
        const QNetworkDatagram question = host.receiveDatagram();
        QCOMPARE(QJsonDocument::fromJson(question.data())["type"], "ASK");
        QVERIFY(!parseAnnouncement(question.data()));
        QUdpSocket().writeDatagram(toDatagram({"t", "quiet", 7000, Rule::Renju, 15, true, false}),
                                   question.senderAddress(), question.senderPort());
        QTRY_COMPARE(browser.tables().size(), 1U);
    }

    void aNameAndAnIpv6AddressBothReachATable()
    {
        const Client byName({"localhost", m_server->port()}, {{"watcher", Role::Spectator}},
                            m_network);
        QTRY_COMPARE(byName.session().link(), Link::Connected);

        Server server(HostedTable::create("six"));
        if (server.listen({QHostAddress(QHostAddress::LocalHostIPv6), 0, m_network.discoveryPort}))
            QSKIP("This computer has no IPv6 loopback");
        const Client client(parseEndpoint(QString("[::1]:%1").arg(server.port())).value(),
                            {{"guest"}}, m_network);
        QTRY_COMPARE(client.session().link(), Link::Connected);
    }

    void aGuestFindsItsTableAtANewAddress()
    {
        // Wine, for one, sends from 127.0.0.1 whatever the socket is bound to.
        const QHostAddress second("127.0.0.2");
        QUdpSocket probe;
        QUdpSocket echo;
        QVERIFY(echo.bind(QHostAddress(QHostAddress::LocalHost)));
        if (!probe.bind(second)
            || probe.writeDatagram("?", echo.localAddress(), echo.localPort()) < 0
            || !echo.waitForReadyRead() || echo.receiveDatagram().senderAddress() != second)
            QSKIP("This computer cannot send from a second loopback address");

        std::optional<Server> server(HostedTable::create("mover"));
        QVERIFY(!server->listen(m_network));
        const Client client({"127.0.0.1", server->port()}, {{"guest"}}, m_network);
        QTRY_COMPARE(client.session().link(), Link::Connected);

        server.emplace(HostedTable(server->session().table()));
        QTRY_COMPARE(client.session().link(), Link::Reconnecting);
        QVERIFY(!server->listen({second, 0, m_network.discoveryPort}));
        QTRY_COMPARE_WITH_TIMEOUT(client.session().link(), Link::Connected, 9000);
        QCOMPARE(client.endpoint().host, "127.0.0.2");
    }
};

QTEST_GUILESS_MAIN(SocketsTest)
#include "sockets_test.moc"

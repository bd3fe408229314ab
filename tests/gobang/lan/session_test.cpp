#include "gobang/lan/addresses.h"
#include "gobang/lan/guest_session.h"
#include "gobang/lan/host_session.h"
#include "helpers/games.h"

#include <QJsonDocument>
#include <QSet>
#include <QTest>

using namespace gobang;
using namespace helpers;
using namespace lan;
using namespace std::chrono_literals;

namespace {

const QByteArray hello = R"({"type":"HELLO","protocol":1,"name":"guest")";
const QByteArray spectator = hello + R"(,"role":"spectator")";
const QByteArray newer = R"(,"openings":["later","yamaguchi"])";
constexpr Terms yamaguchi{.rule = Rule::Renju, .opening = Opening::Yamaguchi};
const QByteArray welcome =
    R"({"type":"WELCOME","protocol":1,"table":"t","name":"host","role":"player","token":"k"})"
    "\n";

/// With no more fields than the protocol demands.
QByteArray stateWith(const QByteArray &changes)
{
    QJsonObject json =
        QJsonDocument::fromJson(
            R"({"type":"STATE","revision":8,"game":1,"phase":"playing","rule":"freestyle",)"
            R"("size":15,"black":"guest","moves":["h8"],"offer":null,"winner":null})")
            .object();
    const QJsonObject more = QJsonDocument::fromJson('{' + changes + '}').object();
    for (const QString &key : more.keys())
        json[key] = more[key];
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

class SessionTest : public QObject
{
    Q_OBJECT

private:
    /// What the host has sent that peer since last asked: types, error codes, and "closed".
    QString heard(int peer)
    {
        for (const HostSession::Delivery &delivery : m_host->takeOutput().deliveries) {
            const QJsonObject json = QJsonDocument::fromJson(delivery.bytes).object();
            QStringList &words = m_heard[static_cast<int>(delivery.peer)];
            if (delivery.bytes.toLower().contains("yamaguchi"))
                m_toldOfYamaguchi << static_cast<int>(delivery.peer);
            if (!json.isEmpty())
                words << json["code"].toString(json["reason"].toString(json["type"].toString()));
            if (delivery.thenClose)
                words << "closed";
        }
        return m_heard.take(peer).join(' ');
    }

    QString say(int peer, const QByteArray &line)
    {
        heard(peer);
        m_host->received(static_cast<PeerId>(peer), line + '\n', m_time);
        return heard(peer);
    }

    QString enter(int peer, const QByteArray &greeting, const QString &address = "a")
    {
        m_host->connected(static_cast<PeerId>(peer), address, m_time);
        return say(peer, greeting + '}');
    }

    void wait(Duration duration)
    {
        const Instant end = m_time + duration;
        while (m_host->deadline().value_or(Instant::max()) <= end)
            m_host->advance(m_time = std::max(m_time, *m_host->deadline()));
        m_time = end;
    }

    void startGame(const QByteArray &terms = {})
    {
        QCOMPARE(enter(1, hello), "WELCOME STATE");
        QCOMPARE(
            say(1, R"({"type":"PLAY","rule":"freestyle","size":15,"colour":"black")" + terms + '}'),
            "STATE");
        QVERIFY(!m_host->act(action::Agree{table().match.offer->id}, m_time));
        QCOMPARE(say(1, R"({"type":"PUTSTEP","revision":1,"point":"h8"})"), "STATE");
    }

    const TableState &table() const { return m_host->table().state; }
    QByteArray token() const
    {
        return QString(R"(,"token":"%1")").arg(m_host->table().guestToken).toUtf8();
    }

    std::optional<HostSession> m_host;
    QMap<int, QStringList> m_heard;
    QSet<int> m_toldOfYamaguchi;
    Instant m_time = Instant(1h);

private slots:
    void init()
    {
        m_host.emplace(HostedTable::create("host"), m_time);
        m_heard.clear();
        m_toldOfYamaguchi.clear();
    }

    void anOlderReleaseIsTurnedAwayFromAYamaguchiTable()
    {
        m_host.emplace(HostedTable::create("host", {}, yamaguchi), m_time);
        QCOMPARE(enter(1, hello), "version closed");
        QCOMPARE(enter(2, spectator), "version closed");
        QCOMPARE(enter(3, hello + newer), "WELCOME STATE");

        // It may watch a game on other terms, and is not told of the host's wish.
        QVERIFY(!m_host->act(action::Play{}, m_time));
        QCOMPARE(say(3, R"({"type":"AGREE","offer":1})"), "STATE");
        QCOMPARE(enter(4, spectator), "WELCOME STATE");
        QCOMPARE(m_toldOfYamaguchi, QSet<int>{3});
    }

    void anOlderSpectatorStaysUntilAYamaguchiGameStarts()
    {
        QCOMPARE(enter(1, hello + newer), "WELCOME STATE");
        QCOMPARE(enter(2, spectator), "WELCOME STATE");
        QCOMPARE(enter(3, spectator + newer), "WELCOME STATE");
        QVERIFY(!m_host->act(action::Play{yamaguchi}, m_time));
        QCOMPARE(heard(2), "STATE STATE");
        QCOMPARE(say(1, R"({"type":"AGREE","offer":1})"), "STATE");
        QCOMPARE(heard(2), "version closed");
        QCOMPARE(table().spectators, 1);
        QCOMPARE(enter(4, spectator), "version closed");

        // The next guest starts afresh, and hears nothing of the game that its token lost.
        const QByteArray lost = token();
        say(1, R"({"type":"BYE"})");
        QCOMPARE(enter(5, spectator), "version closed");
        QCOMPARE(enter(6, hello + lost), "WELCOME STATE");
        QCOMPARE(m_toldOfYamaguchi, (QSet<int>{1, 3}));
    }

    void yamaguchiIsNotOfferedToAnOlderGuest()
    {
        QCOMPARE(enter(1, hello), "WELCOME STATE");
        QCOMPARE(m_host->act(action::Play{yamaguchi}, m_time), Refusal::UnknownOpening);
        QCOMPARE(say(1, toLine(action::Play{yamaguchi})), "version");
        QVERIFY(!table().match.offer);
        QCOMPARE(m_toldOfYamaguchi, QSet<int>());
    }

    void yamaguchiIsNotOfferedToAnOlderHost()
    {
        for (const bool isNewer : {false, true}) {
            GuestSession guest({{"guest"}}, m_time);
            guest.connected(m_time);
            guest.received(welcome.chopped(2) + (isNewer ? newer : QByteArray()) + "}\n"
                               + stateWith({}),
                           m_time);
            QVERIFY(guest.takeOutput().bytes.contains(R"("openings":["yamaguchi"])"));
            guest.send(action::Play{yamaguchi});
            const GuestSession::Output output = guest.takeOutput();
            QCOMPARE(output.bytes.contains("PLAY"), isNewer);
            QCOMPARE(output.errors.empty(), isNewer);
        }
    }

    void yamaguchiIsPlayedByMessages()
    {
        QCOMPARE(enter(1, hello + newer), "WELCOME STATE");
        QCOMPARE(say(1, R"({"type":"PLAY","rule":"standard","opening":"yamaguchi"})"), "bad-terms");
        QCOMPARE(say(1, R"({"type":"PLAY","rule":"renju","opening":"yamaguchi"})"), "STATE");
        QVERIFY(!m_host->act(action::Agree{table().match.offer->id}, m_time));
        const auto put = [this](const char *where) {
            return say(1, toLine(action::PutStep{table().match.revision, move(where)}));
        };
        QCOMPARE(put("a1"), "outside-zone");
        for (const char *where : {"h8", "h9", "h10"})
            QCOMPARE(put(where), "STATE");
        QCOMPARE(say(1, R"({"type":"COUNT","revision":4})"), "malformed");
        QCOMPARE(say(1, R"({"type":"COUNT","revision":4,"count":4294967298})"), "bad-count");
        QCOMPARE(say(1, R"({"type":"COUNT","revision":4,"count":2})"), "STATE");
        QVERIFY(!m_host->act(action::Choose{5, Choice::White}, m_time));
        QVERIFY(!m_host->act(action::PutStep{6, move("h7")}, m_time));
        QCOMPARE(put("g8"), "STATE");
        QCOMPARE(put("i8"), "symmetric");
        QCOMPARE(viewOf(table(), guestSeat, m_time).value("marks")["twins"].toObject(),
                 (QJsonObject{{"i8", "g8"}}));
    }

    void aYamaguchiStateThatCannotAriseIsRefused()
    {
        const auto isRead = [this](const QByteArray &changes) {
            const QByteArray line = stateWith(
                R"("rule":"renju","opening":"yamaguchi","moves":["h8","h9","h10","h7"],)"
                R"("due":"keep-fifth","openingLength":3,"fifthCount":2,"fifths":["g8","g9"])"
                + changes);
            return std::holds_alternative<TableState>(parseMessage(line, m_time));
        };
        QVERIFY(isRead({}));
        QVERIFY(isRead(R"(,"due":"move","moves":["h8","h9","h10","h7","g9","pass"])"));
        QVERIFY(isRead(R"(,"swapped":true)"));
        const QByteArray beforeChoice =
            R"(,"due":"swap-choice","openingLength":0,"fifths":[],"moves":["h8","h9","h10"])";
        QVERIFY(isRead(beforeChoice));
        QVERIFY(!isRead(beforeChoice + R"(,"swapped":true)"));
        for (const char *changes :
             {R"(,"rule":"standard")", R"(,"fifths":["g8","i8"])", R"(,"fifths":["g8","g8"])",
              R"(,"fifths":["g8","h8"])", R"(,"fifths":["g8","pass"])", R"(,"fifths":["g8","z99"])",
              R"(,"fifths":["g8"])", R"(,"fifths":["g8","g9","g7"])", R"(,"fifthCount":0)",
              R"(,"openingLength":0)", R"(,"due":"move")", R"(,"due":"offer-fifths")",
              R"(,"moves":["h8","h9","h11","h7"])", R"(,"moves":["h8","h9","h10"])",
              R"(,"due":"move","moves":["h8","h9","h10","h7","g7"])",
              R"(,"due":"last-choice","moves":["h8","h9","h10","h7","g9"])"})
            QVERIFY2(!isRead(changes), changes);
    }

    void anErrorBeforeWelcomeClosesTheLink()
    {
        QCOMPARE(enter(1, R"({"type":"HELLO","protocol":2,"role":"umpire")"), "version closed");
        QCOMPARE(enter(2, R"({"type":"PING")"), "malformed closed");
        QCOMPARE(enter(3, hello), "WELCOME STATE");
        QCOMPARE(enter(4, hello + R"(,"token":"wrong")"), "full closed");
        m_host->connected(PeerId{5}, "a", m_time);
        wait(5s);
        QCOMPARE(heard(5), "timeout closed");
    }

    void anErrorAfterWelcomeDoesNot()
    {
        startGame();
        QCOMPARE(say(1, R"({"type":"DANCE"})"), "malformed");
        QCOMPARE(say(1, "[1,"), "malformed");
        QCOMPARE(say(1, R"({"type":"PUTSTEP","revision":0,"point":"8h"})"), "malformed");
        QCOMPARE(say(1, R"({"type":"PUTSTEP","revision":2.5,"point":"h9"})"), "malformed");
        QCOMPARE(say(1, R"({"type":"PUTSTEP","revision":1,"point":"h9"})"), "stale");
        QCOMPARE(say(1, R"({"type":"PUTSTEP","revision":2,"point":"h9","new":[]})"),
                 "not-your-turn");
        QCOMPARE(say(1, "{\"type\":\"PING\"}\r"), "PONG");
        QCOMPARE(enter(2, spectator), "WELCOME STATE");
        QCOMPARE(say(2, R"({"type":"PUTSTEP"})"), "not-a-player");
        QCOMPARE(say(2, R"({"type":"RESIGN","game":1})"), "not-a-player");
    }

    void aSeatIsHeldWithTheClocksStopped()
    {
        startGame(R"(,"clock":{"initial":60000,"increment":0})");
        wait(9s);
        QCOMPARE(heard(1), "PING PING PING PING");
        wait(1s);
        QCOMPARE(heard(1), "closed");
        wait(1h);
        QCOMPARE(enter(2, hello), "full closed");
        QCOMPARE(enter(3, hello + token()), "WELCOME STATE");
        QCOMPARE(table().match.clocks->leftAt(hostSeat, m_time), 50s);
        QCOMPARE(helpers::movesOf(table().match.game), "h8");
    }

    void timeThatTheHostSleptThroughIsChargedToNobody_data()
    {
        QTest::addColumn<Seat>("toMove");
        QTest::addColumn<bool>("timerComesFirst");
        for (const Seat seat : bothSeats) {
            for (const bool timerComesFirst : {false, true})
                QTest::addRow("%d %d", static_cast<int>(seat), timerComesFirst)
                    << seat << timerComesFirst;
        }
    }

    void timeThatTheHostSleptThroughIsChargedToNobody()
    {
        QFETCH(Seat, toMove);
        QFETCH(bool, timerComesFirst);
        startGame(R"(,"clock":{"initial":60000,"increment":0})");
        if (toMove == guestSeat)
            QVERIFY(!m_host->act(action::PutStep{2, helpers::point("h9")}, m_time));
        wait(5s);
        m_time += 65s;
        if (timerComesFirst)
            m_host->advance(m_time);
        else
            say(1, R"({"type":"PONG"})");
        wait(1min);
        QCOMPARE(enter(2, hello + token()), "WELCOME STATE");
        QCOMPARE(table().match.phase(), Phase::Playing);
        // After the PONG the guest is there for ten more seconds.
        QCOMPARE(table().match.clocks->leftAt(toMove, m_time), timerComesFirst ? 55s : 45s);
    }

    void aTokenDisplacesItsOwnConnection()
    {
        startGame();
        QCOMPARE(enter(2, hello + token()), "WELCOME STATE");
        QCOMPARE(heard(1), "replaced closed");
    }

    void aLateHelloOnAnOlderConnectionDisplacesNobody()
    {
        startGame();
        m_host->connected(PeerId{2}, "a", m_time);
        QCOMPARE(enter(3, hello + token()), "WELCOME STATE");
        QCOMPARE(say(2, hello + token() + '}'), "replaced closed");
        QCOMPARE(heard(3), "");
    }

    void theHostCanGiveUpWaiting()
    {
        startGame();
        const QByteArray old = token();
        m_host->disconnected(PeerId{1}, m_time);
        m_host->freeSeat(m_time);
        QCOMPARE(table().match.game.outcome(), (Outcome{Colour::White, Ending::Departure}));
        const Revision before = table().match.revision;
        QCOMPARE(enter(2, hello), "WELCOME STATE");
        QCOMPARE(table().match.phase(), Phase::Waiting);
        QVERIFY(table().match.revision > before);
        QCOMPARE(enter(3, hello + old), "full closed");
    }

    void theHostCanRemovePeople()
    {
        startGame();
        enter(2, spectator);
        heard(1);
        m_host->remove(PeerId{1}, m_time);
        QCOMPARE(heard(1), "removed closed");
        QCOMPARE(table().guest, Presence::Absent);
        m_host->remove(PeerId{2}, m_time);
        QCOMPARE(table().spectators, 0);
    }

    void wrongCodesAreSlowedAcrossConnections()
    {
        m_host.emplace(HostedTable::create("host", "4711"), m_time);
        QVERIFY(!toDatagram(m_host->announcement(1)).contains(R"("4711")"));
        QCOMPARE(enter(1, hello), "code closed");
        QCOMPARE(enter(2, hello + R"(,"code":"1")"), "code closed");
        QCOMPARE(enter(3, hello + R"(,"code":"2")"), "");
        QCOMPARE(enter(4, hello + R"(,"code":"4711")"), "");
        QCOMPARE(enter(5, spectator + R"(,"code":"4711")", "elsewhere"), "WELCOME STATE");
        wait(1s);
        QCOMPARE(heard(3), "code closed");
        QCOMPARE(heard(4), "");
        wait(1s);
        QCOMPARE(heard(4), "WELCOME STATE");
    }

    void limitsHold()
    {
        enter(1, spectator);
        QCOMPARE(say(1, QByteArray(maxLineBytes, ' ')), "");
        QCOMPARE(say(1, QByteArray(maxLineBytes + 1, ' ')), "limit closed");

        enter(2, spectator);
        const QByteArray pong = "{\"type\":\"PONG\"}\n";
        wait(1s);
        QCOMPARE(say(2, pong.repeated(200).chopped(1)), "");
        wait(1s);
        QCOMPARE(say(2, pong.repeated(50).chopped(1)), "");
        QCOMPARE(say(2, pong.chopped(1)), "limit closed");

        for (int peer = 10; peer < 10 + maxSpectators; ++peer)
            QCOMPARE(enter(peer, spectator), "WELCOME STATE");
        QCOMPARE(enter(99, spectator), "full closed");
    }

    void namesAndChatArePlainAndBounded()
    {
        enter(1, QByteArray(hello).replace("guest",
                                           R"(a\nb\u202e\u0007)" + QByteArray("😀").repeated(40)));
        QCOMPARE(table().names[guestSeat], "a b" + QString("😀").repeated(29));
        const auto chat = [](int length) {
            return toLine(Chat{QString(length, 'x'), "host"}).trimmed();
        };
        QCOMPARE(say(1, chat(501)), "malformed");
        m_host->received(PeerId{1}, chat(500) + '\n', m_time);
        QCOMPARE(m_host->takeOutput().chats.at(0).name, table().names[guestSeat]);
        QVERIFY(say(1, (chat(1) + '\n').repeated(30)).endsWith("chat-busy"));
        m_host->allowChat(false, m_time);
        QCOMPARE(say(1, chat(1)), "chat-off");
    }

    void aGuestChecksEveryState_data()
    {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<bool>("isPossible");
        const auto row = [](const char *changes, bool isPossible) {
            QTest::newRow(changes) << QByteArray(changes) << isPossible;
        };
        row(R"("revision":9,"moves":["h8","h9"],"future":1)", true);
        row(R"("revision":9,"phase":"over","winner":"white")", true);
        row(R"("offer":{"id":3,"kind":"draw","by":"host"})", true);
        row(R"("revision":7)", false);
        row(R"("moves":["h9"])", false);
        row(R"("revision":9,"moves":["h8","h8"])", false);
        row(R"("revision":9,"moves":["h8","p1"])", false);
        row(R"("revision":9,"moves":["h8","pass"])", false);
        row(R"("size":1000)", false);
        row(R"("winner":"black")", false);
        row(R"("phase":"over","winner":"black","ending":"five")", false);
        row(R"("revision":9,"phase":"over","winner":"white","moves":["a1","b1","a2","b2","a3","b3","a4","b4","a5"])",
            false);
        row(R"("offer":{"id":3,"kind":"undo","by":"host"})", false);
        row(R"("due":"last-choice")", false);
        row(R"("clocks":{"initial":1000,"host":-5})", false);
    }

    void aGuestChecksEveryState()
    {
        QFETCH(QByteArray, changes);
        QFETCH(bool, isPossible);
        GuestSession guest({{"guest"}}, m_time);
        guest.connected(m_time);
        guest.received(welcome + stateWith({}), m_time);
        QCOMPARE(guest.state().names[hostSeat], "host");
        const TableState before = guest.state();
        guest.received(stateWith(changes), m_time);
        QCOMPARE(guest.link(), isPossible ? Link::Connected : Link::Ended);
        QCOMPARE(guest.state() == before, !isPossible);
    }

    void aGuestReconnectsUntilToldGoodbye()
    {
        GuestSession guest({{"guest"}}, m_time);
        guest.connected(m_time);
        guest.received(welcome + stateWith({}), m_time);
        guest.takeOutput();
        guest.advance(m_time + 10s);
        QCOMPARE(guest.link(), Link::Reconnecting);
        guest.advance(m_time + 11s);
        QVERIFY(guest.takeOutput().dial);
        guest.connected(m_time + 11s);
        QVERIFY(guest.takeOutput().bytes.contains(R"("token":"k")"));
        guest.received(welcome + stateWith({}) + toLine(Bye{ByeReason::Removed}), m_time + 11s);
        QCOMPARE(guest.disconnectReason(), DisconnectReason::Removed);
        QVERIFY(!guest.deadline());
    }

    void addressesAreReadAsTyped()
    {
        const auto read = [](const QString &typed) {
            const auto endpoint = parseEndpoint(typed);
            return endpoint ? endpoint->toFullText() : "none";
        };
        QCOMPARE(read(" 192.168.1.20 "), "192.168.1.20:6174");
        QCOMPARE(read("１９２。１６８．１. ０２０：７０００"), "192.168.1.20:7000");
        QCOMPARE(read("pc-12.school : 80"), "pc-12.school:80");
        QCOMPARE(read("fd00::5"), "[fd00::5]:6174");
        QCOMPARE(read("[::1]:7"), "[::1]:7");
        QCOMPARE(read("fe80::1%eth0"), "[fe80::1%eth0]:6174");
        for (const char *bad :
             {"", "192.168.1", "1.2.3.256", "a:0", "a:65536", "a:b", "[x]", "http://a", "a,b"})
            QCOMPARE(read(bad), "none");
    }

    void badAnnouncementsAreIgnored()
    {
        const Announcement good{"t", "name", 7000, Rule::Renju, 15, false, true};
        QCOMPARE(parseAnnouncement(toDatagram(good)), good);
        for (const auto &[from, to] : {std::pair("7000", "70000"),
                                       {"renju", "chess"},
                                       {":15", ":16"},
                                       {":1,", ":2,"},
                                       {"}", ""}})
            QVERIFY2(!parseAnnouncement(toDatagram(good).replace(from, to)), to);
    }

    void badOptionalFieldsHideNoTable()
    {
        const QByteArray released = R"({"type":"TABLE","protocol":1,"table":"t","name":"a",)"
                                    R"("port":7000,"rule":"standard","size":19,"seatFree":true)";
        const Announcement bare{"t", "a", 7000, Rule::Standard, 19, true, false};
        for (const char *more :
             {"", R"(,"terms":7)", R"(,"terms":null)", R"(,"terms":{"rule":"renju"})",
              R"(,"terms":{"rule":"standard","size":19,"opening":"unheard-of"})",
              R"(,"terms":{"rule":"standard","size":19,"clock":{"initial":-1}})",
              R"(,"guest":[],"spectators":-1)", R"(,"spectators":1e9)", R"(,"spectators":"2")",
              R"(,"colour":"red","clock":3)"})
            QVERIFY2(parseAnnouncement(released + more + '}') == bare, more);
        QCOMPARE(parseAnnouncement(released + R"(,"terms":7,"spectators":2})").value().spectators,
                 2);
    }

    void theFirstReleaseCanReadTheLongestAnnouncement()
    {
        const QString name = QString("😀").repeated(maxNameLength);
        const Terms terms{Rule::Freestyle, 20, Colour::White, Opening::Swap2,
                          TimeControl{TimeControl::longest, TimeControl::longest}};
        const Announcement full{HostedTable::create(name).id,
                                name,
                                65535,
                                terms.rule,
                                terms.size,
                                false,
                                false,
                                terms,
                                name,
                                maxSpectators};
        const QByteArray datagram = toDatagram(full);
        QCOMPARE(parseAnnouncement(datagram), full);
        QVERIFY(datagram.size() <= 1024);
        // It would judge these three if they stood beside the rule.
        QCOMPARE(QJsonDocument::fromJson(datagram).object().keys().filter(
                     QRegularExpression("^(colour|opening|clock)$")),
                 QStringList());
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"

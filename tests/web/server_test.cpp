#include "helpers/browser.h"
#include "helpers/loopback.h"
#include "web/guess_delay.h"
#include "web/page.h"
#include "web/server.h"

#include <QDirIterator>
#include <QHostInfo>
#include <QTest>

#include <deque>

using namespace std::chrono_literals;
using helpers::Browser;

namespace {

/// Answers each request with its body.
struct Echo : web::Server
{
    explicit Echo(Limits limits = {})
        : Server(
            [](const web::Request &request, const web::Reply &reply) {
                reply.send({web::Status::Ok, "text/plain", request.body});
            },
            limits)
    {
        listen(helpers::loopbackNetwork());
    }

    quint16 port() const { return endpoint().port; }
};

QByteArray headOfSize(int size)
{
    const QByteArray start = "GET / HTTP/1.1\r\nX: ";
    return start + QByteArray(size - start.size() - 4, 'x') + "\r\n\r\n";
}

} // namespace

class ServerTest : public QObject
{
    Q_OBJECT

private slots:
    void limitsAndMalformedRequests_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("status");
        const auto row = [](const char *name, const QByteArray &bytes, int status) {
            QTest::newRow(name) << bytes << status;
        };
        const QByteArray post = "POST / HTTP/1.1\r\n";
        const QByteArray chunked = post + "Transfer-Encoding: chunked\r\n\r\n";
        row("the largest head", headOfSize(8192), 200);
        row("a byte more", headOfSize(8193), 431);
        row("a head without end", "GET / HTTP/1.1\r\n" + QByteArray("X: y\r\n").repeated(20'000),
            431);
        row("the largest body", post + "Content-Length: 65536\r\n\r\n" + QByteArray(65536, 'x'),
            200);
        row("a larger one announced", post + "Content-Length: 65537\r\n\r\n", 413);
        row("a larger one sent", post + "Content-Length: 900000\r\n\r\n" + QByteArray(900'000, 'x'),
            413);
        row("chunks", chunked + "1\r\nx\r\n0\r\n\r\n", 200);
        row("chunks without end", chunked + QByteArray("1\r\nx\r\n").repeated(70'000), 413);
        row("a negative length", post + "Content-Length: -1\r\n\r\n", 400);
        row("two lengths", post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\nxx", 400);
        row("two hosts", post + "Host: localhost\r\nHost: example.com\r\n\r\n", 400);
        row("no HTTP", "\x16\x03\x01 hello\r\n\r\n", 400);
    }

    void limitsAndMalformedRequests()
    {
        QFETCH(QByteArray, bytes);
        const Echo server;
        Browser sender(server.port());
        sender.socket().write(bytes);
        QTEST(sender.await().status, "status");
        QCOMPARE(Browser(server.port()).get("/").status, 200);
    }

    void answersComeInTheOrderAsked()
    {
        const Echo server;
        Browser browser(server.port());
        for (int number = 0; number < 300; ++number)
            browser.send("POST", "/", QByteArray::number(number));
        for (int number = 0; number < 300; ++number)
            QCOMPARE(browser.await().body.toInt(), number);
    }

    void aTricklingRequestRunsOutOfTime()
    {
        const Echo server({.timeToSend = 300ms});
        Browser slow(server.port());
        slow.socket().write("GET / HTTP/1.1\r\nX: ");
        QTimer trickle;
        trickle.callOnTimeout([&slow] { slow.socket().write("x"); });
        trickle.start(20ms);
        QCOMPARE(slow.await().status, 408);
    }

    void silentConnectionsMakeRoom()
    {
        const Echo server({.connections = 5});
        std::deque<Browser> silent;
        for (int count = 0; count < 20; ++count)
            QCOMPARE(silent.emplace_back(server.port()).get("/").status, 200);
        QTRY_COMPARE(silent.front().socket().state(), QTcpSocket::UnconnectedState);
        QCOMPARE(silent.back().get("/").status, 200);
    }

    void onlyOurOwnPageIsHeard()
    {
        const auto isHeard = [](const QByteArray &host, std::optional<QByteArray> origin = {}) {
            return web::Request{"GET", "/", host, std::move(origin)}.isFromOwnPage();
        };
        for (const char *host : {"192.0.2.7:4950", "localhost", "LOCALHOST:1", "[::1]:4950"}) {
            QVERIFY(isHeard(host));
            QVERIFY(isHeard(host, QByteArray("http://") + host));
            for (const char *origin : {"null", "", "http://example.com", "http://192.0.2.7:1"})
                QVERIFY(!isHeard(host, origin));
        }
        QVERIFY(isHeard(QHostInfo::localHostName().toLatin1() + ":4950"));
        for (const char *host :
             {"", "example.com", "192.0.2.7.example.com", "localhost.example.com", "localhost:x"})
            QVERIFY(!isHeard(host));
    }

    void guessingIsSlowedButNeverLocksOut()
    {
        web::GuessDelay delay;
        const web::GuessDelay::Clock::time_point time{1h};
        for (int guess = 0; guess < web::GuessDelay::freeGuesses; ++guess)
            QVERIFY(delay.admit("room", false, time) == 0ms);
        for (int guess = 0; guess < 10'000; ++guess)
            delay.admit("room", false, time);
        QVERIFY(delay.admit("room", true, time) == web::GuessDelay::longest);
        QVERIFY(delay.admit("elsewhere", true, time) == 0ms);
        QVERIFY(delay.admit("room", true, time + 6s) == 0ms);
    }

    void thePageIsSmallAndNoPathLeavesIt()
    {
        QVERIFY(web::pageFile("/")->body.contains("<main>"));
        for (const char *path : {"/../trivium.svg", "/art/../main.js", "//main.js", "/art", ""})
            QVERIFY(!web::pageFile(path));
        qint64 bytes = 0;
        for (QDirIterator each(":/web", QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
            bytes += web::pageFile(each.next().mid(5).toUtf8())->body.size();
        QVERIFY(bytes > 0 && bytes < 200'000);
        QCOMPARE(web::pageLink("192.0.2.7:4950", "a&b"), "http://192.0.2.7:4950/#code=a%26b");
    }
};

QTEST_GUILESS_MAIN(ServerTest)
#include "server_test.moc"

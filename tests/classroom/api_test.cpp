#include "classroom/puzzle_set.h"
#include "helpers/full_disk.h"
#include "helpers/open_class.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace helpers;
using namespace std::chrono_literals;

class ApiTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString folder() const { return m_folder->path(); }

private slots:
    void init() { m_folder.emplace(); }

    void thePageComesWithAStrictPolicyAndNoCors()
    {
        const OpenClass room(folder());
        Browser browser(room.port());
        const Answer page = browser.get("/");
        QVERIFY(page.head.contains("Content-Security-Policy: default-src 'none'"));
        QVERIFY(!page.head.contains("unsafe") && !page.head.contains("Access-Control"));
        browser.send("GET", "/", {}, "Host: example.com\r\n");
        QCOMPARE(browser.await().status, 403);
        QCOMPARE(browser.get("/api/join").status, 405);
        QCOMPARE(browser.get("/api/results").status, 404);
        QCOMPARE(browser.state().status, 401);
    }

    void joiningNeedsTheCodeAndAFreeName()
    {
        const OpenClass room(folder(), 1, "2718");
        Browser browser(room.port());
        const QJsonObject code{{"code", "２７１８ "}};
        QCOMPARE(browser.join("New", {{"code", "2719"}}).error(), "code");
        QCOMPARE(browser.join("New").error(), "code");
        QCOMPARE(browser.join(" pupil  １", code).error(), "name-taken");
        for (const QString &name : QStringList{"", " ", "a\nb", QString(33, 'x'), "a\u2028"})
            QCOMPARE(browser.join(name, code).error(), "name");
        for (const QString &name : QStringList{"<b>=1+1 ", QString("😀").repeated(32)}) {
            QCOMPARE(browser.join(name, code).status, 200);
            QCOMPARE(browser.state().json().value("name"), name);
        }
        room.tell({{"do", "door"}, {"open", false}});
        QCOMPARE(browser.join("Late", code).error(), "door");
    }

    void theClassHoldsTwoHundred()
    {
        const OpenClass room(folder());
        Browser browser(room.port());
        for (int count = 0; count < 200; ++count)
            QCOMPARE(browser.join(QString::number(count)).status, 200);
        QCOMPARE(browser.join("One more").error(), "full");
    }

    void anActionCountsOnceAndOnlyForItsAuthor()
    {
        OpenClass room(folder(), 2);
        room.start("hanoi");
        Browser &pupil = room.pupils[0];
        const QJsonObject action{
            {"seq", 7}, {"type", "MOVE"}, {"from", "A"}, {"to", "C"}, {"pupil", 1}};
        const QJsonObject expected{
            {"kind", "hanoi"}, {"state", "CAA"}, {"moves", 1}, {"done", false}};
        QCOMPARE(pupil.act(action).activity(), expected);
        QCOMPARE(pupil.act(action).activity(), expected);
        QCOMPARE(pupil.move("AB").activity(), expected);
        QCOMPARE(room.pupils[1].state().activity().value("state"), "AAA");
        pupil.seq = 7;
        QCOMPARE(pupil.move("AC").error(), "larger-on-smaller");
        QCOMPARE(pupil.act({{"type", "pause"}, {"do", "pause"}}).error(), "malformed");
        QCOMPARE(pupil.act({{"type", "UNDO"}, {"seq", 9.5}}).status, 400);
        QCOMPARE(pupil.state().json().value("seq"), 7);
    }

    void aPollWaitsForNews()
    {
        OpenClass room(folder(), 2);
        room.start("hanoi");
        Browser &pupil = room.pupils[0];
        const qint64 version = pupil.state().json().value("version").toInteger();
        pupil.send("GET", "/api/state?after=" + QByteArray::number(version));
        room.pupils[1].move("AB");
        room.tell({{"do", "pause"}});
        const QJsonObject paused = pupil.await().json();
        QCOMPARE(paused["paused"], true);
        QVERIFY(paused["version"].toInteger() > version);
        QCOMPARE(pupil.move("AB").error(), "paused");

        room.host->setPollTime(50ms);
        QCOMPARE(pupil.get("/api/state?after=999").json(), paused);
        room.tell({{"do", "resume"}});
        QCOMPARE(pupil.move("AB").status, 200);
    }

    void aFloodHurtsOnlyItsOwnToken()
    {
        OpenClass room(folder(), 2);
        room.start("hanoi");
        int answered = 0;
        while (answered < 100'000 && room.pupils[0].state().status == 200)
            ++answered;
        QVERIFY(answered >= 200 && answered < 100'000);
        QCOMPARE(room.pupils[1].move("AB").status, 200);
    }

    void anotherDeviceGetsThePlaceOnlyThroughTheTeacher()
    {
        OpenClass room(folder(), 1);
        room.start("hanoi");
        room.pupils[0].move("AC");
        Browser other(room.port());
        const auto claim = [&other](const QString &device) {
            return other.join("Pupil 1", {{"device", device}, {"claim", true}});
        };
        QCOMPARE(claim("a prankster's").error(), "claim-waits");
        room.host->answerClaim(0, false);
        QCOMPARE(claim("a prankster's").error(), "claim-refused");

        QCOMPARE(claim("a tablet").error(), "claim-waits");
        QSignalSpy answered(room.host.get(), &classroom::Host::claimsChanged);
        room.host->answerClaim(0, true);
        QVERIFY(answered.wait());
        QCOMPARE(claim("a prankster's").error(), "claim-refused");
        QCOMPARE(claim("a tablet").status, 200);
        QCOMPARE(other.state().activity().value("state"), "CAA");
        QCOMPARE(room.pupils[0].state().status, 401);
    }

    void theTeacherRenamesAndRemoves()
    {
        OpenClass room(folder(), 2);
        QCOMPARE(
            room.tell({{"do", "rename"}, {"name", "Pupil 1"}, {"to", "pupil 2"}}).value("error"),
            "name-taken");
        room.tell({{"do", "rename"}, {"name", "Pupil 1"}, {"to", "First"}});
        room.pupils[1].send("GET", "/api/state?after=999");
        room.tell({{"do", "remove"}, {"name", "Pupil 2"}});
        QCOMPARE(room.pupils[1].await().status, 401);
        QCOMPARE(room.tell({{"do", "results"}}).value("pupils"),
                 QJsonArray({QJsonObject{{"name", "First"}}}));
    }

    void aFullDiskRefusesTheActionAndWarns_data() { addFullDiskRows(); }

    void aFullDiskRefusesTheActionAndWarns()
    {
        SKIP_WITHOUT_FULL_DISK();
        const QFETCH(int, room);
        std::optional<OpenClass> open(std::in_place, folder(), 1);
        open->start("hanoi");
        Browser &pupil = open->pupils[0];
        const QJsonObject before = pupil.move("AC").json();
        Answer refused;
        {
            const FullDisk full(
                static_cast<int>(QFileInfo(classroom::Journal::pathIn(folder())).size()) + room);
            refused = pupil.move("AB");
        }
        QCOMPARE(refused.error(), "disk");
        QVERIFY(open->host->writeError());
        QCOMPARE(pupil.state().json(), before);
        QCOMPARE(pupil.move("CB").activity().value("state"), "BAA");
        QTRY_VERIFY(!open->host->writeError());

        const QByteArray token = pupil.token;
        open.reset();
        open.emplace(folder());
        Browser again(open->port());
        again.token = token;
        QCOMPARE(again.state().activity().value("state"), "BAA");
    }

    void aPuzzleIsJudgedAndItsLineIsNeverSent()
    {
        OpenClass room(folder(), 1);
        room.start("puzzles", {{"theme", "five"}, {"count", 1}});
        Browser &pupil = room.pupils[0];
        const auto &set =
            dynamic_cast<const classroom::PuzzleSet &>(*room.host->classroom().present());
        const QString solution = toText(set.puzzles()[0].task.line.front()).c_str();
        const auto put = [&pupil](const QString &point) {
            const QJsonObject judging = pupil.act({{"type", "PUT"}, {"point", point}}).json();
            return pupil
                .get("/api/state?after=" + QByteArray::number(judging["version"].toInteger()))
                .activity();
        };
        QVERIFY(!pupil.state().body.contains('"' + solution.toLatin1() + '"'));
        QCOMPARE(put("a1").value("phase"), "wrong");
        QCOMPARE(pupil.act({{"type", "RETRY"}}).activity().value("moves"), QJsonArray());
        QCOMPARE(put(solution).value("phase"), "solved");
        const QJsonObject results = room.tell({{"do", "results"}});
        QCOMPARE(results["finished"], true);
        QCOMPARE(results["pupils"][0]["misses"], QJsonArray({1}));
    }
};

QTEST_GUILESS_MAIN(ApiTest)
#include "api_test.moc"

#include "classroom/class_clock.h"
#include "classroom/classroom.h"
#include "classroom/tournament.h"
#include "classroom/towers.h"
#include "helpers/browser.h"
#include "lessons/fields.h"

#include <QTest>

using namespace classroom;
using namespace std::chrono_literals;

namespace {

/// A class with no server and no disk, whose time the test sets.
struct Room : Classroom
{
    Room(int pupils, const QString &task)
    {
        for (int count = 0; count < pupils; ++count)
            join();
        record(Activity::startEntry(lessons::parseTask(task), 1));
    }

    QString record(Entry entry)
    {
        entry["t"] = qint64{now.time_since_epoch().count()};
        const char *refusal = apply(entry);
        if (const std::optional<Entry> next = due(now); next && !record(*next).isEmpty())
            qFatal("an entry that was due is refused");
        return refusal;
    }

    void wait(gobang::Duration time)
    {
        now += time;
        record({{"do", "resume"}});
    }

    void join()
    {
        const QString name = QString::number(roster().size());
        record({{"do", "join"}, {"name", name}, {"key", name}});
    }

    QString act(PupilId pupil, QJsonObject action)
    {
        action["seq"] = roster()[pupil].seq + 1;
        return record({{"do", "act"}, {"pupil", pupil}, {"action", action}});
    }

    void move(const QString &moves)
    {
        for (const QString &pegs : moves.split(' '))
            QCOMPARE(act(0, helpers::Browser::moveAction(pegs)), "");
    }

    QJsonValue seen(PupilId pupil) const { return stateOf(pupil, now).value("activity"); }
    QJsonValue resultOf(PupilId pupil) const { return results().value("pupils")[pupil]; }
    const Tournament &event() const { return dynamic_cast<const Tournament &>(*present()); }
    PupilId blackOf(int game) const { return event().pairings()[game].black; }
    PupilId whiteOf(int game) const { return *event().pairings()[game].white; }

    QString put(PupilId pupil, const QString &point)
    {
        return act(
            pupil,
            {{"type", "PUTSTEP"}, {"revision", seen(pupil)["game"]["revision"]}, {"point", point}});
    }

    QString resign(PupilId pupil)
    {
        return act(pupil, {{"type", "RESIGN"}, {"game", seen(pupil)["game"]["game"]}});
    }

    Instant now;
};

} // namespace

class ActivitiesTest : public QObject
{
    Q_OBJECT

private slots:
    void aTowerKeepsItsBestTryAndHidesTheMinimum()
    {
        Room room(1, "hanoi discs=2");
        room.move("AC AB");
        QCOMPARE(room.act(0, {{"type", "UNDO"}}), "");
        QCOMPARE(room.seen(0)["state"], "CA");
        room.move("CB AC BC");
        QCOMPARE(room.seen(0)["done"], true);
        QCOMPARE(room.results().value("finished"), true);
        room.act(0, {{"type", "RESTART"}});
        QCOMPARE(room.seen(0)["best"], 4);
        room.move("AB AC BC");
        QCOMPARE(room.resultOf(0)["best"], 3);
        QVERIFY(room.seen(0)["minimum"].isUndefined());
        room.record({{"do", "reveal"}});
        QCOMPARE(room.seen(0)["minimum"], "3");
        room.join();
        QCOMPARE(room.seen(1)["state"], "AA");
    }

    void goingInCirclesIsNoticed()
    {
        Room room(1, "hanoi discs=4");
        const auto tower = [&room] {
            return dynamic_cast<const Towers &>(*room.present()).towerOf(0);
        };
        room.move("AB AC BC AB CA CB AB AC BC");
        QVERIFY(!tower().isCircling());
        room.move("CA AB BC CA AB BC");
        QVERIFY(tower().isCircling());
        for (int count = 0; count < Tower::movesKept; ++count)
            room.move("CA AC");
        hanoi::Position position = tower().replayStart();
        QCOMPARE(std::ssize(tower().replay()), Tower::movesKept);
        for (const hanoi::Move &move : tower().replay())
            position.put(move.disc, move.to);
        QVERIFY(position == tower().position());
    }

    void anActionForAnEarlierActivityIsRefused()
    {
        Room room(1, "hanoi");
        room.record(Activity::startEntry(lessons::TowerTask{4}, 0));
        QCOMPARE(room.act(0, {{"type", "MOVE"}, {"from", "A"}, {"to", "B"}, {"activity", 1}}),
                 "stale");
    }

    void slipsArePointedOutWithoutTheAnswer()
    {
        Room room(1, "black-hole");
        const auto arrange = [&room](const char *high, const char *low) {
            room.act(0, {{"type", "ARRANGE"}, {"high", high}, {"low", low}});
        };
        const auto subtract = [&room](const char *digits) {
            room.act(0, {{"type", "SUBTRACT"}, {"difference", digits}});
        };
        QCOMPARE(room.act(0, {{"type", "PICK"}, {"number", "777"}}), "all-same");
        QCOMPARE(room.act(0, {{"type", "PICK"}, {"number", "6174"}}), "digits");
        QCOMPARE(room.act(0, {{"type", "PICK"}, {"number", "６３１"}}), "");
        arrange("631", "163");
        QCOMPARE(room.seen(0)["slip"]["kind"], "not-smallest");
        QVERIFY(room.seen(0)["low"].isUndefined());
        arrange("631", "136");
        subtract("505");
        QCOMPARE(room.seen(0)["slip"], QJsonObject({{"kind", "forgot-loan"}, {"column", 1}}));
        QVERIFY(!QJsonDocument(room.seen(0).toObject()).toJson().contains("495"));
        subtract("495");
        arrange("954", "459");
        subtract("495");
        QCOMPARE(room.seen(0)["stage"], "done");
        QCOMPARE(room.resultOf(0)["slips"], 2);
    }

    void anAnswerWaitsForTheTeacher()
    {
        Room room(2, "question right=1023");
        const auto answer = [&room](const char *text) {
            return room.act(0, {{"type", "ANSWER"}, {"answer", text}});
        };
        QCOMPARE(answer("many"), "answer");
        QCOMPARE(answer("10,23"), "answer");
        for (const char *text : {"1,023", " １０２３", "01023.0"}) {
            QCOMPARE(answer(text), "");
            QCOMPARE(room.resultOf(0)["isRight"], true);
        }
        QVERIFY(!QJsonDocument(room.seen(1).toObject()).toJson().contains("1023"));
        room.record({{"do", "reveal"}});
        QCOMPARE(room.seen(1)["right"], "1023");
        QCOMPARE(answer("1"), "too-late");
    }

    void aSwissRoundFollowsTheLastGame()
    {
        Room room(3, "swiss rounds=2 break=10");
        const PupilId black = room.blackOf(0);
        const PupilId white = room.whiteOf(0);
        const PupilId bye = room.blackOf(1);
        QCOMPARE(room.seen(bye)["bye"], true);
        QCOMPARE(room.resultOf(bye)["opponents"], QJsonArray({QJsonValue()}));
        QCOMPARE(room.put(bye, "h8").isEmpty(), false);
        QCOMPARE(room.put(white, "h8").isEmpty(), false);
        for (int column = 0; column < 5; ++column) {
            QCOMPARE(room.put(black, QChar('a' + column) + QString("1")), "");
            room.put(white, QChar('a' + column) + QString("2"));
        }
        QCOMPARE(room.seen(white)["last"]["game"]["winner"], "black");
        room.join();
        room.wait(9s);
        QCOMPARE(room.event().round(), 1);
        room.wait(1s);
        QCOMPARE(room.seen(3)["kind"], "gobang");
        QCOMPARE(room.record({{"do", "decide"}, {"game", 3}, {"winner", "draw"}}), "");
        room.record({{"do", "remove"}, {"pupil", room.whiteOf(3)}});
        QVERIFY(room.event().pairings()[3].result == tournament::Result::BlackWins);
        QCOMPARE(room.results().value("finished"), true);
        QCOMPARE(room.event().records(room.roster()).size(), 3U);
    }

    void aDrawNeedsBothPlayers()
    {
        Room room(2, "round-robin break=0");
        room.put(room.blackOf(0), "h8");
        QCOMPARE(room.act(0, {{"type", "DRAW"}, {"revision", room.seen(0)["game"]["revision"]}}),
                 "");
        const QJsonObject agree{{"type", "AGREE"}, {"offer", room.seen(1)["game"]["offer"]["id"]}};
        QVERIFY(!room.act(0, agree).isEmpty());
        QCOMPARE(room.act(1, agree), "");
        QCOMPARE(room.resultOf(0)["points"], 0.5);
        QCOMPARE(room.results().value("finished"), true);
    }

    void aFlagFallsByItself()
    {
        Room room(2, "swiss rounds=1 clock=1");
        room.put(room.blackOf(0), "h8");
        room.wait(59s);
        QCOMPARE(room.event().gamesInProgress(), 1);
        room.wait(2s);
        QCOMPARE(room.resultOf(room.blackOf(0))["points"], 1);
    }

    void anArenaPairsUntilTheTimeIsUp()
    {
        Room room(3, "arena minutes=1 break=0");
        const QJsonValue oldRevision = room.seen(0)["game"]["revision"];
        QCOMPARE(room.resign(0), "");
        QVERIFY(room.event().isPlaying(2));
        QCOMPARE(room.act(room.blackOf(1),
                          {{"type", "PUTSTEP"}, {"revision", oldRevision}, {"point", "h8"}}),
                 "stale");
        room.wait(60s);
        QCOMPARE(room.results().value("finished"), false);
        QCOMPARE(room.resign(2), "");
        QCOMPARE(room.results().value("finished"), true);
    }

    void whoeverSitsOutIsNotPaired()
    {
        Room room(3, "swiss rounds=3 break=0");
        const PupilId resting = room.whiteOf(0);
        room.act(resting, {{"type", "REST"}});
        room.resign(resting);
        QCOMPARE(room.event().round(), 2);
        QCOMPARE(room.resultOf(resting)["opponents"].toArray().size(), 1);
    }

    void theClassClockSkipsPausesAndSleep()
    {
        ClassClock clock;
        const Instant start{1h};
        clock.setRunning(true, start);
        clock.setRunning(false, start + 500ms);
        clock.setRunning(true, start + 1min);
        QVERIFY(clock.at(start + 1min) == Instant(500ms));
        QVERIFY(clock.at(start + 1h) < Instant(1min));
    }

    void aTaskIsWrittenAsItIsRead()
    {
        for (const char *text : {"hanoi", "hanoi rule=cyclic discs=2", "black-hole digits=4",
                                 "question right=B\nYes\nNo", "puzzles theme=five count=3",
                                 "arena minutes=5 rule=renju clock=3 increment=2"})
            QCOMPARE(lessons::taskToText(lessons::parseTask(text)), text);
        for (const char *text :
             {"", "chess", "hanoi discs=0", "hanoi digits=3", "hanoi\nYes\nNo",
              "question\nOnly one", "question right=C\nYes\nNo", "swiss rule=renju size=9"})
            QVERIFY_THROWS_EXCEPTION(lessons::Fault, lessons::parseTask(text));
    }
};

QTEST_GUILESS_MAIN(ActivitiesTest)
#include "activities_test.moc"

#include "helpers/full_disk.h"
#include "helpers/reference_data.h"
#include "helpers/wire_peer.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

using namespace helpers;

namespace {

struct Result
{
    int status = -1;
    QByteArray out;
    QByteArray error;
};

Result run(const QString &line, const QString &program = CLI_PROGRAM)
{
    QProcess process;
    process.start(program, QProcess::splitCommand(line));
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit)
        return {};
    process.setTextModeEnabled(true);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

QJsonObject json(const QByteArray &text)
{
    return QJsonDocument::fromJson(text).object();
}

/// The answer may have more fields than were promised.
QJsonObject fieldsLike(const QJsonObject &expected, const QString &line)
{
    const QJsonObject answer = json(run(line + " --json").out);
    QJsonObject fields;
    for (const QString &key : expected.keys())
        fields[key] = answer[key];
    return fields;
}

} // namespace

class CommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("LC_ALL", "C.UTF-8");
        qunsetenv("LANGUAGE");
    }

    void answers_data()
    {
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *line, const char *expected) {
            QTest::newRow(line) << QByteArray(expected);
        };
        row("hanoi at --discs 4 --move 1", R"({"disc":1,"from":"A","to":"B","state":"BAAA"})");
        row("hanoi at --discs 64 --move 18446744073709551615", R"({"disc":1,"from":"B","to":"C"})");
        row("hanoi path --start AAB --goal bba",
            R"({"length":"5","first":{"disc":3,"from":"B","to":"C"}})");
        row("hanoi path --start A --goal A", R"({"length":"0","first":null})");
        row("lesson check \"" TRIVIUM_SAMPLES "/v1.lesson\"",
            R"({"title":"汉诺塔 <b>%2</b>","minutes":13,"pages":11})");
        row("kaprekar trace ４９５", R"({"steps":[],"cycle":["495"]})");
        row("kaprekar trace 594",
            R"({"steps":[{"high":"954","low":"459","difference":"495"}],"cycle":["495"]})");
        row("kaprekar trace 1 --digits 2",
            R"({"steps":[{"high":"10","low":"01","difference":"09"}],"cycle":["09","81","63","27","45"]})");
        row("kaprekar trace 7f8 --base 16", R"({"cycle":["7F8"]})");
        row("kaprekar census --digits 3 --population distinct",
            R"({"histogram":["1","111","110","198","150","78"],"attractors":[{"cycle":["495"],"basin":"648"}]})");
        row(R"(gobang fouls --black "f8 g8 h9 h10" --white "a1")",
            R"({"fouls":[{"point":"h8","kind":"double-three"}]})");
        row(R"(gobang solve --rule renju --black "f8 g8 h9 h10 c3" --white "d4 e5 f6" --to-move white)",
            R"({"result":"win","line":["g7"]})");
        row("gobang solve --rule standard --black f8g8h10h11 --to-move black --fours-only",
            R"({"result":"no-win","exhausted":"fours"})");
        row("gobang solve --rule standard --black a1 --white o15 --to-move black",
            R"({"result":"no-win","exhausted":"threats"})");
        row(R"(gobang hint --rule freestyle --moves "h8 i8 j8 j9 h9 h7 h10 g6")",
            R"({"move":"f5","reason":"cannot-block"})");
        row(R"(gobang hint --rule renju --moves "h8 a1 h9 pass h11 a5 h12")",
            R"({"move":"h10","reason":"block-four"})");
        row("gobang solve --rule standard --black f8g8h10h11 --to-move black --time-ms 0",
            R"({"result":"unknown"})");
        row("gobang info \"" TRIVIUM_SAMPLES "/v1-saved.sgf\"",
            R"({"size":15,"rule":"renju","moves":["h8","pass","i9"],"winner":"black"})");
    }

    void answers()
    {
        QFETCH(QByteArray, expected);
        QVERIFY(!json(expected).isEmpty());
        QCOMPARE(fieldsLike(json(expected), QTest::currentDataTag()), json(expected));
    }

    void aListedPuzzleIsOneThatSolveProves()
    {
        const QJsonArray puzzles = json(run("gobang puzzles --json").out)["puzzles"].toArray();
        QVERIFY(puzzles.size() >= 600);
        const auto puzzle = std::ranges::find(puzzles, "vcf", [](const QJsonValue &each) {
                                return each["theme"].toString();
                            })->toObject();
        const auto listed = [&](const char *key) {
            return puzzle[key].toVariant().toStringList().join("");
        };
        const Result solved = run(
            QString("gobang solve --json --fours-only --rule %1 --black %2 --white %3 --to-move %4")
                .arg(listed("rule"), listed("black"), listed("white"), listed("toMove")));
        QCOMPARE(json(solved.out)["result"], "win");
    }

    void badInputGetsOneLine_data()
    {
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char *line, const char *cause) {
            QTest::newRow(line) << QByteArray(cause);
        };
        row("hanoi dance", "unknown command");
        row("hanoi moves", "--discs is missing");
        row("hanoi moves --discs 65", "from 1 to 64");
        row("hanoi moves --discs 3 --to D", "one of A, B, C,");
        row("hanoi moves --discs 3 --from C", "same peg");
        row("hanoi moves --discs 41 --rule cyclic", "from 1 to 40");
        row("hanoi moves --discs 3 --rule adjacent --pegs 4", "three pegs");
        row("lesson export nothing out.lesson", "no lesson “nothing”");
        row("lesson check \"" TRIVIUM_SAMPLES "/v1-saved.sgf\"", "line 1: a lesson starts with");
        row("hanoi moves --discs 3 --speed 2", "speed");
        row("hanoi at --discs 3 --move 8", "from 1 to 7");
        row("hanoi at --discs 64 --move -1", "not “-1”");
        row("hanoi path --start AA --goal B", "2 discs");
        row("kaprekar trace 35x", "“x” is not a digit");
        row("kaprekar trace 352 --digits 2", "more than the 2 digits");
        row("kaprekar census --digits 30 --base 16", "limit is 10000000");
        row("gobang info no-such-file", "no-such-file");
        row("gobang convert a.sgf b.doc", "must end in");
        row("gobang fouls --black h8 --white H8", "already a stone");
        row("gobang solve --rule renju --black h8", "--to-move is missing");
        row("gobang solve --rule caro --to-move black", "one of freestyle");
        row("gobang solve --rule renju --white a1a2a3a4a5 --to-move black", "already a five");
        row("gobang hint --rule renju --moves h8passh8", "move 3, h8, cannot be played");
        row("gobang hint --rule renju --moves h8a1h9a2h10a3h11a4h12", "already over");
        row("gobang match no-such-engine ENGINE", "“no-such-engine” is not a program");
        row("gobang match ENGINE ENGINE --rule renju --size 20", "board of 15");
        row("gobang match ENGINE ENGINE --sprt 30,0", "two rising leads");
        row("gobang match ENGINE ENGINE --first-info level", "not KEY=VALUE");
        row("gobang match ENGINE ENGINE --openings no-such-file", "no-such-file");
        row("host --bind nowhere", "IP address");
        row("host --bind 127.0.0.1 --level 0", "from 1 to 10");
    }

    void badInputGetsOneLine()
    {
        QFETCH(QByteArray, cause);
        const Result result = run(QString(QTest::currentDataTag())
                                      .replace("ENGINE", '"' + QString(PBRAIN_PROGRAM) + '"'));
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        QCOMPARE(result.error.count('\n'), 1);
        QVERIFY2(result.error.contains(cause), result.error);
    }

    void movesStreamAndEndQuietly()
    {
        QCOMPARE(run("hanoi moves --discs 2 --from B --to A").out, "1 B->C\n2 B->A\n1 C->A\n");
        QCOMPARE(run("hanoi moves --discs 8 --pegs 4").out.count('\n'), 33);
#ifdef Q_OS_UNIX
        const Result piped =
            run("-o pipefail -c \"'" CLI_PROGRAM "' hanoi moves --discs 64 | head -n 1\"", "bash");
        QCOMPARE(piped.out, "1 A->B\n");
        QCOMPARE(piped.error, "");
        QCOMPARE(piped.status, 0);
#endif
    }

    void aMatchIsScoredAndRecorded()
    {
        const QTemporaryDir folder;
        QFile openings(folder.filePath("openings"));
        QVERIFY(openings.open(QIODevice::WriteOnly));
        openings.write("\xef\xbb\xbf"
                       "D4 k11\r\n\r\nc3d5h9\r\n");
        openings.flush();
        const QString line =
            QString(R"(gobang match "%1" "%1" --first-info level=8 --second-info level=1 )"
                    R"(--time-ms 20000 --openings "%2" --sgf "%3" --json)")
                .arg(PBRAIN_PROGRAM, openings.fileName(), folder.filePath("games.sgf"));
        const Result result = run(line);
        QCOMPARE(json(result.out)["wins"], 4);
        QCOMPARE(json(result.out).value("engines")[1]["forfeits"], 0);
        QVERIFY2(result.error.contains("4/4 +4 -0 =0"), result.error);
        QCOMPARE(json(run("gobang info --json " + folder.filePath("games.sgf")).out)["games"], 4);
        QVERIFY(contentOf(folder.filePath("games.sgf")).contains(" ms]"));

        openings.write("h8 z1");
        openings.flush();
        QVERIFY(run(line).error.contains("openings:4: “z1” is not a point"));
    }

    void convertSaysWhatItLeavesOut()
    {
        const QTemporaryDir folder;
        const auto convert = [&](const QString &name) {
            return run("gobang convert \"" TRIVIUM_SAMPLES "/v1-saved.sgf\" \""
                       + folder.filePath(name) + '"')
                .out;
        };
        QVERIFY(convert("game.TXT").contains("left out: the set-up stones, variations"));
        QCOMPARE(contentOf(folder.filePath("game.TXT")), "h8 pass i9\n");
        QVERIFY(!convert("game.sgf").contains("left out"));
        const auto afterVersion = [](const QString &path) {
            return contentOf(path).split(']').mid(4);
        };
        QCOMPARE(afterVersion(folder.filePath("game.sgf")),
                 afterVersion(TRIVIUM_SAMPLES "/v1-saved.sgf"));
    }

    void convertingAFileOntoItselfLosesNothing_data()
    {
        addFullDiskRows();
    }
    void convertingAFileOntoItselfLosesNothing()
    {
        SKIP_WITHOUT_FULL_DISK();
        QFETCH(int, room);
        const QTemporaryDir folder;
        const QByteArray games = "(;GM[4];B[aa])(;GM[4];B[bb])";
        const auto convert = [&](const QString &name) {
            const QString path = folder.filePath(name);
            return run(QString(R"(gobang convert "%1" "%1")").arg(path));
        };
        for (const char *name : {"two.sgf", "two.txt"})
            QVERIFY(!support::writeFile(folder.filePath(name), games));
        QVERIFY(convert("two.txt").error.contains("all its games but the first"));

        const FullDisk full(room);
        const Result result = convert("two.sgf");
        QCOMPARE(result.status, 2);
        QVERIFY(result.error.contains("cannot write"));
        for (const char *name : {"two.sgf", "two.txt"})
            QCOMPARE(contentOf(folder.filePath(name)), games);
    }

    void theHostSeatsTheComputer()
    {
        QProcess host;
        const auto endHost = qScopeGuard([&] {
            host.kill();
            host.waitForFinished();
        });
        host.start(CLI_PROGRAM,
                   {"host", "--bind", "127.0.0.1", "--port", "0", "--level", "1", "--code", "7"});
        QTRY_VERIFY(host.canReadLine());
        const QByteArray line = host.readLine().trimmed();
        QVERIFY(line.startsWith("listening on 127.0.0.1:"));
        const QByteArray port = line.split(':').last();
        QVERIFY(run("host --bind 127.0.0.1 --port " + port).error.contains("in use"));

        WirePeer guest(port.toUShort());
        QCOMPARE(guest.hello(R"(,"code":"7")")["protocol"], 1);
        QCOMPARE(guest.next("STATE")["phase"], "waiting");
        QCOMPARE(guest
                     .ask(R"({"type":"PLAY","rule":"freestyle","size":15,"colour":"black"})",
                          "STATE")["offer"]
                     .toObject()["by"],
                 "guest");
        QJsonObject state = guest.next("STATE");
        QCOMPARE(state["black"], "guest");
        QCOMPARE(guest.ask(putStep(state, "h8"), "STATE")["moves"], QJsonValue(QJsonArray{"h8"}));
        state = guest.next("STATE");
        QCOMPARE(state["moves"].toArray().size(), 2);
        QCOMPARE(guest.errorFor(putStep(state, "h8")), "occupied");
        QCOMPARE(guest.errorFor(putStep(state, "p1")), "off-board");
        guest.ask(putStep(state, {}).replace("PUTSTEP", "UNDO"), "STATE");
        QCOMPARE(guest.next("STATE")["moves"], QJsonValue(QJsonArray()));
        QCOMPARE(guest.ask(R"({"type":"RESIGN","game":1})", "STATE")["winner"], "white");
    }

    void theWindowsOptionsNeedNoDisplay()
    {
        qputenv("QT_QPA_PLATFORM", "none");
        QVERIFY(run("--help", GUI_PROGRAM).out.contains("--join"));
        QVERIFY(run("--version", GUI_PROGRAM).out.startsWith("trivium "));
        for (const char *program : {CLI_PROGRAM, PBRAIN_PROGRAM}) {
            QCOMPARE(run("--help", program).status, 0);
            QCOMPARE(run("--version", program).status, 0);
        }
        for (const char *bad : {"--screen 0", "--tab chess", "--lang fr", "--port 70000",
                                "--bind x", "--join 1.2.3", "a b"})
            QCOMPARE(run(bad, GUI_PROGRAM).status, 2);
    }

    void referenceCensuses()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        for (const QByteArray &line :
             contentOf(referencePath("kaprekar_census.jsonl")).trimmed().split('\n')) {
            const QJsonObject expected = json(line);
            QVERIFY(expected.contains("histogram"));
            QCOMPARE(fieldsLike(expected, QString("kaprekar census --digits %1 --base %2")
                                              .arg(expected["digits"].toInt())
                                              .arg(expected["base"].toInt())),
                     expected);
        }
    }

    void movesFollowTheRule()
    {
        QCOMPARE(run("hanoi moves --discs 2 --rule cyclic --to B").out,
                 "1 A->B\n1 B->C\n2 A->B\n1 C->A\n1 A->B\n");
        QCOMPARE(run("hanoi moves --discs 5 --rule adjacent").out.count('\n'), 242);
    }

    void everyListedLessonIsExportedAndPassesTheCheck()
    {
        const QTemporaryDir folder;
        const QString file = '"' + folder.filePath("课.lesson") + '"';
        for (const QString language : {" --lang en", " --lang zh_CN"}) {
            const QJsonArray lessons =
                json(run("lesson list --json" + language).out)["lessons"].toArray();
            QCOMPARE(lessons.size(), 8);
            for (const auto &entry : lessons) {
                QJsonObject listed = entry.toObject();
                QCOMPARE(
                    run("lesson export " + listed.take("id").toString() + ' ' + file + language)
                        .status,
                    0);
                QCOMPARE(json(run("lesson check --json " + file).out), listed);
            }
        }
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"

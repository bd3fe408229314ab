#include "gobang/gomocup/brain.h"
#include "gobang/gomocup/engine_process.h"
#include "helpers/games.h"
#include "helpers/reference_data.h"

#include <QProcess>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTemporaryDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace gomocup;
using namespace helpers;
using namespace std::chrono_literals;
using Failure = EngineProcess::Failure;

namespace {

/// The replies to commands with | between them, likewise joined.
QString repliesTo(const QByteArray &commands)
{
    QStringList replies;
    {
        Brain brain([&](const QByteArray &reply) { replies << reply; });
        for (const QByteArray &line :
             ("INFO max_node 3000|" + commands + "|INFO done 1").split('|'))
            brain.handle(line);
    }
    return replies.join('|');
}

bool matches(const QString &text, const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

#ifdef Q_OS_WIN
/// The fake engine cannot fork here.
constexpr int processesOfAHungEngine = 1;

bool isRunning(const QByteArray &id)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id.trimmed().toUInt());
    const bool runs = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return runs;
}
#else
constexpr int processesOfAHungEngine = 2;

/// A zombie has ended, and only waits for the system to notice.
bool isRunning(const QByteArray &id)
{
    const QByteArray status = contentOf("/proc/" + id + "/stat");
    return !status.isEmpty() && !status.contains(") Z");
}
#endif

} // namespace

class ProtocolTest : public QObject
{
    Q_OBJECT

private slots:
    void theBrainAnswers_data()
    {
        QTest::addColumn<QByteArray>("commands");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const char *commands, const char *pattern) {
            QTest::newRow(commands) << QByteArray(commands) << QString(pattern);
        };
        row("start 15||begin", R"(OK\|7,7)");
        row("ABOUT", R"(name="Trivium", version=".*")");
        row("HELLO", "UNKNOWN .*");
        row("BEGIN|START 5|START x|RECTSTART 15,20", R"((ERROR [^|]*\|?){4})");
        row("START 15|TURN 15,0|TURN a,b|TAKEBACK 1,1|BOARD|1,1,1|1,1,2|DONE",
            R"(OK(\|ERROR [^|]*){4})");
        row("START 15|BEGIN|TURN 7,7|TAKEBACK 7,7|BEGIN|RESTART",
            R"(OK\|7,7\|ERROR [^|]*\|OK\|7,7\|OK)");
        row("START 20|BOARD|0,0,1|5,5,2|0,1,1|6,5,2|0,2,1|7,5,2|0,3,1|8,5,2|DONE", R"(OK\|0,4)");
        row("START 15|BOARD|0,0,2|5,5,1|0,1,2|6,5,1|0,2,2|7,5,1|0,3,2|DONE", R"(OK\|0,4)");
        // As White under Renju, six in a row is a win; as Black it is not.
        row("INFO rule 4|START "
            "15|BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|9,0,2|9,1,2|9,2,2|9,3,2|14,9,2|14,14,2|DONE",
            R"(OK\|3,0)");
        row("INFO rule 2|START "
            "15|BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|9,0,2|9,1,2|9,2,2|9,3,2|14,9,2|DONE",
            R"(OK\|9,4)");
        row("INFO timeout_turn 0|INFO time_left -5|START 15|TURN 7,7", R"(OK\|\d+,\d+)");
        row("INFO max_memory 1|INFO thread_num 9999|INFO level -3|START 9|TURN 4,4|INFO level "
            "99|INFO network 0|TURN 0,8",
            R"(OK\|\d,\d\|\d,\d)");
        row("INFO time_left -9223372036854775808|INFO max_memory 9223372036854775807|START 15|TURN "
            "7,7|TURN 0,0",
            R"(OK(\|\d+,\d+){2})");
        row("INFO rule 8|START 15|BEGIN|BOARD|DONE|SWAP2BOARD|DONE|INFO rule 9|TURN 1,1|INFO rule "
            "3|TURN 2,2",
            R"(OK(\|ERROR [^|]*Caro[^|]*){4}\|\d+,\d+)");
        row("start 15 15|start 15 20|RECTSTART 15, 15", R"(OK\|ERROR [^|]*\|OK)");
        row("START 15|yxboard|7,7,2|done|yxstop|TAKEBACK 7,7", R"(OK\|OK)");
        row("INFO rule 2|START "
            "15|yxboard|1,12,1|0,0,2|2,12,1|0,2,2|3,10,1|0,4,2|3,11,1|0,6,2|done|yxshowforbid|INFO "
            "rule 0|yxshowforbid",
            R"(OK\|FORBID 0312\.\|FORBID \.)");
        // The engine has White, and after its move it is Black's turn again.
        row("INFO rule 2|START "
            "15|board|1,12,2|0,0,1|2,12,2|0,1,1|3,10,2|0,2,1|3,11,2|0,3,1|14,14,2|done|TAKEBACK "
            "0,4|yxshowforbid|TAKEBACK 14,14|yxshowforbid",
            R"(OK\|0,4\|OK\|FORBID \.\|OK\|FORBID 0312\.)");
        row("info show_detail 1|START 15|TURN 7,7|info show_detail 0|TURN 0,0",
            R"(OK(\|MESSAGE depth \d+ value -?\d+ nodes \d+ line( \d+,\d+)+)+\|\d+,\d+\|\d+,\d+)");
        row("yxshowinfo|START "
            "15|BOARD|7,7,2|0,0,1|7,8,2|0,14,1|7,9,2|14,0,1|7,10,2|7,11,1|8,7,2|7,6,1|9,7,2|DONE",
            R"(MESSAGE INFO [^|]*\|OK(\|MESSAGE depth [^|]*)+\|\d+,\d+)");
        row("INFO rule 8|START 15|TURN 7,7|INFO rule 0|TURN 7,7", R"(OK\|ERROR [^|]*\|\d+,\d+)");
        row("INFO show_detail 1|INFO max_depth 2|START 15|TURN 7,7",
            R"(OK\|MESSAGE depth 1 [^|]*\|MESSAGE depth 2 [^|]*\|\d+,\d+)");
        row("START 15|yxblock|7,7|done|TURN 7,7|DONE",
            R"(OK\|UNKNOWN command YXBLOCK is not supported[^|]*(\|MESSAGE [^|]*)*\|\d+,\d+)"
            R"(\|UNKNOWN command DONE)");
        row("yxswap2step1|START 15|yxboard|0,0,2|done|yxswap2step1|TURN 0,0",
            R"(ERROR [^|]*\|OK\|MESSAGE SWAP2 MOVE1 \d+ \d+\|MESSAGE SWAP2 MOVE2 \d+ \d+)"
            R"(\|MESSAGE SWAP2 MOVE3 \d+ \d+(\|MESSAGE [^|]*)*\|\d+,\d+)");
        row("START 15|yxboard|7,7,2|0,0,1|8,8,2|done|yxswap2step2",
            R"(OK\|MESSAGE SWAP2 SWAP1 YES)");
        row("START 15|yxboard|0,0,2|7,7,1|14,14,2|8,8,1|0,14,2|done|yxswap2step3",
            R"(OK\|MESSAGE SWAP2 SWAP2 NO)");
        // It takes the three stones in the middle, and so stands better after the next move.
        row("START 15|yxboard|7,7,2|0,0,1|7,8,2|14,0,1|8,8,2|done|yxswap2step3|TURN 14,14",
            R"(OK\|MESSAGE SWAP2 SWAP2 YES(\|MESSAGE depth \d+ value [^-][^|]*)+\|\d+,\d+)");
        row("START 15|SWAP2BOARD|DONE", R"(OK\|\d+,\d+ \d+,\d+ \d+,\d+)");
        row("START 15|SWAP2BOARD|7,7|0,0|8,8|DONE", R"(OK\|SWAP)");
        row("START 15|SWAP2BOARD|0,0|7,7|14,14|DONE", R"(OK\|\d+,\d+)");
    }

    void theBrainAnswers()
    {
        QFETCH(QByteArray, commands);
        QFETCH(QString, pattern);
        const QString replies = repliesTo(commands);
        QVERIFY2(matches(replies, pattern), qPrintable(replies));
    }

    void aSeedVariesTheMovesRepeatably()
    {
        QSet<QString> games;
        for (int seed = 0; seed < 8; ++seed) {
            const QByteArray commands =
                "INFO seed " + QByteArray::number(seed) + "|START 15|TURN 7,7";
            QCOMPARE(repliesTo(commands), repliesTo(commands));
            games << repliesTo(commands);
        }
        QVERIFY(games.size() >= 3);
    }

    void yixinBoardStopsOneThoughtAndKeepsItsClock()
    {
        // Each of these would think for an hour, unless it is stopped or short of time.
        const QString replies = repliesTo("INFO max_node 0|INFO timeout_turn 3600000|START 15 "
                                          "15|TURN 7,7|yxstop|INFO max_node 3000|TURN 0,0|"
                                          "INFO max_node 0|INFO timeout_match 2000000000|INFO "
                                          "time_left 300|start 15 15|board|7,7,2|done");
        QVERIFY2(matches(replies,
                         R"(OK\|(.*\|)?\d+,\d+\|MESSAGE depth 1 .*\d+,\d+\|OK\|(.*\|)?\d+,\d+)"),
                 qPrintable(replies));
    }

    void yixinBoardGetsLinesInItsOwnLabels()
    {
        // The stone lies far from the diagonal, so that a row cannot pass for a column.
        const QStringList replies = repliesTo("yxstop|START 15|TURN 2,9").split('|');
        const QStringList move = replies.last().split(',');
        const QString label = QChar('a' + move[1].toInt()) + QString::number(15 - move[0].toInt());
        QCOMPARE(replies[replies.size() - 2].section(" line ", 1).section(' ', 0, 0), label);
    }

    void aSuggestionIsAcceptedAndTheEngineIsAskedToEnd()
    {
        const QTemporaryDir folder;
        {
            EngineProcess engine({FAKE_ENGINE, {"suggest", folder.filePath("log")}});
            QSignalSpy answers(&engine, &EngineProcess::answered);
            engine.think(gameOf("h8"), 100ms);
            QVERIFY(answers.wait(10'000));
            QCOMPARE(textOf(answers[0][0].value<gobang::Point>()), "d11");
        }
        QVERIFY(contentOf(folder.filePath("log")).trimmed().endsWith("ended"));
    }

    void theProgramEndsInTheMiddleOfALongThought()
    {
        QProcess program;
        program.start(PBRAIN_PROGRAM, {});
        program.write("START 15\rINFO timeout_turn 3600000\r\nTURN 3,3\nEND\n");
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 0);
        QVERIFY(matches(program.readAll().simplified(), R"(OK \d+,\d+)"));
    }

    void ourOwnProgramCanTakeASeat()
    {
        EngineProcess engine({PBRAIN_PROGRAM});
        QSignalSpy answers(&engine, &EngineProcess::answered);
        for (const auto &[game, answer] :
             {std::pair(gameOf("a1 h8 a2 h9 a3 h11 a4"), "a5"),
              {gameOf("t20 a1 s20 c1 r20 e1 q20", gobang::Rule::Standard, 20), "p20"}}) {
            engine.think(game, 100ms);
            QVERIFY(answers.wait(10'000));
            QCOMPARE(textOf(answers.takeFirst()[0].value<gobang::Point>()), answer);
        }
    }

    void anEngineIsNeverSentASecondBoard()
    {
        const QTemporaryDir folder;
        EngineProcess engine({FAKE_ENGINE, {"one-board", folder.filePath("ids")}});
        QSignalSpy answers(&engine, &EngineProcess::answered);
        for (const char *moves : {"h8", "h8 a15 h9", "h8", "i9"}) {
            engine.think(gameOf(moves), 100ms);
            QVERIFY2(answers.wait(10'000), moves);
        }
        QCOMPARE(contentOf(folder.filePath("ids")).count('\n'), 3);
    }

    void talkIsNotAMove()
    {
        const QTemporaryDir folder;
        EngineProcess engine({FAKE_ENGINE, {"chatty", folder.filePath("ids")}});
        QSignalSpy answers(&engine, &EngineProcess::answered);
        engine.think(gameOf("h8"), 100ms);
        QVERIFY(answers.wait(10'000));
        QCOMPARE(textOf(answers[0][0].value<gobang::Point>()), "a1");
    }

    void aFaultyEngineIsNamedAndEnded()
    {
        for (const auto &[fault, expected] : {std::pair("crash", Failure::Crashed),
                                              {"hang", Failure::Hung},
                                              {"flood", Failure::Flooded},
                                              {"illegal", Failure::IllegalMove},
                                              {"refuse", Failure::Refused}}) {
            const QTemporaryDir folder;
            EngineProcess engine({FAKE_ENGINE,
                                  {fault, folder.filePath("ids")},
                                  expected == Failure::Hung ? 1500ms : 20s});
            QSignalSpy failures(&engine, &EngineProcess::failed);
            engine.think(gameOf("h8"), 0ms);
            QVERIFY(failures.wait(10'000));
            QCOMPARE(failures[0][0].value<Failure>(), expected);
            const QByteArrayList ids = contentOf(folder.filePath("ids")).trimmed().split('\n');
            QCOMPARE(ids.size(), expected == Failure::Hung ? processesOfAHungEngine : 1);
            QTRY_VERIFY(std::ranges::none_of(ids, isRunning));
        }
    }

    void aMissingEngineIsNamed()
    {
        const QTemporaryDir folder;
        EngineProcess engine({folder.filePath("pbrain-none")});
        const QSignalSpy failures(&engine, &EngineProcess::failed);
        engine.think(gameOf("h8"), 0ms);
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures[0][0].value<Failure>(), Failure::CannotStart);
    }
};

QTEST_GUILESS_MAIN(ProtocolTest)
#include "protocol_test.moc"

#include "helpers/browser.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <deque>
#include <random>

using helpers::Answer;
using helpers::Browser;

namespace {

class ClassProgram : public QProcess
{
public:
    explicit ClassProgram(const QString &folder)
    {
        start(CLI_PROGRAM, {"class", "--folder", folder, "--bind", "127.0.0.1", "--port", "0"});
        port = nextLine().trimmed().split(':').last().toUShort();
    }

    ~ClassProgram() override
    {
        kill();
        waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(ClassProgram)

    QJsonObject tell(const QByteArray &line)
    {
        write(line + '\n');
        return QJsonDocument::fromJson(nextLine()).object();
    }

    quint16 port = 0;

private:
    QByteArray nextLine()
    {
        while (!canReadLine() && waitForReadyRead()) {
        }
        return readLine();
    }
};

/// The smallest disc goes round and round, so the count of moves fixes the position.
QJsonObject moveNumber(qint64 number)
{
    QJsonObject action = Browser::moveAction(QString("ABCA").mid((number - 1) % 3, 2));
    action["seq"] = number;
    return action;
}

/// Everyone acts as fast as they are answered, so a kill after this finds writes in every stage.
/// It notes each pupil's last confirmed number and version.
void actFreely(std::deque<Browser> &pupils, std::vector<qint64> &versions, int answers)
{
    QEventLoop loop;
    for (std::size_t index = 0; index < pupils.size(); ++index) {
        QObject::connect(&pupils[index].socket(), &QTcpSocket::readyRead, &loop, [&, index] {
            Browser &pupil = pupils[index];
            if (const std::optional<Answer> answer = pupil.take()) {
                pupil.seq = answer->json().value("seq").toInteger(pupil.seq);
                versions[index] = answer->json().value("version").toInteger();
                pupil.sendAction(moveNumber(pupil.seq + 1));
                if (--answers == 0)
                    loop.quit();
            }
        });
        pupils[index].sendAction(moveNumber(pupils[index].seq + 1));
    }
    loop.exec();
}

} // namespace

class ClassCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void eachCommandGetsOneLine()
    {
        const QTemporaryDir folder;
        ClassProgram program(folder.path());
        Browser pupil(program.port);
        QCOMPARE(pupil.join("学生一").status, 200);
        QCOMPARE(program.tell("nonsense").value("error"), "malformed");
        QCOMPARE(program.tell(R"({"do":"dance"})").value("error"), "unknown");
        QCOMPARE(program.tell(R"({"do":"start","kind":"hanoi","discs":0})").value("error"), "task");
        QCOMPARE(program.tell(R"({"do":"start","kind":"hanoi","discs":1})").value("ok"), true);
        pupil.move("AC");
        const QJsonObject results = program.tell(R"({"do":"results"})");
        QCOMPARE(results["finished"], true);
        QCOMPARE(results["pupils"][0]["name"], "学生一");
        QCOMPARE(results["pupils"][0]["moves"], 1);
        QCOMPARE(program.tell(R"({"do":"quit"})").value("ok"), true);
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 0);
    }

    void killedAtRandomMomentsItLosesNothingConfirmed()
    {
        const QTemporaryDir folder;
        std::optional<ClassProgram> program(folder.path());
        std::deque<Browser> pupils;
        for (int number = 0; number < 8; ++number)
            pupils.emplace_back(program->port).join(QString::number(number));
        program->tell(R"({"do":"start","kind":"hanoi"})");
        std::vector<qint64> versions(pupils.size());
        std::mt19937 random(20);
        for (int life = 0; life < 25; ++life) {
            actFreely(pupils, versions, static_cast<int>(1 + random() % 120));
            program.emplace(folder.path());
            for (std::size_t index = 0; index < pupils.size(); ++index) {
                Browser &pupil = pupils[index];
                pupil.connectTo(program->port);
                const QJsonObject state = pupil.state().json();
                const qint64 seq = state["seq"].toInteger(-1);
                QVERIFY(seq == pupil.seq || seq == pupil.seq + 1);
                QVERIFY(state["version"].toInteger() >= versions[index]);
                QCOMPARE(state["activity"]["moves"].toInteger(), seq);
                // The move that got no answer is sent again, and counts once.
                const Answer again = pupil.act(moveNumber(++pupil.seq));
                QCOMPARE(again.activity().value("state").toString(),
                         QString("ABC").at(pupil.seq % 3) + QString("AA"));
            }
        }
    }

    void aGameGoesOnAfterAKill()
    {
        const QTemporaryDir folder;
        std::optional<ClassProgram> program(folder.path());
        Browser one(program->port);
        Browser other(program->port);
        one.join("One");
        other.join("Other");
        program->tell(R"({"do":"start","kind":"swiss","rounds":1})");
        const bool isBlack = one.state().activity().value("colour") == "black";
        for (int move = 0; move < 9; ++move) {
            Browser &mover = (move % 2 == 0) == isBlack ? one : other;
            QCOMPARE(mover.put(QChar('a' + move / 2) + QString::number(1 + move % 2)).status, 200);
            program.emplace(folder.path());
            one.connectTo(program->port);
            other.connectTo(program->port);
        }
        const QJsonObject results = program->tell(R"({"do":"results"})");
        QCOMPARE(results["finished"], true);
        QCOMPARE(results["pupils"][isBlack ? 0 : 1]["points"], 1);
    }
};

QTEST_GUILESS_MAIN(ClassCommandTest)
#include "class_test.moc"

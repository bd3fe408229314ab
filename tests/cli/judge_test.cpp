#include "helpers/programs.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace helpers;
using judge::Language;
using judge::Task;

namespace {

/// Gives the exit status, and then those fields of the answer or else the message.
QString answerTo(const QStringList &arguments, const QStringList &fields,
                 const QByteArray &input = {})
{
    QProcess process;
    process.start(CLI_PROGRAM, arguments + QStringList("--json"));
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(120'000);
    const QJsonObject answer = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
    QStringList words{QString::number(process.exitCode())};
    for (const QString &field : answer.isEmpty() ? QStringList() : fields)
        words << (answer[field].isNull() ? "null" : answer[field].toVariant().toString());
    return (words.join(' ') + ' ' + process.readAllStandardError()).trimmed();
}

} // namespace

class JudgeCommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        qputenv("LC_ALL", "C.UTF-8");
        qunsetenv("LANGUAGE");
    }

    void checkReadsAFileOrStandardInput()
    {
        const QStringList fields{"verdict", "moves", "line"};
        const QString file =
            writtenFile(m_folder.filePath("输出 1.txt"), "n=2\r\nX->Z\r\nX->Y\r\nZ->Y\r\n");
        QCOMPARE(answerTo({"hanoi", "check", file, "--discs", "2"}, fields), "0 wrong-peg 3 null");
        QCOMPARE(answerTo({"hanoi", "check", file, "--discs", "2", "--to", "b"}, fields),
                 "0 shortest 3 null");
        const QStringList piped{"hanoi", "check", "-", "--discs", "2"};
        QCOMPARE(answerTo(piped, fields, "\nA->C\nA->C\n"), "0 illegal 1 3");
        QCOMPARE(answerTo(piped, fields, QByteArray("A->B\nB->A\n").repeated(100'000)),
                 "0 unfinished 200000 null");
        QVERIFY(answerTo(piped, fields, "3\n").startsWith("2 trivium-cli: -: No move was found."));
    }

    void judgeGivesTheVerdictAndAFailingInput()
    {
        TRIVIUM_NEED_TOOL(Language::C);
        const QStringList fields{"verdict", "passed", "cases", "input", "slip"};
        const QString file = m_folder.filePath("张 三;$(x).c");
        writtenFile(file, toFile(altered(Task::ThreeDigits, Language::C,
                                         {"n != 495", "n != 495 || !steps"})));
        QCOMPARE(answerTo({"judge", file, "--task", "495"}, fields),
                 "0 wrong 647 648 495 do-while");
        writtenFile(file, toFile(listingFor(Task::Hanoi, Language::C)));
        QCOMPARE(answerTo({"judge", file, "--task", "hanoi"}, fields),
                 "0 accepted 10 10 null null");
    }

    void whatIsNoProgramIsBadInput()
    {
        const auto judged = [this](const QString &name, const QByteArray &bytes,
                                   const QStringList &more = {}) {
            const QString file = writtenFile(m_folder.filePath(name), bytes);
            return answerTo(QStringList{"judge", file, "--task", "495"} + more, {}).remove(file);
        };
        QCOMPARE(judged("a.c", QByteArray(99, '\0')),
                 "2 trivium-cli: : It is a binary file, not text.");
        QVERIFY(
            judged("a.java", "class A {}").startsWith("2 trivium-cli: : Its name does not end"));
        QVERIFY(judged("a.py", QByteArray(300'000, '#')).endsWith("the limit of 256 KiB."));
        QVERIFY(judged("a.py", "", {"--python", "no-such-python"})
                    .startsWith("2 trivium-cli: Python 3 could not"));
    }
};

QTEST_GUILESS_MAIN(JudgeCommandsTest)
#include "judge_test.moc"

#include "helpers/programs.h"
#include "judge/homework.h"
#include "judge/words.h"

#include <QLockFile>

using namespace helpers;
using namespace judge;
using namespace std::chrono_literals;
using enum Language;

namespace {

Case runOn(const Source &source, const Limits &limits = {})
{
    return std::get<Case>(runOnce(source, Task::ThreeDigits, 352, {tools(), limits}));
}

bool isFree(const QString &lockPath)
{
    QLockFile lock(lockPath);
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

class LimitsTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        // Every run's folder then has a space and Chinese in its path.
        qunsetenv("TMPDIR");
        m_folder.emplace(QDir::tempPath() + "/三趣 测试-XXXXXX");
        qputenv("TMPDIR", QFile::encodeName(m_folder->path()));
    }

    void aRunEndsWithAllThatItStarted()
    {
        const QString lock = m_folder->filePath("lock");
        const Outcome exited =
            runToEnd({UNRULY_CHILD, {"spawn-and-exit", lock}}, {}, {.time = 60s}, {});
        QCOMPARE(exited.end, Outcome::End::Exited);
        QCOMPARE(exited.output.trimmed(), "held");
        QTRY_VERIFY(isFree(lock));

        std::optional<LimitedRun> run(std::in_place,
                                      LimitedRun::Command{UNRULY_CHILD, {"spawn", lock}},
                                      QByteArray(), Limits{.time = 60s});
        QTRY_COMPARE_WITH_TIMEOUT(run->outcome().output.trimmed(), "held", 30'000);
        QVERIFY(!isFree(lock));
        run.reset();
        QTRY_VERIFY(isFree(lock));
    }

    void timeAndOutputAreLimited()
    {
        QCOMPARE(runToEnd({UNRULY_CHILD, {"wait"}}, {}, {.time = 200ms}, {}).end,
                 Outcome::End::TimedOut);
        const Outcome flood = runToEnd({UNRULY_CHILD, {"flood"}}, {}, {.time = 60s}, {});
        QCOMPARE(flood.end, Outcome::End::Flooded);
        QCOMPARE(flood.output.size(), Limits().outputBytes);
    }

    void aStopEndsTheRun()
    {
        std::stop_source stop;
        QTimer::singleShot(0, this, [&stop] { stop.request_stop(); });
        QCOMPARE(runToEnd({UNRULY_CHILD, {"wait"}}, {}, {.time = 60s}, stop.get_token()).end,
                 Outcome::End::Cancelled);
    }

    void mishaps_data()
    {
        QTest::addColumn<Source>("source");
        QTest::addColumn<QString>("words");
        const auto cpp = [](const char *body) {
            return Source{
                Cpp,
                QString(
                    "#include <cstdio>\n#include <vector>\nint f(int n) { return f(n + 1) + 1; }\n"
                    "int main() { int n = 0; %1 }")
                    .arg(body)};
        };
        QTest::newRow("flood") << Source{Python, "while True: print('汉' * 99)"}
                               << "more than its limit";
        QTest::newRow("flood of errors")
            << cpp(R"(for (;;) fputs("xxxxxxxxxxxxxxxxxxxxxxxxxx", stderr);)")
            << "more than its limit";
        QTest::newRow("recursion") << Source{Python, "def f(): f()\nf()"} << "stack overflowed";
        QTest::newRow("compiled recursion") << cpp("f(0);") << "base case";
        QTest::newRow("more input")
            << Source{Python, "a = input()\nb = input()"} << "Line 2 waits for more input";
        QTest::newRow("memory") << Source{Python, "x = bytearray(1 << 30)"} << "512 MiB";
        QTest::newRow("compiled memory") << cpp("std::vector<char> v(1 << 30);") << "512 MiB";
        QTest::newRow("exception")
            << Source{Python, "n = input()\nprint(n // 100)"} << "Line 2: TypeError";
        QTest::newRow("status") << cpp(R"(puts("4"); return 3;)") << "status 3";
#ifdef Q_OS_UNIX
        QTest::newRow("a huge file")
            << cpp(R"(FILE *o = fopen("x", "w"); for (;;) fprintf(o, "%999d", n);)")
            << "more than its limit";
#endif
    }

    void mishaps()
    {
        QFETCH(Source, source);
        QFETCH(QString, words);
        TRIVIUM_NEED_TOOL(source.language);
        const Case result = runOn(source, {.time = 60s});
        QVERIFY(result.stopsJudging());
        const QString said = Words::result(Task::ThreeDigits, result);
        QVERIFY2(said.contains(words), qPrintable(said));
        QVERIFY(QDir(m_folder->path()).isEmpty());
    }

    void eachRunHasAFolderOfItsOwn()
    {
        TRIVIUM_NEED_TOOL(Python);
        const Source source =
            altered(Task::Hanoi, Python, {"discs =", "open('mine', 'x').close()\ndiscs ="});
        QCOMPARE(std::get<Report>(judgeSource(source, Task::Hanoi, {tools()})).passed, 10);
        QVERIFY(QDir(m_folder->path()).isEmpty());
    }

    void aGbkProgramRunsAndIsSavedAsUtf8()
    {
        const QString path =
            writtenFile(m_folder->filePath("张 三; $(x).PY"),
                        "# -*- coding: gbk -*-\r\nprint('\xb2\xbd\xca\xfd', 4)\r\n");
        const Source source = std::get<Source>(readSource(path));
        QCOMPARE(toFile(source), "# -*- coding: utf-8 -*-\nprint('步数', 4)\n");
        TRIVIUM_NEED_TOOL(Python);
        QCOMPARE(runOn(source).run.output, "步数 4\n");
    }

    void theToolsOfWindowsInstallersAreFound()
    {
        const QString suffix = QSysInfo::productType() == "windows" ? ".exe" : "";
        const auto install = [&](const QString &name) {
            const QString path = writtenFile(m_folder->filePath(name + suffix), "MZ");
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            return path;
        };
        const auto found = [&](const QString &root) {
            return Toolchain::find({}, Toolchain::installedFolders({m_folder->filePath(root)}));
        };
        const QString devCpp = install("a/Dev-Cpp/MinGW64/bin/g++");
        const QString codeBlocks = install("b/CodeBlocks/MinGW/bin/gcc");
        const QString python = install("b/Python/Python312/python");
        QCOMPARE(found("a").cpp, devCpp);
        QCOMPARE(found("a").python, "");
        QCOMPARE(found("b").c, codeBlocks);
        QCOMPARE(found("b").python, python);
    }

    void homeworkIsListedInTheOrderOfItsNumbers()
    {
        for (const char *name :
             {"10.py", "2.cpp", "2.exe", "3.exe", "essay.docx", "李/a.c", "李/a.o"})
            writtenFile(m_folder->filePath(name), "x");
        QCOMPARE(std::get<QStringList>(listHomework(m_folder->path())),
                 (QStringList{"2.cpp", "3.exe", "10.py", "essay.docx", "李/a.c"}));
        for (int number = 0; number < maxHomeworkFiles; ++number)
            writtenFile(m_folder->filePath(QString("many/%1.c").arg(number)), "x");
        QVERIFY(std::get<Refusal>(listHomework(m_folder->path())).cause.contains("500"));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"

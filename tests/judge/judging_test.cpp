#include "helpers/programs.h"
#include "judge/words.h"
#include "kaprekar/routine.h"

#include <QStandardPaths>

using namespace helpers;
using namespace judge;
using enum Language;

namespace {

Report reportOn(const Source &source, Task task, const Options &options = {tools()})
{
    return std::get<Report>(judgeSource(source, task, options));
}

/// Gives the verdict, the cases passed, the failing input and the slip, as in
/// "wrong 647 495 do-while".
QString summaryOf(const Report &report)
{
    QStringList words{verdictWords[static_cast<int>(report.verdict)],
                      QString::number(report.passed)};
    if (report.failure)
        words << QString::number(report.failure->input);
    if (report.slip)
        words << slipWords[static_cast<int>(*report.slip)];
    return words.join(' ');
}

void addRow(const char *name, Task task, Language language, const QStringList &changes,
            const QString &expected)
{
    QTest::addRow("%s, %s: %s", taskWords[static_cast<int>(task)],
                  languageNames[static_cast<int>(language)], name)
        << task << altered(task, language, changes) << expected;
}

void addHanoiRows()
{
    const Task task = Task::Hanoi;
    for (const Language language : {C, Cpp, Python}) {
        const QString from = language == Python ? "src" : "from";
        const QString call = language == Python ? R"("A", "C", "B")" : "'A', 'C', 'B'";
        addRow("right", task, language, {}, "accepted 10");
        addRow("to B", task, language, {call, "'A', 'B', 'C'"}, "wrong 0 1 target-and-spare");
        addRow("first call", task, language, {from + ", spare, to)", from + ", to, spare)"},
               "wrong 1 2 first-call");
        addRow("second call", task, language, {"spare, to, " + from, "spare, " + from + ", to"},
               "wrong 1 2 second-call");
        addRow("no base case", task, language, {"n == 1", "n == 99"}, "crash 0 1");
    }
    addRow("always three discs", task, Python, {"hanoi(discs", "hanoi(3"},
           "wrong 1 1 ignores-input");
    addRow("from C", task, Python, {R"("A", "C")", R"("C", "A")"}, "wrong 0 1 source-and-target");
    addRow("base case at 0", task, Python, {"n == 1", "n == 0"}, "wrong 0 1 extra-disc");
    addRow("both calls", task, Python,
           {"src, spare, to)", "src, to, spare)", "spare, to, src", "to, spare, src"},
           "wrong 1 2 both-calls");
    addRow("a prompt, a count and a last input()", task, Python,
           {"input()", "input('请输入：')", R"("B"))", "'B')\nprint(2 ** discs - 1)\ninput()"},
           "accepted 10");
    addRow("void main and pause", task, C,
           {"int main(void)", "int system(const char *);\nvoid main()", "return 0;",
            R"(system("pause");)"},
           "accepted 10");
}

void addBlackHoleRows()
{
    for (const Task task : {Task::ThreeDigits, Task::FourDigits}) {
        const int hole = blackHoleOf(task);
        const auto cases = inputsOf(task).size();
        const QString first = QString::number(inputsOf(task).front());
        for (const Language language : {C, Cpp, Python}) {
            const QString test = QString("n != %1").arg(hole);
            addRow("right", task, language, {}, QString("accepted %1").arg(cases));
            addRow("tests after the first round", task, language,
                   {test, test + (language == Python ? " or steps == 0" : " || steps == 0")},
                   QString("wrong %1 %2 do-while").arg(cases - 1).arg(hole));
            addRow("starts at 1", task, language, {"steps = 0", "steps = 1"},
                   "wrong 0 " + first + " one-too-many");
        }
        addRow("starts at -1", task, C, {"steps = 0", "steps = -1"},
               "wrong 0 " + first + " one-too-few");
        addRow("starts anywhere", task, C, {"steps = 0", "steps = 32767"},
               "wrong 0 " + first + " count-not-set");
        addRow("prints n", task, Cpp, {"<< steps", "<< n"},
               "wrong 0 " + first + " prints-black-hole");
    }
    const Task four = Task::FourDigits;
    addRow("no zfill", four, Python, {".zfill(4)", ""}, "timeout 0 1000 dropped-zero");
    const auto keepsFourDigits = [](int input) {
        return stepFrom(kaprekar::Number::fromValue(input, 4)).difference.value() != 999;
    };
    addRow("stops at three digits", four, C, {"n != 6174", "n != 6174 && n > 999"},
           QString("wrong %1 1000 dropped-zero")
               .arg(std::ranges::count_if(inputsOf(four), keepsFourDigits)));
    addRow("never ends", four, Cpp, {"n != 6174", "n != 6175"}, "timeout 0 1000");
    addRow("two swaps", Task::ThreeDigits, C,
           {"order(&b, &c);\n        order(&a, &b);", "order(&b, &c);"},
           "timeout 0 102 missing-swap");
    addRow("a prompt, each step, a space and CRLF", Task::ThreeDigits, C,
           {"scanf", R"(printf("请输入一个3位数："); scanf)", "steps++;",
            R"(steps++; printf("%d-%d=%d\n", high, low, n);)", R"("%d\n", steps)",
            R"("经过%d步得到495 \r\n", steps)"},
           "accepted 648");
}

} // namespace

class JudgingTest : public QObject
{
    Q_OBJECT

private slots:
    void verdicts_data()
    {
        QTest::addColumn<Task>("task");
        QTest::addColumn<Source>("source");
        QTest::addColumn<QString>("expected");
        addHanoiRows();
        addBlackHoleRows();
    }

    void verdicts()
    {
        QFETCH(Task, task);
        QFETCH(Source, source);
        QFETCH(QString, expected);
        TRIVIUM_NEED_TOOL(source.language);
        QCOMPARE(summaryOf(reportOn(source, task)), expected);
    }

    void theListingsAreRightInTheOtherOrderToo()
    {
        for (const Language language : {C, Cpp, Python}) {
            TRIVIUM_NEED_TOOL(language);
            const Source source = listingFor(Task::Hanoi, language, ParameterOrder::SpareFirst);
            QVERIFY(source.text.contains(QRegularExpression(R"(discs, .A., .B., .C.)")));
            QCOMPARE(summaryOf(reportOn(source, Task::Hanoi)), "accepted 10");
        }
    }

    void theTasksHaveTheirInputs()
    {
        QCOMPARE(inputsOf(Task::ThreeDigits).size(), 648);
        QCOMPARE(expectedCount(Task::ThreeDigits, 352), 4);
        QCOMPARE(expectedCount(Task::ThreeDigits, 495), 0);
        QCOMPARE(expectedCount(Task::FourDigits, 2111), 5);
        QSet<int> counts;
        for (const int input : inputsOf(Task::FourDigits)) {
            QVERIFY(hasAnswer(Task::FourDigits, input));
            counts << expectedCount(Task::FourDigits, input);
        }
        QCOMPARE(counts, (QSet{0, 1, 2, 3, 4, 5, 6, 7}));
        for (const int needed : {1000, 2111, 6174})
            QCOMPARE(std::ranges::count(inputsOf(Task::FourDigits), needed), 1);
    }

    void theCountIsFoundAmongWords()
    {
        const auto count = [](const QString &output) {
            return countIn(output, Task::ThreeDigits, 352).value_or(99);
        };
        for (const char *right :
             {"4", "请输入：4 \n", "Enter a 3-digit number: 4", "４", "4.0", "4\nClass of 2026",
              "352 needs 4 steps to reach 495.", "532-235=297\n4\nPress a key. . ."})
            QCOMPARE(count(right), 4);
        QCOMPARE(count("14"), 14);
        QCOMPARE(count("32767"), 32767);
        QCOMPARE(count("-4"), -4);
        for (const char *none : {"", "495", "Enter a 3-digit number:", "请输入3位数", "4.5"})
            QCOMPARE(count(none), 99);
    }

    void aCompileErrorNamesItsLine_data()
    {
        QTest::addColumn<Source>("source");
        QTest::addColumn<int>("line");
        const Task task = Task::ThreeDigits;
        QTest::newRow("C") << altered(task, C, {"high - low", "high - lo"}) << 23;
        QTest::newRow("C++") << altered(task, Cpp, {"high - low", "high - lo"}) << 19;
        QTest::newRow("inside a header") << altered(task, Cpp, {"steps++", "sort(a, b)"}) << 20;
        QTest::newRow("no main") << altered(task, C, {"main", "mian"}) << 0;
        QTest::newRow("Python") << altered(task, Python, {"if b > c:", "if b > c："}) << 7;
    }

    void aCompileErrorNamesItsLine()
    {
        QFETCH(Source, source);
        QFETCH(int, line);
        TRIVIUM_NEED_TOOL(source.language);
        const Report report = reportOn(source, Task::ThreeDigits);
        QCOMPARE(summaryOf(report), "compile-error 0");
        QCOMPARE(report.diagnostic.line, line);
        QVERIFY(!report.diagnostic.message.isEmpty());
    }

    void aBeginnersHabitIsExplained()
    {
        TRIVIUM_NEED_TOOL(C);
        const auto said = [](const QStringList &changes) {
            return Words::summary(reportOn(altered(Task::Hanoi, C, changes), Task::Hanoi))
                .join(' ');
        };
        QVERIFY(said({"return;", "return；"}).contains("Line 7: “；” is a Chinese symbol."));
        QVERIFY(said({"return;", R"(puts("；"); /* ， */ x; // ：)"}).contains("undeclared"));
        QVERIFY(said({"scanf", R"(freopen("a.out", "w", stdout); scanf)"})
                    .contains("It calls freopen"));
        QVERIFY(!said({"n == 1", "n == 0 /* freopen */"}).contains("freopen"));
        QCOMPARE(habitOnLine({C, "\n#include<conio.h>"}, 2).value().what, "conio.h");
    }

    void clangServesForBothLanguages()
    {
        const QString clang = QStandardPaths::findExecutable("clang");
        if (clang.isEmpty())
            QSKIP("Clang is not installed.");
        const Options options{Toolchain::find({.compiler = clang})};
        for (const Language language : {C, Cpp})
            QCOMPARE(summaryOf(reportOn(listingFor(Task::Hanoi, language), Task::Hanoi, options)),
                     "accepted 10");
        QCOMPARE(reportOn({Cpp, "int main() {\n  x;\n}"}, Task::Hanoi, options).diagnostic.line, 2);
    }

    void aFailureBeforeAStopIsTheOneShown()
    {
        TRIVIUM_NEED_TOOL(C);
        const Report report =
            reportOn(altered(Task::ThreeDigits, C,
                             {"while", "if (n == 103) steps = 9; if (n == 120) return 1; while"}),
                     Task::ThreeDigits);
        QCOMPARE(summaryOf(report), "wrong 7 103");
        QCOMPARE(report.notRun, 639);
        QCOMPARE(report.laterStop.value().input, 120);
        QVERIFY(
            Words::failures(report).join(' ').contains("Input 103: expected 4, but it prints 13."));
    }

    void aCompilerThatCannotLinkIsNotTheStudentsFault()
    {
        if (QSysInfo::productType() == "windows")
            QSKIP("The stand-in for the compiler is a shell script.");
        const QTemporaryDir folder;
        const QString compiler = writtenFile(folder.filePath("cc"),
                                             "#!/bin/sh\n[ $1 = -dumpversion ] && echo 9 && exit\n"
                                             "echo 'ld: cannot find crt1.o' >&2; exit 1\n");
        QFile::setPermissions(compiler, QFile::ReadOwner | QFile::ExeOwner);
        const Judgement judgement = judgeSource(listingFor(Task::Hanoi, C), Task::Hanoi,
                                                {Toolchain::find({.compiler = compiler})});
        QCOMPARE(std::get<ToolFailure>(judgement).cause, "ld: cannot find crt1.o");
    }

    void aMissingOrBrokenToolIsNotTheStudentsFault()
    {
        for (const Language language : {C, Python}) {
            const Source source = listingFor(Task::Hanoi, language);
            const Judgement missing = judgeSource(source, Task::Hanoi, {Toolchain::find({}, {})});
            QVERIFY(Words::toolFailure(std::get<ToolFailure>(missing)).contains("Install"));
            const Judgement broken =
                judgeSource(source, Task::Hanoi, {Toolchain::find({"/no/python", "/no/gcc"})});
            QVERIFY(Words::toolFailure(std::get<ToolFailure>(broken)).contains("/no/"));
        }
    }
};

QTEST_GUILESS_MAIN(JudgingTest)
#include "judging_test.moc"

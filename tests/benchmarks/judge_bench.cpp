// Judging beside a plain loop that compiles and starts the same runs, and a million moves read and
// checked beside splitting the same text into lines.

#include "benchmarks/measure.h"
#include "hanoi/solution.h"
#include "judge/judging.h"
#include "judge/listings.h"
#include "support/encoding.h"
#include "support/file_writing.h"

#include <QCoreApplication>

using namespace judge;

namespace {

constexpr int rounds = 5;

QByteArray runPlainly(const QStringList &command, const QByteArray &input = {})
{
    QProcess process;
    process.start(command.first(), command.mid(1));
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished();
    return process.readAllStandardOutput();
}

/// It has no limits, no folders and no verdicts. Python is started without any launcher.
void plainLoop(const Source &source, Task task, const Toolchain &tools)
{
    const QTemporaryDir folder;
    const QString file = folder.filePath("main." + suffixOf(source.language));
    std::ignore = support::writeFile(file, toFile(source));
    QStringList command{folder.filePath("program")};
    if (source.language == Language::Python)
        command = {runPlainly({tools.python, "-c", "import sys; print(sys.executable)"}).trimmed(),
                   file};
    else
        runPlainly({tools.toolFor(source.language), file, "-o", command.first()});
    for (const int input : inputsOf(task))
        runPlainly(command, QByteArray::number(input) + '\n');
}

void benchmarkJudging(Task task, Language language)
{
    const Toolchain tools = Toolchain::find({});
    const Source source = listingFor(task, language);
    const auto judgeWith = [&](int concurrency) {
        return benchmark::milliseconds([&] {
            const Judgement judgement =
                judgeSource(source, task, {.tools = tools, .concurrency = concurrency});
            if (const auto *report = std::get_if<Report>(&judgement);
                !report || report->verdict != Verdict::Accepted)
                qFatal("The listing was not accepted");
        });
    };
    std::array<std::vector<double>, 3> times;
    for (int round = 0; round < rounds; ++round) {
        times[0].push_back(benchmark::milliseconds([&] { plainLoop(source, task, tools); }));
        times[1].push_back(judgeWith(1));
        times[2].push_back(judgeWith(Options::defaultConcurrency()));
    }
    const std::string name = std::string(taskWords[static_cast<int>(task)]) + ", "
                             + languageNames[static_cast<int>(language)];
    benchmark::report(name + ": plain loop", times[0]);
    benchmark::report(name + ": judged, one run at a time", times[1]);
    benchmark::report(name + ": judged", times[2]);
}

void benchmarkReading(const char *name, const QString &form)
{
    constexpr int discs = 20;
    const hanoi::Solution solution(discs, 3, hanoi::Peg::A, hanoi::Peg::C);
    QByteArray bytes;
    for (hanoi::MoveCount number = 1; number <= solution.length(); ++number) {
        const hanoi::Move move = solution.moveAt(number);
        bytes += form.arg(QString::number(move.disc), QString(letterOf(move.from)),
                          QString(letterOf(move.to)))
                     .toUtf8();
    }
    benchmark::measure(std::string(name) + ": decoded and split", rounds,
                       [&] { std::ignore = support::decodeText(bytes).split('\n'); });
    benchmark::measure(std::string(name) + ": decoded, read and checked", rounds, [&] {
        const Printout printout = readMoves(support::decodeText(bytes), discs);
        if (check(printout.moves, discs, hanoi::Peg::C).verdict != hanoi::Verdict::Shortest)
            qFatal("The moves were misread");
    });
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    benchmarkReading("1,048,575 short moves", "%1 %2->%3\n");
    benchmarkReading("1,048,575 sentences", "Move disk %1 from %2 to %3\n");
    benchmarkReading("1,048,575 in Chinese", "第%1个盘从%2到%3\n");
    for (const Task task : {Task::ThreeDigits, Task::Hanoi}) {
        for (const Language language : {Language::C, Language::Cpp, Language::Python})
            benchmarkJudging(task, language);
    }
}

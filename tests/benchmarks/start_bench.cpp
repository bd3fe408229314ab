// Starts Trivium's own main() and an empty QMainWindow by turns, on the display that is set, and
// compares the time to the first paint, the memory, and the processor time when idle. Linux only.

#include "benchmarks/measure.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

namespace {

struct Candidate
{
    std::string name;
    QString program;
    QStringList arguments{};
    std::vector<double> times{};
};

QByteArray about(const QProcess &process, const char *file)
{
    QFile source(QString("/proc/%1/%2").arg(process.processId()).arg(file));
    return source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
}

void start(QProcess &process, const Candidate &candidate)
{
    process.start(candidate.program, candidate.arguments);
    if (!process.waitForReadyRead())
        qFatal("%s did not paint: %s", candidate.name.c_str(),
               process.readAllStandardError().constData());
}

void end(QProcess &process)
{
    process.kill();
    process.waitForFinished();
}

void reportIdling(const Candidate &candidate)
{
    constexpr int seconds = 5;
    QProcess process;
    start(process, candidate);
    const auto nanoseconds = [&] {
        return about(process, "schedstat").split(' ').first().toDouble();
    };
    QThread::sleep(1);
    const double before = nanoseconds();
    QThread::sleep(seconds);
    const double used = nanoseconds() - before;
    const QByteArray status = about(process, "status").simplified();
    const double kibibytes = status.mid(status.indexOf("VmRSS:")).split(' ').value(1).toDouble();
    std::printf("%-32s %6.1f MB resident, %6.2f ms of processor time in %d s\n",
                candidate.name.c_str(), kibibytes * 1024 / 1e6, used / 1e6, seconds);
    end(process);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, QFile::encodeName(folder.path()));

    std::vector<Candidate> candidates{{"empty QMainWindow", EMPTY_PROGRAM}};
    for (const char *language : {"en", "zh_CN"}) {
        for (const char *tab : {"hanoi", "kaprekar", "gobang"})
            candidates.push_back({std::string(tab) + ", " + language,
                                  WATCHED_PROGRAM,
                                  {"--tab", tab, "--lang", language}});
    }
    for (int round = 0; round < 41; ++round) {
        for (Candidate &candidate : candidates) {
            QProcess process;
            candidate.times.push_back(benchmark::milliseconds([&] { start(process, candidate); }));
            end(process);
        }
    }
    for (const Candidate &candidate : candidates)
        benchmark::report("first paint, " + candidate.name, candidate.times);
    for (const Candidate &candidate : candidates)
        reportIdling(candidate);
}

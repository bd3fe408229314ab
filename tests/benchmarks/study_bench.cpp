// Opening published libraries and databases at two sizes each, beside merely reading the file.
// Each size runs in a process of its own, so that the peak of memory is its own.

#include "benchmarks/measure.h"
#include "gobang/records/collection.h"
#include "gobang/records/files.h"
#include "helpers/large_files.h"
#include "support/file_writing.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

using namespace gobang;

namespace {

void printPeakMemory()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return;
    for (const QByteArray &line : status.readAll().split('\n')) {
        if (line.startsWith("VmHWM:"))
            std::printf("  peak memory %lld MB\n",
                        line.simplified().split(' ')[1].toLongLong() / 1000);
    }
}

void measureFile(const QString &path)
{
    benchmark::measure("  read only", 5, [&] {
        if (QFile file(path); !file.open(QIODevice::ReadOnly) || file.readAll().isEmpty())
            std::puts("The file cannot be read.");
    });
    std::optional<records::Collection> games;
    benchmark::measure("  open and index", 3, [&] {
        games.reset();
        records::ReadResult result = records::readFile(path);
        if (auto *read = std::get_if<0>(&result))
            games.emplace(std::move(*read));
    });
    if (!games)
        return;
    const GameTree &tree = games->record(0).tree;
    std::vector<double> steps;
    std::vector<double> lookups;
    for (const GameTree::Node node : tree.pathTo(tree.endOfLine())) {
        Start position;
        steps.push_back(
            benchmark::milliseconds([&] { position = tree.replay(node).game.position(); }));
        lookups.push_back(benchmark::milliseconds([&] { games->find(position); }));
    }
    benchmark::report("  go to a move", steps);
    if (games->size() > 1)
        benchmark::report("  look up a position", lookups);
    printPeakMemory();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (argc > 1) {
        measureFile(QCoreApplication::arguments()[1]);
        return 0;
    }
    const QTemporaryDir folder;
    const auto run = [&](int count, const char *unit, const QByteArray &bytes) {
        std::printf("%d %s, %.1f MB\n", count, unit, static_cast<double>(bytes.size()) / 1e6);
        std::fflush(stdout);
        if (!support::writeFile(folder.filePath("file"), bytes))
            QProcess::execute(QCoreApplication::applicationFilePath(), {folder.filePath("file")});
    };
    for (const int nodes : {1'000'000, 11'000'000})
        run(nodes, "nodes", helpers::libraryWith(nodes));
    for (const int games : {16'000, 160'000})
        run(games, "games", helpers::databaseWith(games));
}

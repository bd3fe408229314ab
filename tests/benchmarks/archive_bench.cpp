// Your games with 10,000 and 50,000 games, beside listing the folder with QDir.

#include "benchmarks/measure.h"
#include "gobang/play/archive_model.h"
#include "gobang/records/files.h"
#include "gui/common/theme.h"
#include "gui/gobang/game_chooser.h"
#include "support/file_writing.h"

#include <QApplication>
#include <QLineEdit>
#include <QListView>
#include <QTemporaryDir>

#include <random>
#include <thread>

using namespace gobang;
using benchmark::measure;
using play::ArchiveModel;

namespace {

constexpr int runs = 5;
constexpr int rowsOnScreen = 24;

bool addGames(const records::Archive &archive, int first, int end)
{
    std::mt19937 random(first);
    for (int index = first; index < end; ++index) {
        Game game;
        while (game.moveCount() < 40 && !game.outcome()) {
            const Point point{static_cast<int>(random() % 15), static_cast<int>(random() % 15)};
            if (!game.check(point))
                game.play(point);
        }
        const auto record = records::Record::of(game, QString("Pupil %1").arg(index % 500), "老师");
        // Appending to a new file spares the wait for the disk after each game.
        if (support::appendToFile(
                archive.pathForKeeping(QString("20260101-120000-%1").arg(index), {}),
                write(record, records::Format::Sgf)))
            return false;
    }
    return true;
}

/// Runs the event loop until `isDone`, and returns the longest time that one turn of it took.
double runUntil(const std::function<bool()> &isDone)
{
    double longest = 0;
    while (!isDone()) {
        longest =
            std::max(longest, benchmark::milliseconds([] { QCoreApplication::processEvents(); }));
        std::this_thread::sleep_for(std::chrono::microseconds(100));
    }
    return longest;
}

double showFirstRows(const ArchiveModel &model)
{
    return runUntil([&] {
        int read = 0;
        for (int row = 0; row < rowsOnScreen; ++row)
            read += model.summary(row) ? 1 : 0;
        return read == rowsOnScreen;
    });
}

void measureListing(const records::Archive &archive)
{
    measure("QDir: all games, unsorted", runs,
            [&] { archive.folder().entryInfoList({"*.sgf"}, QDir::Files, QDir::Unsorted); });
    measure("QDir: all games, by time", 3,
            [&] { archive.folder().entryInfoList({"*.sgf"}, QDir::Files, QDir::Time); });
    measure("Archive: all games, by time", runs, [&] { archive.entries(); });
    measure("QDir: games in progress", runs,
            [&] { archive.folder().entryInfoList({"*.network.sgf"}, QDir::Files, QDir::Time); });
    measure("Archive: games in progress", runs, [&] { archive.gamesInProgress("network"); });
}

void measureModel(const records::Archive &archive)
{
    std::optional<ArchiveModel> model;
    std::vector<double> making;
    std::vector<double> turns;
    measure("model: until the first rows are read", runs, [&] {
        model.reset();
        making.push_back(benchmark::milliseconds([&] { model.emplace(archive); }));
        turns.push_back(showFirstRows(*model));
    });
    benchmark::report("model: constructor", making);

    const auto search = [&](const QString &query) {
        turns.push_back(benchmark::milliseconds([&] { model->search(query); }));
        turns.push_back(runUntil([&] { return !model->isSearching(); }));
    };
    measure("model: the first search, to its end", 1, [&] { search("pupil 7"); });
    int pupil = 10;
    measure("model: a later search, to its end", runs,
            [&] { search(QString("pupil %1").arg(++pupil)); });
    search({});
    measure("model: delete and undo", runs, [&] {
        if (model->deleteGame(0) || model->undoDeletion())
            std::puts("The game cannot be moved.");
    });
    benchmark::report("model: longest turns of the event loop", turns);
}

/// The real dialog, painted off screen.
void measureDialog(const records::Archive &archive)
{
    QWidget parent;
    parent.show();
    std::vector<double> turns;
    const auto list = [&] { return parent.findChild<QListView *>()->model(); };
    measure("dialog: until its first card is painted", runs, [&] {
        delete parent.findChild<QDialog *>();
        gui::GameChooser::ask(&parent, archive, [](const QString &) {});
        turns.push_back(runUntil([&] { return !list()->index(0, 0).data().toString().isEmpty(); }));
        QCoreApplication::processEvents();
    });
    for (const char *query : {"freestyle", "pupil 77"}) {
        measure(std::string("dialog: a search for ") + query, 1, [&] {
            parent.findChild<QLineEdit *>()->setText(query);
            turns.push_back(
                runUntil([&] { return !static_cast<ArchiveModel *>(list())->isSearching(); }));
        });
    }
    benchmark::report("dialog: longest turns of the event loop", turns);
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    gui::applyTheme();
    const QTemporaryDir folder;
    const records::Archive archive(folder.path());
    int count = 0;
    for (const int wanted : {10'000, 50'000}) {
        if (!addGames(archive, std::exchange(count, wanted), wanted))
            return 1;
        std::printf("%d games\n", count);
        measureListing(archive);
        measureModel(archive);
        measureDialog(archive);
    }
}

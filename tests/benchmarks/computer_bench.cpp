// How long it takes to stop the computer in mid-thought, beside an undo with no computer there.

#include "benchmarks/measure.h"
#include "gobang/play/computer_player.h"
#include "gobang/play/local_table.h"

#include <QCoreApplication>

using namespace gobang;

namespace {

template <typename Stop>
void measureStop(const std::string &name, bool withComputer, Stop stop)
{
    std::vector<double> times;
    for (int run = 0; run < 60; ++run) {
        play::LocalTable table;
        table.startGame({});
        std::optional<play::ComputerPlayer> computer;
        if (withComputer)
            computer.emplace(table, Seat::Second, engine::maxLevel, run);
        table.submit(Seat::First, action::PutStep{table.state().revision, Point{7, 7}});
        // From the very start of the search, when it is still setting up, to well into it.
        std::this_thread::sleep_for(std::chrono::milliseconds(withComputer ? run : 0));
        times.push_back(benchmark::milliseconds([&] { stop(table, computer); }));
    }
    benchmark::report(name, times);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const auto undo = [](play::LocalTable &table, auto &) { table.undo(Seat::First); };
    measureStop("undo, no computer", false, undo);
    measureStop("undo while it thinks", true, undo);
    measureStop("new game while it thinks", true,
                [](play::LocalTable &table, auto &) { table.startGame({}); });
    measureStop("quit while it thinks", true,
                [](play::LocalTable &, auto &computer) { computer.reset(); });
}

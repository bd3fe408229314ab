// Nodes a second for each evaluation and processor path, and with two threads beside one.

#include "benchmarks/measure.h"
#include "gobang/engine/bench.h"

using namespace engine;

int main()
{
    struct Case
    {
        std::string name;
        Engine::Options options;
        int threads = 1;
        std::vector<double> rates{};
    };
    std::vector<Case> cases{{"classical", {.evaluation = Evaluation::Classical}}};
    for (const Kernels &kernels : Kernels::available())
        cases.push_back({std::string("network, ") + kernels.name, {.kernels = &kernels}});
    cases.push_back({cases.back().name + ", two threads", {}, 2});

    // By turns, so that a busy moment does not fall on one case.
    for (int round = 0; round < 5; ++round) {
        for (Case &each : cases) {
            const Limits limits{.time = std::chrono::milliseconds(200), .threads = each.threads};
            double nodes = 0;
            const double time = benchmark::milliseconds(
                [&] { nodes = static_cast<double>(bench(each.options, limits)); });
            each.rates.push_back(nodes / time);
        }
    }
    for (Case &each : cases) {
        std::ranges::sort(each.rates);
        std::printf("%-32s median %5.0f thousand nodes a second, from %5.0f to %5.0f\n",
                    each.name.c_str(), each.rates[each.rates.size() / 2], each.rates.front(),
                    each.rates.back());
    }
}

#include "gobang/engine/analysis.h"

#include "gobang/engine/engine.h"
#include "gobang/engine/forced_win.h"

using namespace gobang;

namespace engine {
namespace {

constexpr std::size_t hashBytes = std::size_t{16} << 20;
constexpr std::array<std::uint64_t, 3> analysisNodes{10'000, 80'000, 500'000};
constexpr int candidateCount = 3;

} // namespace

void analyse(const Start &start, const std::function<void(const Analysis &, bool)> &report,
             const std::stop_token &stop)
{
    Engine engine({.hashBytes = hashBytes});
    Analysis analysis;
    for (const std::uint64_t nodes : analysisNodes) {
        if (analysis.forcedWin.empty())
            analysis.forcedWin = findForcedWin(start, nodes, stop).line;
        analysis.candidates.clear();
        std::vector<Point> taken;
        if (!analysis.forcedWin.empty()) {
            analysis.candidates.push_back({analysis.forcedWin, 1, true});
            taken.push_back(analysis.forcedWin.front());
        }
        while (std::ssize(taken) < candidateCount) {
            const Answer answer = engine.analyse(start, {.nodes = nodes}, taken, stop);
            if (!answer.move())
                break;
            analysis.candidates.push_back(
                {answer.line, winningChance(answer.score), isDecided(answer.score)});
            taken.push_back(*answer.move());
        }
        if (stop.stop_requested())
            return;
        std::ranges::stable_sort(analysis.candidates, std::greater(), &Analysis::Candidate::chance);
        report(analysis, nodes == analysisNodes.back());
    }
}

} // namespace engine

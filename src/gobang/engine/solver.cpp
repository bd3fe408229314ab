#include "gobang/engine/solver.h"

#include "gobang/engine/vct_solver.h"

#include <algorithm>

namespace engine {
namespace {

using Result = Solution::Result;
using enum VctSolver::Attacks;

/// Where there are threats to try, fours alone may not use up the time.
constexpr std::uint64_t maxVcfNodes = 1'000'000;
/// What quiet threats may still take once fours and threes have come to nothing.
constexpr std::uint64_t maxQuietThreatNodes = 500'000;
constexpr std::uint64_t nodesPerTurn = 10'000;

Solution winBy(const WinningLine &line, std::uint64_t nodes)
{
    Solution solution{Result::Win, {}, nodes};
    for (const Cell cell : line)
        solution.line.push_back(pointOf(cell));
    return solution;
}

/// The first proof can be a long way round, so a little more work goes into shorter ones.
WinningLine shortened(const gobang::Start &start, WinningLine line,
                      const std::function<bool()> &mustStop)
{
    constexpr int longestTried = 15;
    for (int length = 3; length < std::ssize(line) && length <= longestTried && !mustStop();
         length += 2) {
        for (const auto attacks : {FoursAndThrees, QuietThreatsToo}) {
            const auto solver = std::make_unique<VctSolver>(start, attacks, mustStop, length);
            solver->work(nodesPerTurn);
            if (solver->isProved())
                return std::ranges::min(line, solver->line(), {}, &WinningLine::size);
        }
    }
    return line;
}

/// Fours and threes can be exhausted, but some wins need a quiet move, so both take turns.
Solution solveVct(const gobang::Start &start, std::uint64_t nodeBudget,
                  const std::function<bool()> &mustStop)
{
    const auto narrow = std::make_unique<VctSolver>(start, FoursAndThrees, mustStop);
    const auto wide = std::make_unique<VctSolver>(start, QuietThreatsToo, mustStop);
    const auto nodes = [&] { return narrow->nodes() + wide->nodes(); };
    const auto isOpen = [&] {
        if (narrow->isDisproved())
            return wide->canContinue() && wide->nodes() < maxQuietThreatNodes;
        return narrow->canContinue() || wide->canContinue();
    };
    while (isOpen() && nodes() < nodeBudget && !mustStop()) {
        for (VctSolver *solver : {narrow.get(), wide.get()}) {
            solver->work(std::min(nodesPerTurn, nodeBudget / 2));
            if (solver->isProved())
                return winBy(shortened(start, solver->line(), mustStop), nodes());
        }
    }
    return {narrow->isDisproved() || wide->isDisproved() ? Result::NoWin : Result::Unknown,
            {},
            nodes()};
}

} // namespace

Solution solve(const SolveRequest &request, const std::stop_token &stop)
{
    const auto mustStop = [&, started = std::chrono::steady_clock::now()] {
        return stop.stop_requested()
               || (request.time && std::chrono::steady_clock::now() - started >= *request.time);
    };
    const std::uint64_t nodeBudget = request.nodes.value_or(INT64_MAX);
    Position position(request.position);
    VcfSolver vcf(position, mustStop);
    if (const auto line =
            vcf.solve(request.foursOnly ? nodeBudget : std::min(nodeBudget / 2, maxVcfNodes)))
        return winBy(*line, vcf.nodes());
    if (request.foursOnly)
        return {vcf.isExhausted() ? Result::NoWin : Result::Unknown, {}, vcf.nodes()};

    Solution solution =
        solveVct(request.position, nodeBudget - std::min(nodeBudget, vcf.nodes()), mustStop);
    solution.nodes += vcf.nodes();
    return solution;
}

} // namespace engine

#include "gobang/engine/solver.h"

#include "gobang/engine/vct_solver.h"

#include <algorithm>

namespace engine {
namespace {

using Result = Solution::Result;
using enum VctSolver::Attacks;

/// The VCF search is capped, so that it leaves time for the VCT search.
constexpr std::uint64_t maxVcfNodes = 1'000'000;
/// Once fours and threes are exhausted, the search with quiet threats ends at this many nodes.
constexpr std::uint64_t maxQuietThreatNodes = 500'000;
constexpr std::uint64_t nodesPerTurn = 10'000;

Solution winBy(const WinningLine &line, std::uint64_t nodes)
{
    Solution solution{Result::Win, {}, nodes};
    for (const Cell cell : line)
        solution.line.push_back(pointOf(cell));
    return solution;
}

/// The first proof may be needlessly long, so a little more work goes into finding a shorter one.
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

/// Two solvers take turns. The narrow one can exhaust its fours and threes, while the wide one
/// finds the wins that need a quiet move.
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

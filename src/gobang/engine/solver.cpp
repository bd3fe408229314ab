#include "gobang/engine/solver.h"

#include "gobang/engine/vct_solver.h"

#include <algorithm>
#include <span>

namespace engine {
namespace {

using Result = Solution::Result;
using enum VctSolver::Attacks;

/// The VCF search is capped, so that it leaves time for the VCT search.
constexpr std::uint64_t maxVcfNodes = 1'000'000;
/// The search of every threat is the slowest, so it lets the others try alone for this long.
constexpr std::uint64_t headStartNodes = 600'000;
/// Once fours and threes are exhausted, the search for quiet threats ends at this many nodes.
constexpr std::uint64_t maxQuietThreatNodes = 10'000'000;
constexpr std::uint64_t nodesPerTurn = 10'000;

std::vector<gobang::Point> pointsOf(const WinningLine &line)
{
    std::vector<gobang::Point> points;
    for (const Cell cell : line)
        points.push_back(pointOf(cell));
    return points;
}

/// Three solvers take turns. The narrow one can exhaust its fours and threes, the wide one soon
/// finds the usual quiet moves, and the full one leaves out no threat.
class VctSearch
{
public:
    explicit VctSearch(const VctSolver::Problem &problem, bool triesQuietThreats = true)
        : m_problem(problem),
          m_narrow(std::make_unique<VctSolver>(problem, FoursAndThrees)),
          m_wide(triesQuietThreats ? std::make_unique<VctSolver>(problem, LikelyThreats) : nullptr)
    {}

    Solution run()
    {
        while (mayGoOn()) {
            if (m_wide && !m_full && (!m_narrow->canContinue() || nodes() >= headStartNodes))
                m_full = std::make_unique<VctSolver>(m_problem, EveryThreat);
            if (std::ranges::none_of(solvers(), &VctSolver::canContinue))
                break;
            for (VctSolver *solver : solvers()) {
                solver->work(std::min(nodesPerTurn, m_problem.nodeBudget / 4));
                if (solver->isProved())
                    return {Result::Win, pointsOf(shortened(solver->line())), nodes()};
            }
        }
        return failure();
    }

private:
    std::vector<VctSolver *> solvers() const
    {
        std::vector all{m_narrow.get(), m_wide.get(), m_full.get()};
        std::erase(all, nullptr);
        return all;
    }

    std::uint64_t nodes() const
    {
        std::uint64_t sum = m_shorteningNodes;
        for (const VctSolver *solver : solvers())
            sum += solver->nodes();
        return sum;
    }

    bool mayGoOn() const
    {
        const bool onlyQuietIsLeft = m_narrow->isDisproved();
        const bool isExhausted =
            onlyQuietIsLeft
            && (nodes() >= maxQuietThreatNodes || (m_full && m_full->isDisproved()));
        return nodes() + 4 <= m_problem.nodeBudget && !m_problem.mustStop() && !isExhausted;
    }

    /// The first proof may be needlessly long, so a little more work goes into a shorter one.
    WinningLine shortened(WinningLine line)
    {
        constexpr int longestTried = 15;
        constexpr std::array kinds{FoursAndThrees, LikelyThreats};
        VctSolver::Problem problem = m_problem;
        const int shortest = problem.attacker == problem.start.toMove ? 3 : 2;
        for (problem.maxLength = shortest;
             problem.maxLength < std::ssize(line) && problem.maxLength <= longestTried;
             problem.maxLength += 2) {
            for (const auto attacks : std::span(kinds).first(m_wide ? 2 : 1)) {
                if (nodes() >= m_problem.nodeBudget || problem.mustStop())
                    return line;
                const auto solver = std::make_unique<VctSolver>(problem, attacks);
                solver->work(std::min(nodesPerTurn, m_problem.nodeBudget / 8));
                m_shorteningNodes += solver->nodes();
                if (solver->isProved())
                    return std::ranges::min(line, solver->line(), {}, &WinningLine::size);
            }
        }
        return line;
    }

    Solution failure() const
    {
        Solution solution{.nodes = nodes()};
        for (const VctSolver *solver : solvers()) {
            if (!solver->isDisproved())
                continue;
            solution.result = Result::NoWin;
            solution.exhausted = solver == m_full.get() && !solver->hasCutTestsShort()
                                     ? Solution::Exhausted::Threats
                                     : Solution::Exhausted::Threes;
            if (const Cell cell = solver->defence(); cell != noCell)
                solution.defence = pointOf(cell);
        }
        return solution;
    }

    VctSolver::Problem m_problem;
    std::uint64_t m_shorteningNodes = 0;
    std::unique_ptr<VctSolver> m_narrow;
    std::unique_ptr<VctSolver> m_wide;
    std::unique_ptr<VctSolver> m_full;
};

} // namespace

Solution solve(const SolveRequest &request, const std::stop_token &stop)
{
    const auto mustStop = [&, started = std::chrono::steady_clock::now()] {
        return stop.stop_requested()
               || (request.time && std::chrono::steady_clock::now() - started >= *request.time);
    };
    const std::uint64_t nodeBudget = request.nodes.value_or(INT64_MAX);
    Position position(request.position);
    VcfSolver vcf(position, mustStop, nodeBudget);
    if (const auto line =
            vcf.solve(request.foursOnly ? nodeBudget : std::min(nodeBudget / 2, maxVcfNodes)))
        return {Result::Win, pointsOf(*line), vcf.nodes()};
    if (request.foursOnly)
        return {vcf.isExhausted() ? Result::NoWin : Result::Unknown, {}, vcf.nodes()};

    Solution solution = VctSearch({request.position, request.position.toMove, mustStop,
                                   nodeBudget - std::min(nodeBudget, vcf.nodes())},
                                  request.triesQuietThreats)
                            .run();
    solution.nodes += vcf.nodes();
    return solution;
}

Solution solveDefence(const gobang::Start &position, std::uint64_t nodes,
                      const std::stop_token &stop)
{
    if (const Cell five = Position(position).find(position.toMove, Threat::Five); five != noCell) {
        return {.result = Result::NoWin,
                .exhausted = Solution::Exhausted::Threats,
                .defence = pointOf(five)};
    }
    const auto mustStop = [&stop] { return stop.stop_requested(); };
    return VctSearch({position, opposite(position.toMove), mustStop, nodes}).run();
}

} // namespace engine

#include "gobang/engine/analysis.h"

#include "gobang/engine/engine.h"
#include "gobang/engine/forced_win.h"

using namespace gobang;

namespace engine {
namespace {

using Verdict = Analysis::Candidate::Verdict;

constexpr std::uint64_t fewestSolverNodes = 10'000;
constexpr std::uint64_t mostSolverNodes = 3'000'000;
/// The table still holds the proof, so each move of its line is found again quickly.
constexpr std::uint64_t nodesPerMoveOfLine = 30'000;

/// A quicker win is better, and so is a slower loss.
auto meritOf(const Analysis::Candidate &candidate)
{
    const auto length = static_cast<double>(candidate.line.size());
    return std::pair(candidate.verdict, candidate.verdict == Verdict::Open   ? candidate.chance
                                        : candidate.verdict == Verdict::Wins ? -length
                                                                             : length);
}

} // namespace

Analyser::Analyser(const Start &start) : m_start(start) {}

Analyser::~Analyser() = default;

void Analyser::run(int threads, const std::function<void(const Analysis &)> &report,
                   const std::stop_token &stop)
{
    // The table is large, so it is made on the thread that searches.
    if (!m_engine)
        m_engine = std::make_unique<Engine>();
    // An earlier run may have been stopped before its last report arrived.
    if (m_analysis.depth > 0)
        report(m_analysis);
    while (!m_analysis.isComplete) {
        solve(stop);
        Analysis deeper = searchNextDepth(threads, stop);
        if (stop.stop_requested())
            return;
        m_analysis = std::move(deeper);
        report(m_analysis);
    }
}

/// The solver sees long wins sooner than the search does. It gets a share of the search's nodes.
void Analyser::solve(const std::stop_token &stop)
{
    const std::uint64_t nodes = std::clamp(m_nodes / 4, fewestSolverNodes, mostSolverNodes);
    if (!m_forcedWin.empty() || nodes < 3 * m_solverNodes)
        return;
    m_forcedWin = findForcedWin(m_start, nodes, stop).line;
    if (!stop.stop_requested())
        m_solverNodes = nodes;
}

Analysis Analyser::searchNextDepth(int threads, const std::stop_token &stop)
{
    Analysis next{.depth = m_analysis.depth + 1};
    std::vector<Point> taken;
    if (!m_forcedWin.empty()) {
        next.candidates.push_back({m_forcedWin, 1, Verdict::Wins});
        taken.push_back(m_forcedWin.front());
    }
    const std::uint64_t nodesBefore = m_nodes;
    std::chrono::duration<double> time{};
    while (std::ssize(taken) < candidateCount && !stop.stop_requested()) {
        const auto started = std::chrono::steady_clock::now();
        const Answer answer =
            m_engine->analyse(m_start, {.depth = next.depth, .threads = threads}, taken, stop);
        time += std::chrono::steady_clock::now() - started;
        m_nodes += answer.nodes;
        if (!answer.move())
            break;
        taken.push_back(*answer.move());
        next.candidates.push_back(candidateFor(answer, stop));
    }
    std::ranges::stable_sort(next.candidates, std::greater(), meritOf);
    if (time.count() > 0)
        next.nodesPerSecond =
            static_cast<std::uint64_t>(static_cast<double>(m_nodes - nodesBefore) / time.count());
    next.isComplete =
        next.depth >= Limits().depth
        || std::ranges::count(next.candidates, Verdict::Open, &Candidate::verdict) == 0;
    return next;
}

Analyser::Candidate Analyser::candidateFor(const Answer &answer, const std::stop_token &stop)
{
    if (!isDecided(answer.score))
        return {answer.line, winningChance(answer.score)};
    for (const auto &[score, known] : m_decided) {
        if (score == answer.score && known.line.front() == answer.move())
            return known;
    }
    Candidate played = toTheFive({answer.line, winningChance(answer.score),
                                  isWin(answer.score) ? Verdict::Wins : Verdict::Loses},
                                 stop);
    if (!stop.stop_requested())
        m_decided.emplace_back(answer.score, played);
    return played;
}

/// The search's line stops where the rest is routine. A verdict counts only once it is played out.
Analyser::Candidate Analyser::toTheFive(const Candidate &found, const std::stop_token &stop)
{
    Candidate played = found;
    Game game(m_start);
    for (const Point point : found.line)
        game.play(point);
    while (!game.outcome() && !stop.stop_requested()) {
        const Move move =
            m_engine->chooseMove(game.position(), {.nodes = nodesPerMoveOfLine}, stop).move();
        if (!move)
            break;
        game.play(move);
        played.line.push_back(*move);
    }
    const Colour winner =
        found.verdict == Verdict::Wins ? m_start.toMove : opposite(m_start.toMove);
    return game.outcome() && game.outcome()->winner == winner ? played
                                                              : Candidate{found.line, found.chance};
}

} // namespace engine

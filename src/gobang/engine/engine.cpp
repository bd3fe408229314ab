#include "gobang/engine/engine.h"

#include "gobang/engine/search.h"
#include "gobang/engine/tactics.h"

#include <thread>

namespace engine {

namespace {

/// Completes the principal variation from the transposition table, because a search that is stopped
/// in mid-iteration may know only its first move.
void extendFromTable(const gobang::Start &start, const HashTable &table, Answer &answer)
{
    Position position(start);
    for (const gobang::Point point : answer.line)
        position.play(cellOf(point));
    while (std::ssize(answer.line) < answer.depth && !isDecided(answer.score)
           && position.count(position.toMove(), Threat::Five) == 0) {
        const CellSet moves = candidateMoves(position);
        const auto entry = table.probe(position.hash());
        Cell cell = entry ? entry->move : noCell;
        if (moves.size() == 1)
            cell = *moves.begin();
        if (cell == noCell || !moves.contains(cell))
            return;
        answer.line.push_back(pointOf(cell));
        position.play(cell);
    }
}

Answer answerOf(const Search::Result &result, std::uint64_t nodes)
{
    Answer answer{{}, result.score, result.depth, nodes};
    for (const Cell cell : std::span(result.line.cells).first(result.line.length))
        answer.line.push_back(pointOf(cell));
    return answer;
}

} // namespace

Answer Engine::chooseMove(const gobang::Start &start, const Limits &limits,
                          const std::stop_token &stop, const Progress &progress)
{
    Position position(start);
    if (const QuickWin win = findQuickWin(position))
        return {{pointOf(win.move)}, winIn(win.plies)};
    const CellSet moves = candidateMoves(position);
    if (moves.isEmpty())
        return {};
    if (moves.size() == 1 || position.count(position.opponent(), Threat::Five) > 1)
        return {{pointOf(*moves.begin())}};
    return search(start, moves, limits, stop, progress);
}

Answer Engine::analyse(const gobang::Start &start, const Limits &limits,
                       std::span<const gobang::Point> others, const std::stop_token &stop)
{
    Position position(start);
    CellSet moves = candidateMoves(position);
    for (const gobang::Point point : others)
        moves.erase(cellOf(point));
    if (moves.isEmpty())
        return {};
    if (position.count(position.toMove(), Threat::Five) > 0)
        return {{pointOf(*moves.begin())}, winIn(1)};
    Answer answer = search(start, moves, limits, stop);
    extendFromTable(start, m_table, answer);
    return answer;
}

Answer Engine::search(const gobang::Start &start, const CellSet &moves, const Limits &limits,
                      const std::stop_token &stop, const Progress &progress)
{
    const auto started = std::chrono::steady_clock::now();
    const auto makeSearch = [&](const Limits &its, const std::stop_token &itsStop) {
        return std::make_unique<Search>(
            start, Search::Context{*m_options.weights, m_options.evaluation, *m_options.kernels,
                                   m_options.tuning, m_table, its, started, itsStop});
    };
    m_table.startSearch();

    // Lazy SMP: helper threads search the same position, and help only by filling the shared
    // transposition table.
    Limits share = limits;
    if (limits.nodes)
        share.nodes = *limits.nodes / limits.threads;
    std::atomic<std::uint64_t> helpersNodes = 0;
    std::vector<std::jthread> helpers;
    for (int count = 1; count < limits.threads; ++count) {
        helpers.emplace_back([&](const std::stop_token &done) {
            Limits helperLimits = share;
            helperLimits.softTime.reset();
            const auto helper = makeSearch(helperLimits, done);
            helper->run(moves);
            helpersNodes += helper->nodes();
        });
    }
    const auto main = makeSearch(share, stop);
    const Search::Result result = main->run(moves, [&](const Search::Result &soFar) {
        if (progress)
            progress(answerOf(soFar, main->nodes()));
    });
    std::ranges::for_each(helpers, &std::jthread::request_stop);
    helpers.clear();

    return answerOf(result, main->nodes() + helpersNodes);
}

} // namespace engine

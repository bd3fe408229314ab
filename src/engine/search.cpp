#include "engine/search.h"

#include <random>

namespace engine {
namespace {

constexpr int winScore = 30'000;
constexpr int infinity = winScore + 1;
constexpr int maxEvaluation = 20'000;

/// How far behind a side may look, for each ply left, and still catch up.
constexpr int marginPerPly = 90;

/// A sooner win scores more, so the winner hurries and the loser resists.
int winAt(int ply)
{
    return winScore - ply;
}

bool isDecided(int score)
{
    return std::abs(score) > maxEvaluation;
}

/// Moves a decided score's point of reference by `plies`, between the root and a position.
int shifted(int score, int plies)
{
    if (!isDecided(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

} // namespace

Search::Search(const gobang::Start &start, const Limits &limits, std::stop_token stop)
    : m_position(start), m_limits(limits), m_stop(std::move(stop)), m_table(limits.hashBytes)
{}

Answer Search::run(std::uint32_t seed)
{
    const Candidates moves = rootCandidates(seed);
    if (moves.empty())
        return {};

    Answer answer;
    for (m_rootDepth = 1; moves.size() > 1 && m_rootDepth <= m_limits.depth; ++m_rootDepth) {
        const Best best = searchMoves(moves, m_rootDepth, 0, {-infinity, infinity});
        if (best.move == noCell)
            break;
        // Even an unfinished round has tried the last favourite first, so its choice is no worse.
        const auto chosen = std::ranges::find(moves, best.move, &Candidate::cell);
        std::rotate(moves.begin(), chosen, chosen + 1);
        answer.score = best.score;
        answer.depth = m_rootDepth;
        if (m_stopped || isDecided(best.score))
            break;
    }
    answer.move = Position::pointOf(moves.front().cell);
    answer.nodes = m_nodes;
    return answer;
}

/// The allowed empty cells that `wanted` accepts, best first.
template <typename Filter>
Search::Candidates Search::collect(int ply, Filter wanted)
{
    const Colour us = m_position.toMove();
    std::size_t count = 0;
    for (const Cell cell : m_position.cells()) {
        const Prospect ours = m_position.prospect(us, cell);
        const Prospect theirs = m_position.prospect(opposite(us), cell);
        if (wanted(ours, theirs) && m_position.isEmpty(cell) && m_position.isAllowed(us, cell))
            m_lists[ply][count++] = {cell, 3 * ours.score + 2 * theirs.score};
    }
    const Candidates list(m_lists[ply].data(), count);
    // Ties go by cell, so that every standard library sorts alike.
    std::ranges::sort(list, [](Candidate a, Candidate b) {
        return a.priority != b.priority ? a.priority > b.priority : a.cell < b.cell;
    });
    return list;
}

Search::Candidates Search::candidates(int ply, Cell favourite)
{
    // An open three is stopped only on a point where it would grow into a four.
    const Candidates list =
        facesUnstoppableThreat()
            ? collect(ply,
                      [](Prospect ours, Prospect theirs) {
                          return ours.threat >= Threat::Four || theirs.threat >= Threat::Four;
                      })
            : collect(
                ply, [](Prospect ours, Prospect theirs) { return ours.score + theirs.score >= 3; });
    if (const auto found = std::ranges::find(list, favourite, &Candidate::cell);
        found != list.end())
        std::rotate(list.begin(), found, found + 1);
    return list;
}

Search::Candidates Search::rootCandidates(std::uint32_t seed)
{
    const Colour us = m_position.toMove();
    const auto only = [this](Cell cell) {
        m_lists[0][0] = {cell, 0};
        return Candidates(m_lists[0].data(), 1);
    };
    if (const Cell five = m_position.find(us, Threat::Five))
        return only(five);
    const Candidates blocks =
        collect(0, [](Prospect, Prospect theirs) { return theirs.threat == Threat::Five; });
    if (!blocks.empty())
        return blocks.first(1);
    if (const Cell four = m_position.find(us, Threat::Unstoppable))
        return only(four);
    if (const gobang::Board &board = m_position.board(); board.stoneCount() == 0)
        return only(Position::cellOf({board.size() / 2, board.size() / 2}));

    Candidates list = candidates(0, noCell);
    if (list.empty())
        list = collect(0, [](Prospect, Prospect) { return true; });
    std::mt19937 random(seed);
    for (Candidate &candidate : list)
        candidate.priority += static_cast<int>(random() % 4);
    std::ranges::stable_sort(list, std::greater{}, &Candidate::priority);
    return list;
}

int Search::search(int depth, int ply, Window window)
{
    ++m_nodes;
    if (mustStop() || ply >= maxPly)
        return 0;
    if (const auto score = decidedScore(ply))
        return *score;

    // The one reply to a four costs no depth.
    const Colour us = m_position.toMove();
    if (const Cell block = m_position.find(opposite(us), Threat::Five))
        return m_position.isAllowed(us, block) ? searchAfter(block, depth, ply, window)
                                               : -winAt(ply + 2);
    if (depth <= 0)
        return searchFours(m_rootDepth - 1, ply, window);

    using Bound = HashTable::Bound;
    const HashTable::Entry *known = m_table.find(m_position.hash());
    if (known && known->depth >= depth) {
        const int score = shifted(known->score, -ply);
        if ((known->bound != Bound::Upper && score >= window.beta)
            || (known->bound != Bound::Lower && score <= window.alpha))
            return score;
    }
    if (!facesUnstoppableThreat() && !isDecided(window.beta)
        && m_position.evaluate() - marginPerPly * depth >= window.beta)
        return window.beta;

    const Candidates moves = candidates(ply, known ? known->move : noCell);
    if (moves.empty())
        return facesUnstoppableThreat() ? -winAt(ply + 4) : 0;
    const Best best = searchMoves(moves, depth, ply, window);
    if (m_stopped)
        return 0;

    Bound bound = best.score > window.alpha ? Bound::Exact : Bound::Upper;
    if (best.score >= window.beta)
        bound = Bound::Lower;
    m_table.store({m_position.hash(), static_cast<std::int16_t>(shifted(best.score, ply)),
                   best.move, static_cast<std::int8_t>(depth), bound});
    return best.score;
}

/// Principal-variation search: later moves only have to be shown worse than the first, and the
/// latest are searched less deeply, or not at all.
Search::Best Search::searchMoves(Candidates moves, int depth, int ply, Window window)
{
    Best best{-infinity, noCell};
    int tried = 0;
    for (const Candidate move : moves) {
        if (ply > 0 && tried > 5 + 2 * depth && best.score > -maxEvaluation)
            break;
        const int score = tried == 0 ? searchAfter(move.cell, depth - 1, ply, window)
                                     : searchLateMove(move.cell, tried, depth, ply, window);
        if (m_stopped)
            break;
        ++tried;
        if (score > best.score)
            best = {score, move.cell};
        window.alpha = std::max(window.alpha, score);
        if (window.alpha >= window.beta)
            break;
    }
    return best;
}

int Search::searchLateMove(Cell cell, int rank, int depth, int ply, Window window)
{
    const int reduction = depth >= 3 ? std::min(rank / 3, depth / 2) : 0;
    const int probe =
        searchAfter(cell, depth - 1 - reduction, ply, {window.alpha, window.alpha + 1});
    if (probe <= window.alpha || (reduction == 0 && probe >= window.beta))
        return probe;
    return searchAfter(cell, depth - 1, ply, window);
}

/// Evaluates a leaf, unless up to `budget` fours in a row win it. No four may be on the board.
int Search::searchFours(int budget, int ply, Window window)
{
    const Colour us = m_position.toMove();
    const int evaluation = std::clamp(m_position.evaluate(), -maxEvaluation, maxEvaluation);
    const int fours = m_position.count(us, Threat::Four) + m_position.count(us, Threat::FourThree);
    if (evaluation >= window.beta || budget <= 0 || fours == 0 || ply + 2 >= maxPly)
        return evaluation;

    // A four that crosses no other shape seldom leads on to another.
    const auto promising = [](Prospect ours, Prospect) {
        return ours.threat >= Threat::Four && ours.score >= 30;
    };
    for (const Candidate four : collect(ply, promising)) {
        ++m_nodes;
        m_position.play(four.cell);
        int score = winAt(ply + 3);
        const Cell block = m_position.find(us, Threat::Five);
        if (m_position.isAllowed(opposite(us), block)) {
            m_position.play(block);
            score = decidedScore(ply + 2).value_or(evaluation);
            if (score == evaluation && m_position.count(opposite(us), Threat::Five) == 0)
                score = searchFours(budget - 1, ply + 2, {maxEvaluation, infinity});
            m_position.takeBack(block);
        }
        m_position.takeBack(four.cell);
        if (score > maxEvaluation)
            return score;
        if (mustStop())
            break;
    }
    return evaluation;
}

int Search::searchAfter(Cell cell, int depth, int ply, Window window)
{
    m_position.play(cell);
    const int score = -search(depth, ply + 1, window.flipped());
    m_position.takeBack(cell);
    return score;
}

/// The score, where counting the threats settles it with no search.
std::optional<int> Search::decidedScore(int ply) const
{
    const Colour us = m_position.toMove();
    if (m_position.count(us, Threat::Five) > 0)
        return winAt(ply + 1);
    const int theirFives = m_position.count(opposite(us), Threat::Five);
    if (theirFives >= 2)
        return -winAt(ply + 2);
    if (theirFives == 0 && m_position.find(us, Threat::Unstoppable))
        return winAt(ply + 3);
    if (m_position.board().isFull())
        return 0;
    return std::nullopt;
}

bool Search::facesUnstoppableThreat() const
{
    return m_position.find(opposite(m_position.toMove()), Threat::Unstoppable) != noCell;
}

bool Search::mustStop()
{
    // The first round is tiny, and finishing it is what keeps a hurried move sensible.
    if (m_stopped || m_rootDepth == 1)
        return m_stopped;
    constexpr std::uint64_t nodesPerClockReading = 64;
    m_stopped = m_stop.stop_requested() || (m_limits.nodes && m_nodes >= *m_limits.nodes)
                || (m_limits.time && m_nodes % nodesPerClockReading == 0
                    && std::chrono::steady_clock::now() - m_started >= *m_limits.time);
    return m_stopped;
}

} // namespace engine

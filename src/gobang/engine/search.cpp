#include "gobang/engine/search.h"

#include "gobang/engine/tactics.h"

namespace engine {
namespace {

using Bound = HashTable::Bound;
using Entry = HashTable::Entry;

/// The hash table keeps depths in these steps.
constexpr int depthStep = onePly / 4;
constexpr int singularDepth = 6 * onePly;
constexpr int leafFours = 12;
constexpr int maxHistory = 4096;

/// Sixteen times the natural logarithm.
int logOf(int number)
{
    static const auto table = [] {
        std::array<std::uint8_t, 64> logs{};
        for (std::size_t index = 1; index < logs.size(); ++index)
            logs[index] = static_cast<std::uint8_t>(16 * std::log(index));
        return logs;
    }();
    return table[std::min(number, 63)];
}

/// Counts a win's plies from that many plies further on.
Score shifted(Score score, int plies)
{
    if (!isDecided(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

} // namespace

Search::Search(const gobang::Start &start, Setting setting)
    : m_evaluator(start.board.size(), setting.weights, setting.evaluation, setting.kernels),
      m_position(start),
      m_setting(std::move(setting)),
      m_tuning(m_setting.tuning)
{}

Search::Result Search::run(const CellSet &moves)
{
    m_rootMoves = moves;
    m_result = {.score = estimate()};
    const std::span ranked = rank(moves, noCell);
    m_result.line = {
        {static_cast<std::int16_t>(std::ranges::max(ranked, {}, &RankedMove::prior).cell)}, 1};
    checkLimits();

    int steadyDepths = 0;
    int decidedDepths = 0;
    for (int depth = 1; depth <= m_setting.limits.depth && !m_stopped; ++depth) {
        const Cell favourite = m_result.line.cells[0];
        const Score score = searchAround(m_result.score, depth * onePly);
        if (m_stopped)
            break;
        m_result.score = score;
        m_result.depth = depth;
        steadyDepths = m_result.line.cells[0] == favourite ? steadyDepths + 1 : 0;
        // A few more depths find a shorter win, or a longer defence.
        decidedDepths = isDecided(score) ? decidedDepths + 1 : 0;
        if (decidedDepths > std::min(winIn(0) - std::abs(score), 12)
            || hasThoughtEnough(steadyDepths))
            break;
    }
    return m_result;
}

Score Search::searchAround(Score guess, int depth)
{
    int margin = m_tuning.aspiration + std::abs(guess) / 8;
    Window window{-infiniteScore, infiniteScore};
    if (depth > 3 * onePly && !isDecided(guess))
        window = {guess - margin, guess + margin};
    for (;; margin *= 2) {
        frame().isThreatened = m_position.count(m_position.waiting(), Threat::OpenFour) > 0;
        const Entry previous{.move = m_result.line.cells[0]};
        const Score score = searchMoves({depth, window}, m_rootMoves, previous);
        if (m_stopped || (score > window.alpha && score < window.beta))
            return score;
        if (score <= window.alpha)
            window.alpha =
                isLoss(score) ? -infiniteScore : std::max(score - margin, -infiniteScore);
        else
            window.beta = isWin(score) ? infiniteScore : std::min(score + margin, infiniteScore);
    }
}

bool Search::hasThoughtEnough(int steadyDepths) const
{
    // The next depth takes about as long as all before it.
    const auto usual = m_setting.limits.usualTime;
    return usual
           && std::chrono::steady_clock::now() - m_setting.started
                  > *usual * (12 - 2 * std::min(steadyDepths, 4)) / 8;
}

Score Search::search(int depth, Window window, bool expectsCut)
{
    Frame &here = frame();
    here.line.length = 0;
    here.hasImpression = false;
    if (const auto score = settle(depth, window, expectsCut))
        return *score;

    const std::optional known = recall();
    if (known && !window.isOpen() && known->decides(window.beta)
        && (known->depth >= depth / depthStep
            || (isWin(known->score) && known->score >= window.beta)
            || (isLoss(known->score) && known->score < window.beta)))
        return known->score;
    here.estimate = known ? known->estimate : estimate();
    if (depth <= 0 || m_ply >= maxPly - 2 * leafFours - 2)
        return searchLeaf(window, known);

    const std::optional defences = findDefences(m_position);
    here.isThreatened = defences.has_value();
    here.expectsCut = expectsCut;
    if (const auto score = cutOff(depth, window, known))
        return *score;
    if (depth >= 4 * onePly && (!known || known->move == noCell))
        depth -= m_tuning.unknownReduction;
    return searchMoves({depth, window}, defences ? *defences : m_position.nearCells(), known);
}

/// The score of a position that leaves no choice, or needs no search.
std::optional<Score> Search::settle(int depth, Window window, bool expectsCut)
{
    if (const QuickWin win = findQuickWin(m_position)) {
        m_frames[m_ply + 1].line.length = 0;
        extendLine(win.move);
        return winIn(m_ply + win.plies);
    }
    if (m_position.count(m_position.waiting(), Threat::Five) > 0) {
        if (cannotBlock(m_position))
            return -winIn(m_ply + 2);
        if (m_ply >= maxPly - 2)
            return 0;
        const Cell block = m_position.find(m_position.waiting(), Threat::Five);
        play(block);
        const Score score = -search(depth, window.flipped(), !window.isOpen() && !expectsCut);
        takeBack();
        extendLine(block);
        return score;
    }
    if (m_position.emptyCells().isEmpty())
        return 0;
    // Nothing here can beat a shorter win that is already known.
    if (window.alpha >= winIn(m_ply + 3))
        return window.alpha;
    if (window.beta <= -winIn(m_ply + 4))
        return window.beta;
    return std::nullopt;
}

Score Search::searchLeaf(Window window, std::optional<Entry> known)
{
    Score score = frame().estimate;
    if (score < window.beta && m_ply < maxPly - 2 * leafFours - 2)
        score = winByFours(leafFours, noCell).value_or(score);
    if (!known || isWin(score)) {
        remember(score, score >= window.beta || isWin(score) ? Bound::Lower : Bound::Exact, 0,
                 noCell);
    }
    return score;
}

/// Gives up on a position that is far outside the window.
std::optional<Score> Search::cutOff(int depth, Window window, std::optional<Entry> known)
{
    if (window.isOpen() || isDecided(window.beta))
        return std::nullopt;
    const Score estimate = frame().estimate;
    const Score outlook = known && known->decides(estimate) ? known->score : estimate;
    if (isDecided(outlook))
        return std::nullopt;

    const bool isAhead =
        outlook - m_tuning.aheadMargin - m_tuning.aheadMarginPerPly * depth / onePly >= window.beta;
    if (isAhead) {
        if (!known)
            remember(estimate, Bound::Lower, 0, noCell);
        return (outlook + window.beta) / 2;
    }
    if (outlook + m_tuning.behindMargin + m_tuning.behindMarginPerPly * depth / onePly
        <= window.alpha) {
        const Score score = searchLeaf(window, known);
        return isWin(score) ? score : outlook;
    }
    return std::nullopt;
}

Score Search::searchMoves(Node node, const CellSet &cells, std::optional<Entry> known)
{
    const Score alpha = node.window.alpha;
    const Cell excluded = frame().excluded;
    m_frames[m_ply + 2].killer = noCell;

    // The move that was best before often spares the ranking of the others.
    bool isDone = false;
    const Cell favourite = known ? known->move : noCell;
    if (favourite != noCell && cells.contains(favourite) && excluded == noCell)
        isDone = tryMove(node, favourite, 0, extensionOf(node, cells, *known));

    const std::span moves = isDone ? std::span<RankedMove>() : rank(cells, favourite);
    std::size_t next = 0;
    for (; !isDone && next < moves.size(); ++next) {
        std::swap(moves[next],
                  *std::ranges::max_element(moves.subspan(next), {}, &RankedMove::prior));
        const int gap = std::max(frame().bestPrior - moves[next].prior, 0);
        if (isHopeless(node, gap))
            break;
        isDone = tryMove(node, moves[next].cell, reductionOf(node, moves[next].cell, gap));
    }

    if (m_stopped || excluded != noCell)
        return std::max(node.best, -winIn(0));
    if (node.tried == 0)
        return frame().isThreatened ? -winIn(m_ply + 4) : 0;
    Bound bound = node.best > alpha ? Bound::Exact : Bound::Upper;
    if (node.best >= node.window.beta) {
        bound = Bound::Lower;
        reward(node, moves.first(next > 0 ? next - 1 : 0));
    }
    // The root may have been given only some of its moves.
    if (m_ply > 0)
        remember(node.best, bound, node.depth, node.bestMove);
    return node.best;
}

/// A move that is much better than all others is searched deeper.
int Search::extensionOf(const Node &node, const CellSet &cells, const Entry &known)
{
    if (m_ply == 0 || node.depth < singularDepth || known.bound < Bound::Lower
        || isDecided(known.score) || known.depth * depthStep < node.depth - 3 * onePly)
        return 0;
    const Score bar = known.score - m_tuning.singularMargin * node.depth / onePly;
    frame().excluded = known.move;
    const Score others = searchMoves({node.depth / 2, {bar - 1, bar}}, cells, known);
    frame().excluded = noCell;
    return others < bar ? m_tuning.singularExtension : 0;
}

/// Leaves out the favourite, which has been tried.
std::span<RankedMove> Search::rank(const CellSet &cells, Cell favourite)
{
    Frame &here = frame();
    if (!here.hasImpression)
        estimate();
    const std::span moves = m_evaluator.rank(m_position, here.impression, cells, here.moves);
    here.bestPrior = INT16_MIN;
    std::size_t count = 0;
    for (RankedMove move : moves) {
        move.prior += history(move.cell) * m_tuning.historyWeight / maxHistory
                      + (move.cell == here.killer ? m_tuning.killerBonus : 0);
        here.bestPrior = std::max(here.bestPrior, move.prior);
        moves[count] = move;
        count += move.cell != favourite ? 1 : 0;
    }
    return moves.first(count);
}

bool Search::isHopeless(const Node &node, int gap) const
{
    // A loss is only true if every move has been tried.
    if (isLoss(node.best))
        return false;
    return gap > m_tuning.gapLimit + m_tuning.gapLimitPerPly * node.depth / onePly
           || 16 * node.tried > m_tuning.moveLimit + m_tuning.moveLimitPerPly * node.depth / onePly;
}

int Search::reductionOf(const Node &node, Cell cell, int gap) const
{
    if (node.tried == 0)
        return 0;
    int reduction =
        m_tuning.gapReduction * gap / Weights::priorScale
        + m_tuning.rankReduction * logOf(node.depth / onePly + 1) * logOf(node.tried + 1) / 256;
    if (node.window.isOpen())
        reduction -= m_tuning.mainLineRelief;
    else if (frame().expectsCut)
        reduction += m_tuning.cutReduction;
    if (frame().isThreatened)
        reduction -= m_tuning.defenceRelief;
    else if (m_position.threat(m_position.toMove(), cell) != Threat::None)
        reduction -= m_tuning.threatRelief;
    return std::max(reduction, 0);
}

/// Returns whether the node is finished.
bool Search::tryMove(Node &node, Cell cell, int reduction, int extension)
{
    if (!m_position.isAllowed(m_position.toMove(), cell))
        return false;
    const bool isFour = m_position.fours(m_position.toMove()).contains(cell);
    const std::array costs{std::array{onePly, m_tuning.fourCost},
                           std::array{m_tuning.defenceCost, m_tuning.delayingFourCost}};
    const int cost = costs[frame().isThreatened][isFour];
    // Never deeper than the node itself, or a line of singular moves would not end.
    const int depth = node.depth - std::max(cost - extension, onePly / 8);
    const Window probe{-node.window.alpha - 1, -node.window.alpha};
    const bool expectsCut = !frame().expectsCut;

    play(cell);
    Score score = infiniteScore;
    if (reduction > 0 && depth > 0)
        score = -search(depth - reduction, probe, true);
    if (score > node.window.alpha && (node.tried > 0 || !node.window.isOpen()))
        score = -search(depth, probe, expectsCut);
    if (score > node.window.alpha && node.window.isOpen())
        score = -search(depth, node.window.flipped(), false);
    takeBack();
    if (m_stopped)
        return true;

    ++node.tried;
    node.best = std::max(node.best, score);
    if (score <= node.window.alpha)
        return false;
    node.bestMove = cell;
    extendLine(cell);
    if (m_ply == 0)
        m_result = {frame().line, score, m_result.depth};
    if (score >= node.window.beta)
        return true;
    node.window.alpha = score;
    return false;
}

void Search::reward(const Node &node, std::span<const RankedMove> failures)
{
    const int amount = std::min(node.depth * 3, maxHistory / 3);
    const auto adjust = [&](Cell cell, int change) {
        std::int16_t &value = history(cell);
        value = static_cast<std::int16_t>(value + change - value * amount / maxHistory);
    };
    frame().killer = node.bestMove;
    adjust(node.bestMove, amount);
    for (const RankedMove &move : failures)
        adjust(move.cell, -amount);
}

/// A narrow search: only fours that bring something more, each in line with the last.
std::optional<Score> Search::winByFours(int budget, Cell last)
{
    const Colour attacker = m_position.toMove();
    CellSet cells = m_position.fours(attacker);
    if (m_position.count(m_position.waiting(), Threat::Five) > 0) {
        const Cell block = m_position.find(m_position.waiting(), Threat::Five);
        const bool goesOn =
            m_position.count(m_position.waiting(), Threat::Five) == 1 && cells.contains(block);
        return goesOn ? winByFour(budget, block) : std::nullopt;
    }
    if (last != noCell)
        cells &= m_position.star(last);
    // Against Black under Renju, a plain four may have no allowed block.
    const Threat least =
        m_position.hasFouls(m_position.waiting()) ? Threat::Four : Threat::FourAndMore;
    for (const Cell cell : cells) {
        if (m_position.threat(attacker, cell) < least)
            continue;
        if (const auto score = winByFour(budget, cell))
            return score;
    }
    return std::nullopt;
}

std::optional<Score> Search::winByFour(int budget, Cell cell)
{
    const Colour attacker = m_position.toMove();
    if (budget == 0 || m_stopped || !m_position.isAllowed(attacker, cell))
        return std::nullopt;
    const bool mayGoOn = m_position.threat(attacker, cell) >= Threat::FourAndMore;
    std::optional<Score> score;
    play(cell);
    if (cannotBlock(m_position)) {
        score = winIn(m_ply + 2);
    } else if (mayGoOn) {
        play(m_position.find(attacker, Threat::Five));
        const QuickWin win = findQuickWin(m_position);
        score = win ? winIn(m_ply + win.plies) : winByFours(budget - 1, cell);
        takeBack();
    }
    takeBack();
    return score;
}

Score Search::estimate()
{
    frame().hasImpression = true;
    Score score = m_evaluator.evaluate(m_position, frame().impression);
    if (const int noise = m_setting.limits.noise; noise > 0) {
        const std::uint64_t mixed =
            (m_position.hash() ^ m_setting.limits.seed) * 0x9e3779b97f4a7c15;
        score += static_cast<int>((mixed >> 32) * (2 * noise + 1) >> 32) - noise;
    }
    return score;
}

std::optional<Entry> Search::recall() const
{
    std::optional known = m_setting.table.find(m_position.hash());
    if (known)
        known->score = static_cast<std::int16_t>(shifted(known->score, -m_ply));
    return known;
}

void Search::remember(Score score, Bound bound, int depth, Cell move)
{
    Entry entry{static_cast<std::int16_t>(shifted(score, m_ply)),
                static_cast<std::int16_t>(frame().estimate), static_cast<std::int16_t>(move),
                static_cast<std::uint8_t>(std::min(depth / depthStep, 255))};
    entry.bound = bound;
    m_setting.table.store(m_position.hash(), entry);
}

void Search::play(Cell cell)
{
    m_setting.table.prefetch(m_position.hashAfter(cell));
    m_position.play(cell);
    ++m_ply;
    if (++m_nodes >= m_nextCheck)
        checkLimits();
}

void Search::takeBack()
{
    m_position.takeBack();
    --m_ply;
}

/// Makes this ply's line the move and the next ply's line.
void Search::extendLine(Cell cell)
{
    Line &line = frame().line;
    const Line &rest = m_frames[m_ply + 1].line;
    line.cells[0] = static_cast<std::int16_t>(cell);
    std::copy_n(rest.cells.begin(), rest.length, line.cells.begin() + 1);
    line.length = rest.length + 1;
}

void Search::checkLimits()
{
    const Limits &limits = m_setting.limits;
    m_nextCheck = std::min(m_nodes + 128, limits.nodes.value_or(UINT64_MAX));
    m_stopped =
        m_setting.stop.stop_requested() || (limits.nodes && m_nodes >= *limits.nodes)
        || (limits.time && std::chrono::steady_clock::now() - m_setting.started >= *limits.time);
}

} // namespace engine

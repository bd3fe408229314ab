#include "gobang/engine/search.h"

#include "gobang/engine/tactics.h"

namespace engine {
namespace {

using Bound = HashTable::Bound;
using Entry = HashTable::Entry;

/// The transposition table stores depths in this unit, so that they fit a byte.
constexpr int depthStep = onePly / 4;
/// A node that gives up scores no lower. Below it, a loss has to be shown move by move.
constexpr Score hopeless = -1500;
/// A reduced move that beats alpha by this much is searched again more deeply.
constexpr Score clearLead = 60;
constexpr int maxVcfFours = 12;
constexpr int maxHistory = 4096;

/// Returns sixteen times the natural logarithm.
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

/// Moves a win or a loss that many plies further away. The search counts plies from the root, but
/// the transposition table counts from the position, which may recur at another ply.
Score addWinDistance(Score score, int plies)
{
    if (!isDecided(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

/// Each prior is packed with its index, so that the search for the best needs no branch.
void bringBestToFront(std::span<RankedMove> moves)
{
    constexpr int lastIndex = 511;
    static_assert(cellCount <= lastIndex);
    int best = INT32_MIN;
    for (int index = 0; index < std::ssize(moves); ++index)
        best = std::max(best, moves[index].prior * (lastIndex + 1) + lastIndex - index);
    std::swap(moves.front(), moves[~best & lastIndex]);
}

} // namespace

Search::Search(const gobang::Start &start, Context context)
    : m_evaluator(start.board.size(), context.weights, context.evaluation, context.kernels),
      m_position(start),
      m_context(std::move(context)),
      m_tuning(m_context.tuning)
{
    for (auto &ofSide : m_countermoves)
        ofSide.fill(noCell);
}

Search::Result Search::run(const CellSet &moves,
                           const std::function<void(const Result &)> &afterDepth)
{
    m_rootMoves = moves;
    m_result = {.score = evaluate()};
    frame().staticEval = frame().eval = m_result.score;
    const std::span ranked = rank(moves, noCell);
    m_result.line = {
        {static_cast<std::int16_t>(std::ranges::max(ranked, {}, &RankedMove::prior).cell)}, 1};
    checkLimits();

    int stableDepths = 0;
    int decidedDepths = 0;
    for (int depth = 1; depth <= m_context.limits.depth && !m_stopped; ++depth) {
        const Cell previousBest = m_result.line.cells[0];
        const Score score = aspirationSearch(m_result.score, depth * onePly);
        if (m_stopped)
            break;
        m_result.score = score;
        m_result.depth = depth;
        if (afterDepth)
            afterDepth(m_result);
        stableDepths = m_result.line.cells[0] == previousBest ? stableDepths + 1 : 0;
        // After a win or a loss is found, a few more iterations may find a shorter win or a longer
        // defence.
        decidedDepths = isDecided(score) ? decidedDepths + 1 : 0;
        if (decidedDepths > std::min(winIn(0) - std::abs(score), 12)
            || isPastSoftTime(stableDepths))
            break;
    }
    return m_result;
}

/// Aspiration windows: a narrow window around the last iteration's score prunes more, and is
/// widened whenever the score falls outside it.
Score Search::aspirationSearch(Score guess, int depth)
{
    int margin = m_tuning.aspirationMargin + std::abs(guess) / 8;
    Window window{-infiniteScore, infiniteScore};
    if (depth > 3 * onePly && !isDecided(guess))
        window = {guess - margin, guess + margin};
    for (;; margin *= 2) {
        frame().isThreatened = m_position.count(m_position.opponent(), Threat::OpenFour) > 0;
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

bool Search::isPastSoftTime(int stableDepths) const
{
    // The next iteration takes about as long as all before it, so it is started less readily the
    // longer the best move has been stable.
    const auto usual = m_context.limits.softTime;
    return usual
           && std::chrono::steady_clock::now() - m_context.started
                  > *usual * (12 - 2 * std::min(stableDepths, 4)) / 8;
}

Score Search::search(int depth, Window window, bool isCutNode)
{
    Frame &here = frame();
    here.line.length = 0;
    here.hasActivations = false;
    if (const auto score = resolveForced(depth, window, isCutNode))
        return *score;

    const std::optional entry = probe();
    // Transposition cutoff: a stored bound that is deep enough, or a win or a loss, saves the
    // search.
    if (entry && !window.isPv() && entry->decides(window.beta)
        && (entry->depth >= depth / depthStep
            || (isWin(entry->score) && entry->score >= window.beta)
            || (isLoss(entry->score) && entry->score < window.beta)))
        return entry->score;
    here.staticEval = entry ? entry->staticEval : evaluate();
    here.eval =
        here.staticEval + m_corrections.correction(correctionKeys(), m_tuning.correctionWeight);
    if (depth <= 0 || m_ply >= maxPly - 2 * maxVcfFours - 2)
        return quiescenceSearch(window, entry);

    const std::optional defences = findDefences(m_position);
    here.isThreatened = defences.has_value();
    here.isCutNode = isCutNode;
    if (const auto score = tryFutilityAndRazoring(depth, window, entry))
        return *score;
    // Internal iterative reduction: without a hash move the ordering is poor, so a full-depth
    // search would cost too much.
    if (depth >= 4 * onePly && (!entry || entry->move == noCell))
        depth -= m_tuning.noHashMoveReduction;
    return searchMoves({depth, window}, defences ? *defences : m_position.nearCells(), entry);
}

/// Scores a position that needs no choice of move, or returns nullopt. The forced block of a four
/// costs no depth, like a check extension in chess, so that fours cannot hide what follows.
std::optional<Score> Search::resolveForced(int depth, Window window, bool isCutNode)
{
    if (const QuickWin win = findQuickWin(m_position)) {
        m_frames[m_ply + 1].line.length = 0;
        updatePv(win.move);
        return winIn(m_ply + win.plies);
    }
    if (m_position.count(m_position.opponent(), Threat::Five) > 0) {
        if (cannotBlock(m_position))
            return -winIn(m_ply + 2);
        if (m_ply >= maxPly - 2)
            return 0;
        const Cell block = m_position.find(m_position.opponent(), Threat::Five);
        play(block);
        const Score score = -search(depth, window.negated(), !window.isPv() && !isCutNode);
        takeBack();
        updatePv(block);
        return score;
    }
    if (m_position.emptyCells().isEmpty())
        return 0;
    // Mate distance pruning: nothing here can beat a shorter win that is already known.
    if (window.alpha >= winIn(m_ply + 3))
        return window.alpha;
    if (window.beta <= -winIn(m_ply + 4))
        return window.beta;
    return std::nullopt;
}

/// Quiescence search: the static evaluation stands unless the side to move has a VCF, which the
/// evaluation could miss.
Score Search::quiescenceSearch(Window window, std::optional<Entry> entry)
{
    Score score = frame().eval;
    if (score < window.beta && m_ply < maxPly - 2 * maxVcfFours - 2)
        score = searchVcf(maxVcfFours, noCell).value_or(score);
    if (!entry || isWin(score)) {
        store(score, score >= window.beta || isWin(score) ? Bound::Lower : Bound::Exact, 0, noCell);
    }
    return score;
}

/// Returns a score if the evaluation is so far outside a null window that the moves need no search.
std::optional<Score> Search::tryFutilityAndRazoring(int depth, Window window,
                                                    std::optional<Entry> entry)
{
    if (window.isPv() || isDecided(window.beta))
        return std::nullopt;
    const Score eval = entry && entry->decides(frame().eval) ? entry->score : frame().eval;
    if (isDecided(eval))
        return std::nullopt;

    // Reverse futility pruning: this far above beta, a search would almost surely fail high.
    const int margin = m_tuning.futilityMargin + m_tuning.futilityMarginPerPly * depth / onePly
                       + (frame().isThreatened ? m_tuning.futilityMarginUnderThreat : 0);
    if (eval - margin >= window.beta) {
        if (!entry)
            store(frame().eval, Bound::Lower, 0, noCell);
        return (eval + window.beta) / 2;
    }
    // Razoring: this far below alpha only a VCF is likely to help, so quiescence is enough.
    if (eval + m_tuning.razoringMargin + m_tuning.razoringMarginPerPly * depth / onePly
        <= window.alpha) {
        const Score score = quiescenceSearch(window, entry);
        return isWin(score) ? score : eval;
    }
    return std::nullopt;
}

Score Search::searchMoves(Node node, const CellSet &cells, std::optional<Entry> entry)
{
    const Score alpha = node.window.alpha;
    const Cell excluded = frame().excluded;
    m_frames[m_ply + 2].killer = noCell;
    // Under a threat there are few moves, so all can be tried.
    node.mayGiveUp =
        m_tuning.givingUpPenalty > 0 && m_ply > 0 && alpha >= hopeless && !frame().isThreatened;

    // The hash move goes first, because its cutoff often saves ranking the others.
    bool isDone = false;
    const Cell hashMove = entry ? entry->move : noCell;
    if (hashMove != noCell && cells.contains(hashMove) && excluded == noCell)
        isDone = tryMove(node, hashMove, 0, singularExtension(node, cells, *entry));

    const std::span moves = isDone ? std::span<RankedMove>() : rank(cells, hashMove);
    std::size_t next = 0;
    for (; !isDone && next < moves.size(); ++next) {
        bringBestToFront(moves.subspan(next));
        const int gap = std::max(frame().bestPrior - moves[next].prior, 0);
        if (prunesLateMove(node, gap))
            break;
        isDone = tryMove(node, moves[next].cell, lateMoveReduction(node, moves[next].cell, gap));
    }

    // Moves were left untried, so this is no loss that can be counted in plies.
    if (!isDone && next < moves.size() && isLoss(node.best))
        node.best = std::max(hopeless, std::min(alpha, frame().eval) - m_tuning.givingUpPenalty);
    if (m_stopped || excluded != noCell)
        return std::max(node.best, -winIn(0));
    return conclude(node, alpha, moves.first(next > 0 ? next - 1 : 0));
}

/// Learns from a node whose moves have been searched, and returns its score.
Score Search::conclude(const Node &node, Score firstAlpha, std::span<const RankedMove> failures)
{
    if (node.tried == 0)
        return frame().isThreatened ? -winIn(m_ply + 4) : 0;
    Bound bound = node.best > firstAlpha ? Bound::Exact : Bound::Upper;
    if (node.best >= node.window.beta) {
        bound = Bound::Lower;
        updateMoveOrder(node, failures);
    }
    // A bound shows an error only if the evaluation lies beyond it.
    if (!isDecided(node.best) && bound != (node.best > frame().eval ? Bound::Upper : Bound::Lower))
        m_corrections.learn(correctionKeys(), node.best - frame().staticEval, node.depth);
    // The root is not stored, because it may have been given only some of its moves.
    if (m_ply > 0)
        store(node.best, bound, node.depth, node.bestMove);
    return node.best;
}

/// Singular extension: if all other moves fall well short of the hash move in a shallower search,
/// the result hangs on that move, so it is searched deeper. Returns the extra depth.
int Search::singularExtension(const Node &node, const CellSet &cells, const Entry &entry)
{
    if (m_ply == 0 || node.depth < m_tuning.singularDepth || entry.bound < Bound::Lower
        || isDecided(entry.score) || entry.depth * depthStep < node.depth - 3 * onePly)
        return 0;
    const Score singularBeta = entry.score - m_tuning.singularMargin * node.depth / onePly;
    frame().excluded = entry.move;
    const Score others =
        searchMoves({node.depth / 2, {singularBeta - 1, singularBeta}}, cells, entry);
    frame().excluded = noCell;
    return others < singularBeta ? m_tuning.singularExtension : 0;
}

/// Scores the moves for ordering, by prior, history, killer and countermove. It leaves out the hash
/// move, which has been tried already.
std::span<RankedMove> Search::rank(const CellSet &cells, Cell hashMove)
{
    Frame &here = frame();
    if (!here.hasActivations)
        evaluate();
    const std::span moves = m_evaluator.rank(m_position, here.activations, cells, here.moves);
    const Cell counter = countermove();
    here.bestPrior = INT16_MIN;
    std::size_t count = 0;
    for (RankedMove move : moves) {
        move.prior += history(move.cell) * m_tuning.historyWeight / maxHistory
                      + (move.cell == here.killer ? m_tuning.killerBonus : 0)
                      + (move.cell == counter ? m_tuning.countermoveBonus : 0);
        here.bestPrior = std::max(here.bestPrior, move.prior);
        moves[count] = move;
        count += move.cell != hashMove ? 1 : 0;
    }
    return moves.first(count);
}

/// Late move pruning, by move count and by the gap in priors: a move ranked this low is rarely the
/// best, so it and the rest are skipped.
bool Search::prunesLateMove(const Node &node, int gap) const
{
    // Where the opponent has a win, every move but a few loses, and trying them all is costly.
    const bool isLosing = isLoss(node.best);
    if (node.tried == 0 || (isLosing && !node.mayGiveUp))
        return false;
    const int gapLimit = m_tuning.gapLimit + m_tuning.gapLimitPerPly * node.depth / onePly
                         + (node.window.isPv() ? m_tuning.gapLimitOnPv : 0)
                         + (isLosing ? m_tuning.losingGap : 0);
    const int countLimit = m_tuning.moveCountLimit
                           + m_tuning.moveCountLimitPerPly * node.depth / onePly
                           + (isLosing ? m_tuning.losingMoveCount : 0);
    return gap > gapLimit || 16 * node.tried > countLimit;
}

/// Late move reductions (LMR): a move is searched less deeply the less likely it is to be the best.
int Search::lateMoveReduction(const Node &node, Cell cell, int gap) const
{
    if (node.tried == 0)
        return 0;
    const Score deficit = std::clamp(node.window.alpha - frame().eval, -200, 400);
    int reduction =
        m_tuning.baseReduction + m_tuning.deficitReduction * deficit / 64
        + m_tuning.gapReduction * gap / Weights::priorScale
        + m_tuning.rankReduction * logOf(node.depth / onePly + 1) * logOf(node.tried + 1) / 256;
    if (m_position.fours(m_position.toMove()).contains(cell))
        reduction += m_tuning.fourReduction;
    if (node.window.isPv())
        reduction -= m_tuning.pvNodeRelief;
    else if (frame().isCutNode)
        reduction += m_tuning.cutNodeReduction;
    if (frame().isThreatened)
        reduction -= m_tuning.defenceRelief;
    else if (m_position.threat(m_position.toMove(), cell) != Threat::None)
        reduction -= m_tuning.threatRelief;
    return std::max(reduction, 0);
}

int Search::costOf(Cell cell) const
{
    const Threat threat = m_position.threat(m_position.toMove(), cell);
    if (frame().isThreatened)
        return threat >= Threat::Four ? m_tuning.delayingFourCost : m_tuning.defenceCost;
    if (threat >= Threat::Four)
        return m_tuning.fourCost;
    return threat == Threat::None ? onePly : m_tuning.threeCost;
}

/// Searches one move, and returns true after a beta cutoff or a stop.
bool Search::tryMove(Node &node, Cell cell, int reduction, int extension)
{
    if (!m_position.isAllowed(m_position.toMove(), cell))
        return false;
    // Every move costs some depth, or a line of singular extensions would never end.
    int depth = node.depth - std::max(costOf(cell) - extension, onePly / 8);
    const Window nullWindow{-node.window.alpha - 1, -node.window.alpha};
    const bool isCutNode = !frame().isCutNode;

    play(cell);
    Score score = infiniteScore;
    // PVS: a null window shows cheaply that a move is no better than alpha. Only a move that beats
    // alpha is searched again, at full depth and then with the full window.
    if (reduction > 0 && depth > 0) {
        score = -search(depth - reduction, nullWindow, true);
        depth += score > node.window.alpha + clearLead ? m_tuning.researchDepth
                                                       : -m_tuning.researchDepth;
    }
    if (score > node.window.alpha && (node.tried > 0 || !node.window.isPv()))
        score = -search(depth, nullWindow, isCutNode);
    if (score > node.window.alpha && node.window.isPv())
        score = -search(depth, node.window.negated(), false);
    takeBack();
    if (m_stopped)
        return true;

    ++node.tried;
    node.best = std::max(node.best, score);
    if (score <= node.window.alpha)
        return false;
    node.bestMove = cell;
    updatePv(cell);
    if (m_ply == 0)
        m_result = {frame().line, score, m_result.depth};
    if (score >= node.window.beta)
        return true;
    node.window.alpha = score;
    return false;
}

/// Killer, countermove and history heuristics: a move that caused a cutoff is likely to cause
/// others, so it is ranked higher from now on, and the moves that failed before it lower.
void Search::updateMoveOrder(const Node &node, std::span<const RankedMove> failures)
{
    const int amount = std::min(node.depth * 3, maxHistory / 3);
    const auto adjust = [&](Cell cell, int change) {
        std::int16_t &value = history(cell);
        value = static_cast<std::int16_t>(value + change - value * amount / maxHistory);
    };
    frame().killer = countermove() = node.bestMove;
    adjust(node.bestMove, amount);
    for (const RankedMove &move : failures)
        adjust(move.cell, -amount);
}

/// Looks for a VCF cheaply, at the price of missing some: it tries only fours that make a further
/// shape, each in line with the last.
std::optional<Score> Search::searchVcf(int budget, Cell last)
{
    const Colour attacker = m_position.toMove();
    CellSet cells = m_position.fours(attacker);
    if (m_position.count(m_position.opponent(), Threat::Five) > 0) {
        const Cell block = m_position.find(m_position.opponent(), Threat::Five);
        const bool goesOn =
            m_position.count(m_position.opponent(), Threat::Five) == 1 && cells.contains(block);
        return goesOn ? tryVcfMove(budget, block) : std::nullopt;
    }
    if (last != noCell)
        cells &= m_position.lineNeighbours(last);
    // Against Black under Renju, a plain four may have no allowed block.
    const Threat least =
        m_position.hasFouls(m_position.opponent()) ? Threat::Four : Threat::FourAndMore;
    for (const Cell cell : cells) {
        if (m_position.threat(attacker, cell) < least)
            continue;
        if (const auto score = tryVcfMove(budget, cell))
            return score;
    }
    return std::nullopt;
}

std::optional<Score> Search::tryVcfMove(int budget, Cell cell)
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
        score = win ? winIn(m_ply + win.plies) : searchVcf(budget - 1, cell);
        takeBack();
    }
    takeBack();
    return score;
}

Score Search::evaluate()
{
    frame().hasActivations = true;
    Score score = m_evaluator.evaluate(m_position, frame().activations);
    if (const int noise = m_context.limits.noise; noise > 0) {
        const std::uint64_t mixed =
            (m_position.hash() ^ m_context.limits.seed) * 0x9e3779b97f4a7c15;
        score += static_cast<int>((mixed >> 32) * (2 * noise + 1) >> 32) - noise;
    }
    return score;
}

std::optional<Entry> Search::probe() const
{
    std::optional entry = m_context.table.probe(m_position.hash());
    if (entry)
        entry->score = static_cast<std::int16_t>(addWinDistance(entry->score, -m_ply));
    return entry;
}

void Search::store(Score score, Bound bound, int depth, Cell move)
{
    Entry entry{static_cast<std::int16_t>(addWinDistance(score, m_ply)),
                static_cast<std::int16_t>(frame().staticEval), static_cast<std::int16_t>(move),
                static_cast<std::uint8_t>(std::min(depth / depthStep, 255))};
    entry.bound = bound;
    m_context.table.store(m_position.hash(), entry);
}

void Search::play(Cell cell)
{
    m_context.table.prefetch(m_position.hashAfter(cell));
    m_position.play(cell);
    const Frame &parent = m_frames[m_ply++];
    frame().ownStones = parent.otherStones;
    frame().otherStones =
        parent.ownStones + static_cast<std::uint32_t>((cell + 1) * (cell + 977)) * 0x9e3779b1U;
    if (++m_nodes >= m_nextCheck)
        checkLimits();
}

void Search::takeBack()
{
    m_position.takeBack();
    --m_ply;
}

/// Sets this ply's principal variation to `cell` followed by the next ply's.
void Search::updatePv(Cell cell)
{
    Line &line = frame().line;
    const Line &rest = m_frames[m_ply + 1].line;
    line.cells[0] = static_cast<std::int16_t>(cell);
    std::copy_n(rest.cells.begin(), rest.length, line.cells.begin() + 1);
    line.length = rest.length + 1;
}

void Search::checkLimits()
{
    const Limits &limits = m_context.limits;
    m_nextCheck = std::min(m_nodes + 128, limits.nodes.value_or(UINT64_MAX));
    m_stopped =
        m_context.stop.stop_requested() || (limits.nodes && m_nodes >= *limits.nodes)
        || (limits.time && std::chrono::steady_clock::now() - m_context.started >= *limits.time);
}

} // namespace engine

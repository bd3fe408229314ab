#include "gobang/engine/vct_solver.h"

#include "gobang/engine/tactics.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace engine {
namespace {

/// The VCF search at each node is this small. A longer VCF is still found, one attack at a time.
constexpr std::uint64_t vcfNodesPerExpansion = 14;
/// A threat is missed unless its whole VCF is found at once, so the full search spends more on it.
constexpr std::uint64_t vcfNodesPerFullTest = 200;
constexpr std::size_t usualBytes = std::size_t{40} << 20;
/// The full search keeps an edge for every free point.
constexpr std::size_t fullBytes = std::size_t{320} << 20;

} // namespace

VctSolver::Numbers VctSolver::Edge::numbers() const
{
    return node ? Numbers{node->proof, node->disproof} : Numbers{firstProof, 1};
}

VctSolver::VctSolver(const Problem &problem, Attacks attacks)
    : m_evaluator(problem.start.board.size(), Weights::builtIn()),
      m_position(problem.start),
      m_attacker(problem.attacker),
      m_attacks(attacks),
      m_maxStones(problem.start.board.stoneCount() + problem.maxLength),
      m_mustStop(problem.mustStop),
      // The VCF searches ignore `mustStop`: they are short, and line() needs them after the time is
      // up.
      m_vcf(
          m_position, [] { return false; }, problem.nodeBudget)
{}

void VctSolver::work(std::uint64_t nodeBudget)
{
    m_nodeLimit = nodes() + nodeBudget;
    visit(m_root, {infinite, infinite});
}

bool VctSolver::canContinue() const
{
    const std::size_t maxBytes = m_attacks == Attacks::EveryThreat ? fullBytes : usualBytes;
    return !isProved() && !isDisproved()
           && m_nodes.size() * 2 * sizeof(Node) + m_edgeCount * sizeof(Edge) < maxBytes;
}

void VctSolver::visit(Node &node, Numbers limits)
{
    if (!node.isExpanded)
        expand(node);
    // The side to move needs only one good move, so it minimises its own number and sums the other.
    const auto own = isAttackersTurn() ? &Numbers::proof : &Numbers::disproof;
    const auto other = isAttackersTurn() ? &Numbers::disproof : &Numbers::proof;
    for (update(node); node.proof < limits.proof && node.disproof < limits.disproof; update(node)) {
        if (nodes() >= m_nodeLimit || !canContinue())
            return;
        Edge *best = &node.edges.front();
        Number second = infinite;
        for (Edge &edge : std::span(node.edges).subspan(1)) {
            second = std::min(second, std::max(edge.numbers().*own, best->numbers().*own));
            best = edge.numbers().*own < best->numbers().*own ? &edge : best;
        }
        // The 1 + epsilon trick: a threshold a quarter above the second best keeps the search from
        // switching back and forth.
        Numbers its;
        its.*own = std::min(limits.*own, second + second / 4 + 1);
        its.*other = std::min(limits.*other - node.*other + best->numbers().*other, infinite);
        follow(*best, its);
    }
    if (node.disproof == 0 && &node != &m_root)
        m_edgeCount -= std::exchange(node.edges, {}).capacity();
}

void VctSolver::follow(Edge &edge, Numbers limits)
{
    m_position.play(edge.cell);
    if (!edge.node)
        edge.node = &m_nodes[m_position.hash()];
    const bool isNew = !edge.node->isExpanded;
    const std::uint64_t expansions = m_expansions;
    visit(*edge.node, limits);
    if (isNew && edge.node->disproof == 0 && m_expansions == expansions + 1) {
        m_nodes.erase(m_position.hash());
        edge.node = &m_refuted;
    }
    m_position.takeBack();
}

void VctSolver::update(Node &node) const
{
    if (node.proof == 0 || node.disproof == 0)
        return;
    const auto own = isAttackersTurn() ? &Numbers::proof : &Numbers::disproof;
    const auto other = isAttackersTurn() ? &Numbers::disproof : &Numbers::proof;
    Number least = infinite;
    Number sum = 0;
    for (const Edge &edge : node.edges) {
        least = std::min(least, edge.numbers().*own);
        sum = std::min(sum + edge.numbers().*other, infinite - 1);
    }
    node.*own = least;
    node.*other = least == 0 ? infinite : sum;
    if (const Edge *next = node.proof == 0 ? nextOnLine(node) : nullptr)
        node.length = lengthAfter(node, *next) + 1;
}

void VctSolver::expand(Node &node)
{
    node.isExpanded = true;
    if (++m_expansions % 64 == 0 && m_mustStop())
        m_nodeLimit = 0;
    const auto decide = [&](bool attackerWins, std::size_t length = 0) {
        node.proof = attackerWins ? 0 : infinite;
        node.disproof = attackerWins ? infinite : 0;
        node.length = static_cast<int>(length);
    };

    const int room = m_maxStones - static_cast<int>(m_position.stones().size());
    if (const auto fours =
            isAttackersTurn() ? vcfWithin(room, vcfNodesPerExpansion) : std::nullopt) {
        decide(true, fours->size());
    } else if (cannotBlock(m_position)) {
        decide(!isAttackersTurn());
    } else if (const Cell block = m_position.find(m_position.opponent(), Threat::Five);
               block != noCell) {
        node.edges = {{.cell = block}};
    } else if (isAttackersTurn()) {
        if (room >= 3)
            addAttacks(node);
    } else {
        const auto threat = threatWithin(room - 1);
        if (!threat)
            return decide(false);
        node.length = static_cast<int>(threat->size()) + 1;
        for (const Cell cell : m_vcf.defencesTo(*threat))
            node.edges.push_back({.cell = cell});
    }
    m_edgeCount += node.edges.capacity();
}

std::optional<WinningLine> VctSolver::vcfWithin(int length, std::uint64_t nodeBudget)
{
    const auto line = m_vcf.solve(nodeBudget);
    return line && std::ssize(*line) <= length ? line : std::nullopt;
}

/// Returns the VCF that the attacker would have if the defender passed.
std::optional<WinningLine> VctSolver::threatWithin(int length)
{
    m_position.pass();
    auto threat = vcfWithin(length, m_attacks == Attacks::EveryThreat ? vcfNodesPerFullTest
                                                                      : vcfNodesPerExpansion);
    m_position.pass();
    m_hasCutTestsShort = m_hasCutTestsShort || (!threat && !m_vcf.isExhausted());
    return threat;
}

void VctSolver::addAttacks(Node &node)
{
    const CellSet cells = attackingCells();
    if (cells.isEmpty())
        return;
    Activations activations;
    std::array<RankedMove, cellCount> storage;
    const Score score = m_evaluator.evaluate(m_position, activations);
    const std::span moves = m_evaluator.rank(m_position, activations, cells, storage);
    const int bestPrior = std::ranges::max(moves, {}, &RankedMove::prior).prior;
    const int doubt = std::max(4 * scoreScale - score, 0) / 50;

    node.edges.reserve(moves.size());
    for (const RankedMove &move : moves) {
        const int cost = doubt + (bestPrior - move.prior) / 14;
        node.edges.push_back({nullptr, move.cell, static_cast<Number>(1 + cost * cost / 8)});
    }
}

CellSet VctSolver::attackingCells()
{
    const auto isPromising = [&](Cell cell) {
        if (m_attacks == Attacks::EveryThreat
            || m_position.threat(m_attacker, cell) != Threat::None)
            return true;
        for (int direction = 0; direction < 4; ++direction) {
            if (m_position.shape(m_attacker, cell, direction) >= Shape::Two)
                return m_attacks == Attacks::LikelyThreats;
        }
        return false;
    };
    CellSet cells;
    for (const Cell cell : findDefences(m_position).value_or(m_position.emptyCells())) {
        cells.toggleIf(isPromising(cell) && m_position.isAllowed(m_attacker, cell), cell);
    }
    return cells;
}

bool VctSolver::isCounterFour(const Node &node, const Edge &edge) const
{
    return !isAttackersTurn() && node.edges.size() > 1
           && m_position.fours(m_position.toMove()).contains(edge.cell);
}

/// A counter-four and its block are not counted, so one that only delays gains nothing.
int VctSolver::lengthAfter(const Node &node, const Edge &edge) const
{
    return edge.node->length - (isCounterFour(node, edge) ? 2 : 0);
}

/// Picks the attacker's shortest win, or the defender's longest defence.
const VctSolver::Edge *VctSolver::nextOnLine(const Node &node) const
{
    const auto meritOf = [&](const Edge &edge) {
        if (edge.numbers().proof != 0)
            return -2 * cellCount;
        return isAttackersTurn() ? -lengthAfter(node, edge) : lengthAfter(node, edge);
    };
    // Among equals, the cell that matters most to the attacker looks most like a person's choice.
    const auto rankOf = [&](const Edge &edge) {
        return std::tuple(meritOf(edge), !isCounterFour(node, edge),
                          m_position.threat(m_attacker, edge.cell));
    };
    return node.edges.empty() ? nullptr : &*std::ranges::max_element(node.edges, {}, rankOf);
}

WinningLine VctSolver::line()
{
    WinningLine cells;
    const auto play = [&](Cell cell) {
        cells.push_back(cell);
        m_position.play(cell);
    };
    for (const Edge *edge = nextOnLine(m_root); edge; edge = nextOnLine(*edge->node))
        play(edge->cell);
    if (!isAttackersTurn() && !cannotBlock(m_position))
        play(losingDefence());
    const WinningLine rest = isAttackersTurn() ? *m_vcf.solve(UINT32_MAX) : WinningLine();
    for (std::size_t count = cells.size(); count > 0; --count)
        m_position.takeBack();
    cells.insert(cells.end(), rest.begin(), rest.end());
    return cells;
}

Cell VctSolver::defence() const
{
    const auto edge = std::ranges::find(m_root.edges, Number{0},
                                        [](const Edge &each) { return each.numbers().disproof; });
    return isAttackersTurn() || edge == m_root.edges.end() ? noCell : edge->cell;
}

/// When every move loses, picks one that at least looks like a defence, to show in the line.
Cell VctSolver::losingDefence()
{
    const CellSet cells = candidateMoves(m_position);
    const CellSet blocks = cells & m_position.fours(m_attacker);
    return *(blocks.isEmpty() ? cells : blocks).begin();
}

} // namespace engine

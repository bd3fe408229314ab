#include "gobang/engine/vcf_solver.h"

#include "gobang/engine/tactics.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace engine {
namespace {

constexpr int unlimitedFours = cellCount;
constexpr std::uint64_t largestCache = 1 << 17;
/// Iterative deepening may spend this many nodes on a short line before any line will do.
constexpr std::uint64_t maxDeepeningNodes = 50'000;

} // namespace

VcfSolver::VcfSolver(Position &position, std::function<bool()> mustStop, std::uint64_t mostNodes)
    : m_position(position),
      m_mustStop(std::move(mustStop)),
      m_failures(std::bit_ceil(std::min(mostNodes, largestCache)))
{}

std::optional<WinningLine> VcfSolver::solve(std::uint64_t nodeBudget)
{
    if (const Cell five = m_position.find(m_position.toMove(), Threat::Five); five != noCell)
        return WinningLine{five};
    const std::uint64_t first = m_nodes;
    for (int fours = 1;; fours += 1 + fours / 4) {
        const bool isLastTry = m_nodes - first >= std::min(nodeBudget / 2, maxDeepeningNodes);
        m_nodeLimit =
            first + (isLastTry ? nodeBudget : std::min(nodeBudget / 2, maxDeepeningNodes));
        m_wasCutShort = false;
        m_line.clear();
        if (attack(isLastTry ? unlimitedFours : fours, noCell))
            return WinningLine(m_line.rbegin(), m_line.rend());
        if (!m_wasCutShort || isLastTry || (m_nodes > first + 256 && m_mustStop()))
            return std::nullopt;
    }
}

bool VcfSolver::attack(int fours, Cell last)
{
    if (m_position.fours(m_position.toMove()).isEmpty())
        return false;
    Failure &failure = m_failures[m_position.hash() & (m_failures.size() - 1)];
    const bool isKnown = failure.hash == m_position.hash() && failure.fours >= fours;
    if (isKnown || fours == 0) {
        m_wasCutShort = m_wasCutShort || !isKnown || failure.fours != unlimitedFours;
        return false;
    }

    const bool wasCutShortBefore = std::exchange(m_wasCutShort, false);
    if (tryFours(fours, last))
        return true;
    if (m_nodes < m_nodeLimit)
        failure = {m_position.hash(), m_wasCutShort ? fours : unlimitedFours};
    m_wasCutShort = m_wasCutShort || wasCutShortBefore;
    return false;
}

bool VcfSolver::tryFours(int fours, Cell last)
{
    const Colour attacker = m_position.toMove();
    const CellSet cells = m_position.fours(attacker);
    if (const Cell block = m_position.find(m_position.opponent(), Threat::Five); block != noCell) {
        return m_position.count(m_position.opponent(), Threat::Five) == 1 && cells.contains(block)
               && tryFour(fours, block);
    }
    if (const Cell cell = findOpenFour(m_position, attacker); cell != noCell)
        return tryFour(fours, cell);

    // Fours in line with the last one, and fours that make a further threat, are likeliest to win,
    // so they go first.
    const auto priorityOf = [&](Cell cell) {
        return (last != noCell && m_position.lineNeighbours(last).contains(cell) ? 0 : 2)
               + (m_position.threat(attacker, cell) > Threat::Four ? 0 : 1);
    };
    for (int priority = 0; priority < 4; ++priority) {
        for (const Cell cell : cells) {
            if (priorityOf(cell) == priority && tryFour(fours, cell))
                return true;
        }
    }
    return false;
}

bool VcfSolver::tryFour(int fours, Cell cell)
{
    const Colour attacker = m_position.toMove();
    if (m_nodes >= m_nodeLimit) {
        m_wasCutShort = true;
        return false;
    }
    if (++m_nodes % 1024 == 0 && m_mustStop())
        m_nodeLimit = m_nodes;
    if (!m_position.isAllowed(attacker, cell))
        return false;

    m_position.play(cell);
    bool wins = cannotBlock(m_position);
    if (!wins) {
        const Cell block = m_position.find(attacker, Threat::Five);
        m_position.play(block);
        wins = attack(fours == unlimitedFours ? fours : fours - 1, cell);
        m_position.takeBack();
        if (wins)
            m_line.push_back(block);
    }
    m_position.takeBack();
    if (wins)
        m_line.push_back(cell);
    return wins;
}

CellSet VcfSolver::defencesTo(const WinningLine &line)
{
    m_position.pass();
    const CellSet zone = zoneOf(line);
    m_position.pass();

    CellSet defences;
    for (const Cell cell :
         (zone | m_position.fours(m_position.toMove())) & m_position.emptyCells()) {
        if (!m_position.isAllowed(m_position.toMove(), cell))
            continue;
        ++m_nodes;
        m_position.play(cell);
        defences.toggleIf(!stillWins(line), cell);
        m_position.takeBack();
    }
    return defences;
}

bool VcfSolver::stillWins(std::span<const Cell> line)
{
    const Colour attacker = m_position.toMove();
    const Cell cell = line.front();
    if (!m_position.fours(attacker).contains(cell) || !m_position.isAllowed(attacker, cell))
        return false;

    m_position.play(cell);
    bool wins = false;
    if (m_position.count(m_position.toMove(), Threat::Five) == 0) {
        wins = cannotBlock(m_position);
        if (!wins && line.size() > 2) {
            m_position.play(m_position.find(attacker, Threat::Five));
            wins = stillWins(line.subspan(2));
            m_position.takeBack();
        }
    }
    m_position.takeBack();
    return wins;
}

/// Returns the cells on which a defender's stone could disturb the line, other than by making a
/// four.
CellSet VcfSolver::zoneOf(const WinningLine &line)
{
    const Colour attacker = m_position.toMove();
    const Colour defender = m_position.opponent();
    CellSet zone;
    // Whether a point is forbidden can depend on a stone anywhere on the board.
    bool dependsOnFouls = false;
    for (const Cell cell : line) {
        zone.insert(cell);
        if (m_position.toMove() == attacker) {
            dependsOnFouls |= m_position.pattern(attacker, cell).legality != Legality::Allowed;
        } else {
            // A stone nearby could turn this forced block into a four.
            for (int direction = 0; direction < 4; ++direction) {
                if (m_position.shape(defender, cell, direction) >= Shape::ClosedThree)
                    m_position.forEachEmptyAlong(cell, direction,
                                                 [&](Cell other) { zone.insert(other); });
            }
        }
        m_position.play(cell);
    }
    dependsOnFouls |= m_position.count(attacker, Threat::Five) == 1;
    for (const Cell cell : m_position.fours(attacker)) {
        if (m_position.threat(attacker, cell) == Threat::Five)
            zone.insert(cell);
    }
    for (std::size_t count = line.size(); count > 0; --count)
        m_position.takeBack();
    return dependsOnFouls ? m_position.emptyCells() : zone;
}

} // namespace engine

#pragma once

#include "gobang/engine/position.h"

#include <functional>

namespace engine {

/// The attacker's and the defender's moves in turn, up to a move that has no answer.
using WinningLine = std::vector<Cell>;

/// Finds a VCF (see solver.h) for the side to move, by iterative deepening. Unlike the search's
/// quiescence, it tries every four.
class VcfSolver
{
public:
    /// `mustStop` is polled during a search, and ends it by returning true.
    /// `mostNodes` sizes the cache, whose clearing would outlast a short search.
    VcfSolver(Position &position, std::function<bool()> mustStop, std::uint64_t mostNodes);

    /// Returns a VCF, preferably a short one. Gives up after trying `nodeBudget` fours.
    std::optional<WinningLine> solve(std::uint64_t nodeBudget);
    /// After a solve() that found nothing, tells whether it is certain that there is no VCF.
    bool isExhausted() const { return !m_wasCutShort; }
    std::uint64_t nodes() const { return m_nodes; }

    /// Returns every allowed move that refutes `line`, a VCF that threatens the side to move.
    CellSet defencesTo(const WinningLine &line);

private:
    struct Failure
    {
        std::uint64_t hash = 0;
        int fours = 0; ///< The position has no VCF of this many fours or fewer.
    };

    bool attack(int fours, Cell last);
    bool tryFours(int fours, Cell last);
    bool tryFour(int fours, Cell cell);
    bool stillWins(std::span<const Cell> line);
    CellSet zoneOf(const WinningLine &line);

    Position &m_position;
    std::function<bool()> m_mustStop;
    std::vector<Failure> m_failures;
    WinningLine m_line; ///< The moves are stored last first.
    std::uint64_t m_nodes = 0;
    std::uint64_t m_nodeLimit = 0;
    bool m_wasCutShort = false;
};

} // namespace engine

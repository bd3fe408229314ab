#pragma once

#include "gobang/engine/position.h"

#include <functional>

namespace engine {

/// The attacker's moves and the defender's by turns, up to a move that has no answer.
using WinningLine = std::vector<Cell>;

/// Finds wins by continuous fours for the side to move. Unlike the search, it tries every four.
class VcfSolver
{
public:
    /// `mustStop` is asked now and then.
    VcfSolver(Position &position, std::function<bool()> mustStop);

    /// A short line if there is one. Gives up after trying `effort` fours.
    std::optional<WinningLine> solve(std::uint64_t nodeBudget);
    /// After a solve() that found nothing: whether that is certain.
    bool isExhausted() const { return !m_wasCutShort; }
    std::uint64_t nodes() const { return m_nodes; }

    /// The side to move is threatened with `line`: every allowed move after which it fails.
    CellSet defencesTo(const WinningLine &line);

private:
    struct Failure
    {
        std::uint64_t hash = 0;
        int fours = 0; ///< With no more than so many.
    };

    bool attack(int fours, Cell last);
    bool tryFours(int fours, Cell last);
    bool tryFour(int fours, Cell cell);
    bool stillWins(std::span<const Cell> line);
    CellSet zoneOf(const WinningLine &line);

    Position &m_position;
    std::function<bool()> m_mustStop;
    std::vector<Failure> m_failures;
    WinningLine m_line; ///< Backwards.
    std::uint64_t m_nodes = 0;
    std::uint64_t m_nodeLimit = 0;
    bool m_wasCutShort = false;
};

} // namespace engine

#pragma once

#include "hanoi/shortest_path.h"

#include <random>

namespace hanoi {

enum class MoveError : std::uint8_t {
    DiscIsCovered,
    LargerOnSmaller,
};

/// Names the rule that forbids moving the disc to another peg, if one does.
std::optional<MoveError> checkMove(const Position &position, int disc, Peg to);

/// A pupil's attempt to get from a start to a goal on three pegs.
class Puzzle
{
public:
    Puzzle(Position start, Position goal);

    /// Picks a start and a goal that differ at least in their largest disc.
    static Puzzle random(int discs, std::mt19937 &generator);

    const Position &start() const { return m_start; }
    const Position &goal() const { return m_goal; }
    const Position &position() const { return m_position; }
    bool isSolved() const { return m_position == m_goal; }

    MoveCount moveCount() const { return m_made; }
    MoveCount minimum() const { return shortestPath(m_start, m_goal).length; }
    Path remaining() const { return shortestPath(m_position, m_goal); }

    /// Moves the disc to another peg, or changes nothing and names the rule that forbids it.
    [[nodiscard]] std::optional<MoveError> move(int disc, Peg to);

    /// Returns how many moves the last move added to the best possible total: 0, 1 or 2.
    int wasteOfLastMove() const;

    bool canUndo() const { return m_made > 0; }
    bool canRedo() const { return m_made < m_moves.size(); }
    /// undo() and redo() return the move that they make. They require canUndo() and canRedo().
    Move undo();
    Move redo();

private:
    Position m_start;
    Position m_goal;
    Position m_position;
    std::vector<Move> m_moves;
    std::size_t m_made = 0;
};

} // namespace hanoi

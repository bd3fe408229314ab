#pragma once

#include "hanoi/shortest_path.h"

#include <random>

namespace hanoi {

enum class MoveError : std::uint8_t {
    DiscIsCovered,
    LargerOnSmaller,
    PegsAreNotAdjacent,
    AgainstTheCycle,
};

/// Names the rule that forbids moving the disc to another peg, if one does.
std::optional<MoveError> checkMove(const Position &position, int disc, Peg to,
                                   Rule rule = Rule::Classic);

/// A pupil's attempt to get from a start to a goal on three pegs.
class Puzzle
{
public:
    /// Under any rule but the classic one, the goal must be a whole tower.
    Puzzle(Position start, Position goal, Rule rule = Rule::Classic);

    /// Picks a start and a goal that differ at least in their largest disc.
    static Puzzle random(int discs, std::mt19937 &generator);

    const Position &start() const { return m_start; }
    const Position &goal() const { return m_goal; }
    Rule rule() const { return m_rule; }
    const Position &position() const { return m_position; }
    bool isSolved() const { return m_position == m_goal; }

    MoveCount moveCount() const { return m_made; }
    MoveCount minimum() const { return shortestPath(m_start, m_goal, m_rule).length; }
    Path remaining() const { return shortestPath(m_position, m_goal, m_rule); }
    /// Returns the moves made and not taken back.
    std::vector<Move> moves() const;
    /// Returns the same puzzle with no move made.
    Puzzle restarted() const { return {m_start, m_goal, m_rule}; }
    /// Returns this attempt with those moves too, which must be legal.
    Puzzle after(const std::vector<Move> &moves) const;
    /// Returns this attempt, carried on to the goal by the shortest way.
    Puzzle finished() const;

    /// Moves the disc to another peg, or changes nothing and names the rule that forbids it.
    [[nodiscard]] std::optional<MoveError> move(int disc, Peg to);

    /// Returns how many moves the last move added to the best possible total.
    int wasteOfLastMove() const;

    bool canUndo() const { return m_made > 0; }
    bool canRedo() const { return m_made < m_moves.size(); }
    /// undo() and redo() return the move that they make. They require canUndo() and canRedo().
    Move undo();
    Move redo();

    bool operator==(const Puzzle &) const = default;

private:
    Position m_start;
    Position m_goal;
    Position m_position;
    Rule m_rule;
    std::vector<Move> m_moves;
    std::size_t m_made = 0;
};

} // namespace hanoi

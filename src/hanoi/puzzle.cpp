#include "hanoi/puzzle.h"

#include <cassert>

namespace hanoi {

std::optional<MoveError> checkMove(const Position &position, int disc, Peg to)
{
    if (position.topDisc(position.pegOf(disc)) != disc)
        return MoveError::DiscIsCovered;
    if (position.topDisc(to).value_or(disc) < disc)
        return MoveError::LargerOnSmaller;
    return std::nullopt;
}

Puzzle::Puzzle(Position start, Position goal)
    : m_start(std::move(start)), m_goal(std::move(goal)), m_position(m_start)
{}

Puzzle Puzzle::random(int discs, std::mt19937 &generator)
{
    const auto scatter = [&] {
        std::uniform_int_distribution<int> anyPeg(0, 2);
        Position position(discs, Peg::A);
        for (int disc = 1; disc <= discs; ++disc)
            position.put(disc, static_cast<Peg>(anyPeg(generator)));
        return position;
    };
    const Position start = scatter();
    Position goal = scatter();
    while (goal.pegOf(discs) == start.pegOf(discs))
        goal = scatter();
    return {start, goal};
}

std::optional<MoveError> Puzzle::move(int disc, Peg to)
{
    const Peg from = m_position.pegOf(disc);
    assert(from != to);
    if (const auto error = checkMove(m_position, disc, to))
        return error;

    m_moves.resize(m_made);
    m_moves.push_back({disc, from, to});
    redo();
    return std::nullopt;
}

int Puzzle::wasteOfLastMove() const
{
    if (m_made == 0)
        return 0;
    Position before = m_position;
    before.put(m_moves[m_made - 1].disc, m_moves[m_made - 1].from);
    return static_cast<int>(remaining().length + 1 - shortestPath(before, m_goal).length);
}

Move Puzzle::undo()
{
    assert(canUndo());
    const Move back = m_moves[--m_made].reversed();
    m_position.put(back.disc, back.to);
    return back;
}

Move Puzzle::redo()
{
    assert(canRedo());
    const Move again = m_moves[m_made++];
    m_position.put(again.disc, again.to);
    return again;
}

} // namespace hanoi

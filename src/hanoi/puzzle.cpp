#include "hanoi/puzzle.h"

#include <cassert>

namespace hanoi {

std::optional<MoveError> checkMove(const Position &position, int disc, Peg to, Rule rule)
{
    if (position.topDisc(position.pegOf(disc)) != disc)
        return MoveError::DiscIsCovered;
    if (!allows(rule, position.pegOf(disc), to))
        return rule == Rule::Adjacent ? MoveError::PegsAreNotAdjacent : MoveError::AgainstTheCycle;
    if (position.topDisc(to).value_or(disc) < disc)
        return MoveError::LargerOnSmaller;
    return std::nullopt;
}

Puzzle::Puzzle(Position start, Position goal, Rule rule)
    : m_start(std::move(start)), m_goal(std::move(goal)), m_position(m_start), m_rule(rule)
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

std::vector<Move> Puzzle::moves() const
{
    return {m_moves.begin(), m_moves.begin() + static_cast<std::ptrdiff_t>(m_made)};
}

Puzzle Puzzle::after(const std::vector<Move> &moves) const
{
    Puzzle result = *this;
    for (const Move &each : moves) {
        [[maybe_unused]] const auto error = result.move(each.disc, each.to);
        assert(!error);
    }
    return result;
}

Puzzle Puzzle::finished() const
{
    Puzzle result = *this;
    result.m_moves.resize(m_made);
    while (const auto advice = result.remaining().first) {
        result.m_moves.push_back(advice->move());
        result.redo();
    }
    return result;
}

std::optional<MoveError> Puzzle::move(int disc, Peg to)
{
    const Peg from = m_position.pegOf(disc);
    assert(from != to);
    if (const auto error = checkMove(m_position, disc, to, m_rule))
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
    return static_cast<int>(remaining().length + 1 - shortestPath(before, m_goal, m_rule).length);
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

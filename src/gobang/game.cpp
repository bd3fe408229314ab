#include "gobang/game.h"

#include "gobang/renju.h"

namespace gobang {

Game::Game(const Start &start) : m_start(start), m_board(start.board)
{
    if (m_board.isFull())
        m_outcome = Outcome{std::nullopt, Ending::FullBoard};
}

Colour Game::moverOf(int index) const
{
    return index % 2 == 0 ? m_start.toMove : opposite(m_start.toMove);
}

std::optional<int> Game::lastMoveOf(Colour colour) const
{
    const int index = moveCount() - (toMove() == colour ? 2 : 1);
    return index >= 0 ? std::optional(index) : std::nullopt;
}

std::optional<Row> Game::winningRow() const
{
    if (!m_outcome || m_outcome->ending != Ending::Five)
        return std::nullopt;
    return gobang::winningRow(m_board, *m_moves.back(), *m_outcome->winner, rule());
}

std::optional<MoveFault> Game::check(Move move) const
{
    if (m_outcome)
        return MoveFault::GameOver;
    if (move && !m_board.contains(*move))
        return MoveFault::OffBoard;
    if (move && !m_board.isFree(*move))
        return MoveFault::Occupied;
    if (move ? isFoul(*move) : rule() != Rule::Renju)
        return MoveFault::Forbidden;
    return std::nullopt;
}

void Game::play(Move move)
{
    assert(!m_outcome);
    m_outcome = outcomeOf(move);
    if (move)
        m_board.place(*move, toMove());
    m_moves.push_back(move);
    if (!m_outcome && m_board.isFull())
        m_outcome = Outcome{std::nullopt, Ending::FullBoard};
}

void Game::rewindTo(int count)
{
    assert(count >= 0 && count <= moveCount());
    Game earlier(m_start);
    for (int index = 0; index < count; ++index)
        earlier.play(m_moves[index]);
    *this = std::move(earlier);
}

void Game::conclude(Outcome outcome)
{
    assert(!m_outcome && outcome.ending != Ending::Five);
    m_outcome = outcome;
}

bool Game::isFoul(Point point) const
{
    return rule() == Rule::Renju && toMove() == Colour::Black && foulAt(m_board, point);
}

std::optional<Outcome> Game::outcomeOf(Move move) const
{
    if (!move && !m_moves.empty() && !m_moves.back())
        return Outcome{std::nullopt, Ending::TwoPasses};
    if (move && gobang::winningRow(m_board, *move, toMove(), rule()))
        return Outcome{toMove(), Ending::Five};
    if (move && isFoul(*move))
        return Outcome{Colour::White, Ending::Foul};
    return std::nullopt;
}

} // namespace gobang

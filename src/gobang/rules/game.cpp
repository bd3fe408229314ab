#include "gobang/rules/game.h"

#include "gobang/rules/threats.h"

namespace gobang {

Game::Game(const Start &start) : m_start(start), m_board(start.board)
{
    m_board.forEachPoint([this](Point point) {
        if (const auto colour = m_board.at(point); colour && !m_outcome)
            judgeStone(point, *colour);
    });
    judgeFullBoard();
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
    if (move) {
        if (isFoul(*move))
            m_outcome = Outcome{Colour::White, Ending::Foul};
        m_board.place(*move, toMove());
        judgeStone(*move, toMove());
        judgeFullBoard();
    } else if (!m_moves.empty() && !m_moves.back()) {
        m_outcome = Outcome{std::nullopt, Ending::TwoPasses};
    }
    m_moves.push_back(move);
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
    assert(!m_outcome);
    m_outcome = outcome;
}

bool Game::isFoul(Point point) const
{
    return rule() == Rule::Renju && toMove() == Colour::Black && foulAt(m_board, point);
}

void Game::judgeStone(Point point, Colour colour)
{
    m_winningRow = gobang::winningRow(m_board, point, colour, rule());
    if (m_winningRow)
        m_outcome = Outcome{colour, Ending::Five};
}

void Game::judgeFullBoard()
{
    if (!m_outcome && m_board.isFull())
        m_outcome = Outcome{std::nullopt, Ending::FullBoard};
}

} // namespace gobang

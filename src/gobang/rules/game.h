#pragma once

#include "gobang/rules/rules.h"

#include <vector>

namespace gobang {

/// The position and the rule with which a game starts.
struct Start
{
    Board board{};
    Rule rule = Rule::Freestyle;
    Colour toMove = Colour::Black;

    bool operator==(const Start &) const = default;
};

enum class Ending : std::uint8_t {
    Five,
    FullBoard,
    TwoPasses,
    Foul,
    Resignation,
    Agreement,
    Departure,
    Time,
    Unknown, ///< A file or a host gave the result without a reason.
};

struct Outcome
{
    std::optional<Colour> winner; ///< It is empty after a draw.
    Ending ending = Ending::Five;

    bool operator==(const Outcome &) const = default;
};

enum class MoveFault : std::uint8_t { GameOver, OffBoard, Occupied, Forbidden };

/// A starting position, its moves and their outcome. Every move is checked here, whether it comes
/// from a person, a file or the network.
class Game
{
public:
    Game() = default;
    explicit Game(const Start &start);

    const Start &start() const { return m_start; }
    Rule rule() const { return m_start.rule; }
    const Board &board() const { return m_board; }
    const std::vector<Move> &moves() const { return m_moves; }
    int moveCount() const { return static_cast<int>(m_moves.size()); }
    const std::optional<Outcome> &outcome() const { return m_outcome; }

    /// Returns the current position as the start of another game.
    Start position() const { return {m_board, rule(), toMove()}; }

    Colour toMove() const { return moverOf(moveCount()); }
    /// Returns the colour that makes the move with that index.
    Colour moverOf(int index) const;
    /// Returns the index of that colour's last move, if it has moved.
    std::optional<int> lastMoveOf(Colour colour) const;
    /// It is empty unless the game was won by a row of stones.
    const std::optional<Row> &winningRow() const { return m_winningRow; }

    std::optional<MoveFault> check(Move move) const;

    /// Requires a game in progress and a free point. A forbidden point, which a record may hold,
    /// loses the game.
    void play(Move move);

    /// Keeps the first `count` moves, and reopens the game.
    void rewindTo(int count);

    /// Ends a game in progress for a reason that the board does not show.
    void conclude(Outcome outcome);

    bool operator==(const Game &) const = default;

private:
    bool isFoul(Point point) const;
    void judgeStone(Point point, Colour colour);
    void judgeFullBoard();

    Start m_start;
    Board m_board;
    std::vector<Move> m_moves;
    std::optional<Outcome> m_outcome;
    std::optional<Row> m_winningRow;
};

} // namespace gobang

#pragma once

#include "engine/patterns.h"
#include "gobang/game.h"

#include <span>

namespace engine {

using gobang::Colour;

/// An index into a grid whose margin is wide enough that no line runs off it.
using Cell = std::int16_t;
inline constexpr Cell noCell = 0;

/// A board that keeps, move by move, what every empty point is worth to each side.
class Position
{
public:
    static constexpr int stride = 32;
    static constexpr int cellCount = stride * stride;

    explicit Position(const gobang::Start &start);

    static Cell cellOf(gobang::Point point);
    static gobang::Point pointOf(Cell cell);

    const gobang::Board &board() const { return m_board; }
    Colour toMove() const { return m_toMove; }
    std::uint64_t hash() const { return m_hash; }

    /// Every cell of the board.
    std::span<const Cell> cells() const { return m_cells; }
    bool isEmpty(Cell cell) const { return m_empty[cell]; }

    /// All zero for a cell that is not empty.
    Prospect prospect(Colour colour, Cell cell) const { return side(colour).prospects[cell]; }
    /// How many points give that side this threat.
    int count(Colour colour, Threat threat) const
    {
        return side(colour).threats[static_cast<int>(threat)];
    }
    /// Whether the rule lets that side play on this empty cell.
    bool isAllowed(Colour colour, Cell cell) const;
    /// An allowed cell that gives that side this threat, or noCell.
    Cell find(Colour colour, Threat threat) const;

    /// How good the position looks for the side to move.
    int evaluate() const;

    void play(Cell cell);
    void takeBack(Cell cell);

private:
    struct Side
    {
        const ShapeTable *shapes = nullptr;
        std::array<std::array<LineKey, 4>, cellCount> lines{};
        std::array<Prospect, cellCount> prospects{};
        std::array<int, threatCount> threats{};
        int score = 0;
    };

    const Side &side(Colour colour) const { return m_sides[static_cast<int>(colour)]; }
    Side &side(Colour colour) { return m_sides[static_cast<int>(colour)]; }

    void blockEdges(gobang::Point point);
    void changeStone(Cell cell, Colour colour, int sign);
    void refresh(Side &owner, Cell cell);

    gobang::Board m_board;
    gobang::Rule m_rule;
    Colour m_toMove;
    std::uint64_t m_hash = 0;
    std::vector<Cell> m_cells;
    std::array<bool, cellCount> m_empty{};
    std::array<Side, 2> m_sides;
    const ProspectTable &m_prospectTable = prospectTable();
};

} // namespace engine

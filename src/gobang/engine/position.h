#pragma once

#include "gobang/engine/cell.h"
#include "gobang/engine/shapes.h"
#include "gobang/rules/game.h"

#include <vector>

namespace engine {

using gobang::Colour;

/// A board for searching: it knows, for each empty point and each colour, what a stone there
/// would make. A move updates only the four lines through it, and allocates nothing.
class Position
{
public:
    struct Stone
    {
        Cell cell = noCell;
        Colour colour = Colour::Black;

        bool operator==(const Stone &) const = default;
    };

    explicit Position(const gobang::Start &start);

    int size() const { return m_size; }
    gobang::Rule rule() const { return m_rule; }
    Colour toMove() const { return m_toMove; }
    Colour opponent() const { return opposite(m_toMove); }
    bool hasFouls(Colour colour) const
    {
        return m_rule == gobang::Rule::Renju && colour == Colour::Black;
    }
    /// The stones are in the order in which they were placed.
    std::span<const Stone> stones() const { return m_stones; }
    std::uint64_t hash() const { return m_toMove == Colour::Black ? m_now.hash : ~m_now.hash; }
    /// Returns the hash that play() would lead to.
    std::uint64_t hashAfter(Cell cell) const;

    const CellSet &emptyCells() const { return m_now.empty; }
    /// Returns the empty cells within two steps of a stone, or within three along a line.
    CellSet nearCells() const { return m_now.near & m_now.empty; }
    /// Returns the cells up to four steps from `cell` along a line, which could share a five with
    /// it.
    const CellSet &lineNeighbours(Cell cell) const { return m_surroundings[cell].lineNeighbours; }

    /// shape(), pattern(), threat() and isAllowed() require an empty cell.
    Shape shape(Colour colour, Cell cell, int direction) const
    {
        return shapeOf(codeOf(m_codes[cell], colour), direction);
    }
    Pattern pattern(Colour colour, Cell cell) const
    {
        return m_tables->pattern(colour, codeOf(m_codes[cell], colour));
    }
    Threat threat(Colour colour, Cell cell) const { return pattern(colour, cell).threat; }
    /// This is not const, because testing for a double three places trial stones.
    bool isAllowed(Colour colour, Cell cell)
    {
        const Legality legality = pattern(colour, cell).legality;
        return legality == Legality::Allowed
               || (legality == Legality::Doubtful && !isDoubleThree(cell));
    }

    /// Counts the empty cells on which that colour would make that threat, which must not be None.
    int count(Colour colour, Threat threat) const
    {
        return m_now.counts[static_cast<int>(colour)][static_cast<int>(threat)];
    }
    /// Returns the cells on which that colour would make a four or a five.
    const CellSet &fours(Colour colour) const { return m_now.fours[static_cast<int>(colour)]; }
    /// Returns the first cell with that threat, or noCell. The threat must be a four or stronger.
    Cell find(Colour colour, Threat threat) const;

    /// Calls `visit` with each empty cell up to four steps from `cell` along a line.
    template <typename Visitor>
    void forEachEmptyAlong(Cell cell, int direction, Visitor visit) const
    {
        for (unsigned free = emptyAround(cell, direction) & fourSteps; free != 0; free &= free - 1)
            visit(cell + (std::countr_zero(free) - ShapeTables::radius) * strides[direction]);
    }

    void play(Cell cell)
    {
        place({cell, m_toMove});
        pass();
    }
    void takeBack()
    {
        removeLastStone();
        pass();
    }
    /// Makes a null move. Calling it again takes that back.
    void pass() { m_toMove = opponent(); }

private:
    static constexpr unsigned fourSteps = 0b01111'0'11110;
    static constexpr unsigned fiveSteps = 0b11111'0'11111;
    static constexpr int lineCount = 2 * gobang::Board::maxSize;

    /// One line of the board. Both fields are padded by ShapeTables::radius points at each end.
    struct Line
    {
        /// Each point has two bits, as ShapeTables expects.
        std::uint64_t points = ~std::uint64_t{0};
        std::uint32_t empty = 0; ///< Each empty point has its bit set.
    };

    /// Black's shape code is in the low 16 bits, and White's in the high 16.
    using Codes = std::uint32_t;
    static ShapeCode codeOf(Codes codes, Colour colour)
    {
        return static_cast<ShapeCode>(codes >> 16 * static_cast<int>(colour));
    }

    /// This part of the state is saved at each move, and copied back to undo it.
    struct Summary
    {
        std::uint64_t hash = 0;
        CellSet empty;
        CellSet near;
        std::array<CellSet, 2> fours;
        std::array<std::array<std::int16_t, 8>, 2> counts{};
        int changeCount = 0;
    };

    struct Change
    {
        Cell cell = noCell;
        Codes codes = 0;
    };

    struct Surroundings
    {
        CellSet near;
        CellSet lineNeighbours;
        std::array<std::uint8_t, 4> line{};
        std::array<std::uint8_t, 4> place{}; ///< This is the cell's index within each line.
    };
    static std::span<const Surroundings> surroundings();

    unsigned emptyAround(Cell cell, int direction) const
    {
        const Surroundings &at = m_surroundings[cell];
        return m_lines[direction][at.line[direction]].empty >> at.place[direction];
    }

    void clear();
    void toggleInLines(Stone stone);
    void place(Stone stone);
    void removeLastStone();
    template <int direction>
    void updateLine(Cell cell);
    void recount(Cell cell, Codes before, Codes after);
    bool isDoubleThree(Cell cell);

    int m_size;
    gobang::Rule m_rule;
    Colour m_toMove;
    unsigned m_reach; ///< This masks the points along a line whose shapes a stone can change.
    std::span<const Surroundings> m_surroundings = surroundings();
    const ShapeTables *m_tables;
    std::array<std::array<Line, lineCount>, 4> m_lines{};
    std::array<Codes, cellCount> m_codes{};
    Summary m_now;
    std::vector<Stone> m_stones;
    std::vector<Summary> m_history;
    std::vector<Change> m_changes;
};

} // namespace engine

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
    /// Returns the cell of the stone that many before the last, or 0 if there is none.
    Cell recentCell(std::size_t age) const
    {
        return age < m_stones.size() ? m_stones[m_stones.size() - 1 - age].cell : 0;
    }
    std::uint64_t hash() const { return m_toMove == Colour::Black ? m_now.hash : ~m_now.hash; }
    /// Identifies the first `count` stones, whatever their order.
    std::uint64_t hashOfFirst(std::size_t count) const
    {
        return (count == m_stones.size() ? m_now : m_history[count].summary).hash;
    }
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
        return static_cast<Shape>(codesAt(cell) >> (8 * direction + 4 * static_cast<int>(colour))
                                  & 15);
    }
    Pattern pattern(Colour colour, Cell cell) const
    {
        return m_tables->pattern(colour, codeOf(codesAt(cell), colour));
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
        return m_now.counts[static_cast<int>(colour)] >> shiftOf(threat) & ((1 << countBits) - 1);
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
    /// A line is updated without asking where the board ends, so the codes have room to spare.
    static constexpr int margin = ShapeTables::radius * (rowStride + 1);
    static constexpr int lineCount = 2 * gobang::Board::maxSize;

    /// One line of the board. Both fields are padded by ShapeTables::radius points at each end.
    struct Line
    {
        /// Each point has two bits, as ShapeTables expects.
        std::uint64_t points = ~std::uint64_t{0};
        std::uint32_t empty = 0; ///< Each empty point has its bit set.
    };

    /// Each direction has a byte, as ShapeTables::shapes() gives it.
    using Codes = std::uint32_t;
    /// The directions come out in another order, which makes no difference to a pattern.
    static ShapeCode codeOf(Codes codes, Colour colour)
    {
        const Codes own = codes >> 4 * static_cast<int>(colour) & 0x0f0f'0f0f;
        return static_cast<ShapeCode>(own | own >> 12);
    }

    /// One colour's counts share a word, so that they can stay in a register. None is not counted.
    static constexpr int countBits = 9;
    static constexpr int shiftOf(Threat threat)
    {
        return countBits * (static_cast<int>(threat) - 1);
    }
    using Counts = std::array<std::uint64_t, 2>;

    /// This part of the state is saved at each move, and copied back to undo it.
    struct Summary
    {
        std::uint64_t hash = 0;
        CellSet empty;
        CellSet near;
        std::array<CellSet, 2> fours;
        Counts counts{};
    };

    /// What it takes to undo a move.
    struct Earlier
    {
        Summary summary;
        /// These are the codes along each line through the move.
        std::array<std::array<Codes, 2 * ShapeTables::radius + 1>, 4> codes{};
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

    Codes &codesAt(Cell cell) { return m_codes[margin + cell]; }
    Codes codesAt(Cell cell) const { return m_codes[margin + cell]; }

    void clear();
    void toggleInLines(Stone stone);
    void place(Stone stone);
    void removeLastStone();
    /// `reach` is how far along a line a stone can change shapes.
    template <int reach>
    void updateLines(Cell cell, Earlier &earlier);
    template <int reach>
    void restoreLines(Cell cell, const Earlier &earlier);
    void recount(Cell cell, Codes before, Codes after, Counts &counts);
    bool isDoubleThree(Cell cell);

    int m_size;
    gobang::Rule m_rule;
    Colour m_toMove;
    std::span<const Surroundings> m_surroundings = surroundings();
    const ShapeTables *m_tables;
    std::array<std::array<Line, lineCount>, 4> m_lines{};
    std::array<Codes, cellCount + 2 * margin> m_codes{};
    Summary m_now;
    std::vector<Stone> m_stones;
    std::vector<Earlier> m_history;
};

} // namespace engine

#pragma once

#include "gobang/rules/point.h"

#include <cassert>
#include <cstdint>

namespace gobang {

enum class Colour : std::uint8_t { Black, White };

constexpr Colour opposite(Colour colour)
{
    return colour == Colour::Black ? Colour::White : Colour::Black;
}

/// Stones on a square grid. It knows no rules.
class Board
{
public:
    static constexpr int minSize = 9;
    static constexpr int usualSize = 15;
    static constexpr int maxSize = 20;

    explicit Board(int size = usualSize) : m_size(size)
    {
        assert(size >= minSize && size <= maxSize);
    }

    int size() const { return m_size; }
    int stoneCount() const { return m_stoneCount; }
    bool isFull() const { return m_stoneCount == m_size * m_size; }

    bool contains(Point point) const
    {
        return point.column >= 0 && point.column < m_size && point.row >= 0 && point.row < m_size;
    }

    /// Returns nullopt for an empty point, and for one off the board.
    std::optional<Colour> at(Point point) const
    {
        return contains(point) ? m_cells[indexOf(point)] : std::nullopt;
    }

    bool isFree(Point point) const { return contains(point) && !m_cells[indexOf(point)]; }

    void place(Point point, Colour colour)
    {
        assert(isFree(point));
        m_cells[indexOf(point)] = colour;
        ++m_stoneCount;
    }

    void remove(Point point)
    {
        assert(at(point));
        m_cells[indexOf(point)].reset();
        --m_stoneCount;
    }

    /// Replaces whatever is on the point; nullopt empties it.
    void set(Point point, std::optional<Colour> stone)
    {
        if (at(point))
            remove(point);
        if (stone)
            place(point, *stone);
    }

    /// Calls `visit` with every point, row by row from the bottom.
    template <typename Visitor>
    void forEachPoint(Visitor visit) const
    {
        for (int row = 0; row < m_size; ++row) {
            for (int column = 0; column < m_size; ++column)
                visit(Point{column, row});
        }
    }

    bool operator==(const Board &) const = default;

private:
    static int indexOf(Point point) { return point.row * maxSize + point.column; }

    int m_size;
    int m_stoneCount = 0;
    std::array<std::optional<Colour>, maxSize * maxSize> m_cells{};
};

} // namespace gobang

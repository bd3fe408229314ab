#pragma once

#include "gobang/rules/board.h"

#include <bit>

namespace engine {

/// A cell is a point's index. Rows are a fixed distance apart, whatever the board's size.
using Cell = int;
inline constexpr Cell noCell = -1;
inline constexpr int rowStride = gobang::Board::maxSize;
inline constexpr int cellCount = rowStride * gobang::Board::maxSize;

/// A step along each of gobang::directions adds this much to a cell.
inline constexpr std::array<int, 4> strides{1, rowStride, 1 + rowStride, 1 - rowStride};

constexpr Cell cellOf(gobang::Point point)
{
    return point.row * rowStride + point.column;
}

constexpr gobang::Point pointOf(Cell cell)
{
    return {cell % rowStride, cell / rowStride};
}

/// A bitboard. Unlike std::bitset, it can list its members quickly.
class CellSet
{
    static constexpr int wordCount = (cellCount + 63) / 64;

public:
    class Iterator
    {
    public:
        explicit Iterator(const CellSet &set) : m_set(&set), m_bits(set.m_words[0]) { skipEmpty(); }

        Cell operator*() const { return 64 * m_word + std::countr_zero(m_bits); }
        void operator++()
        {
            m_bits &= m_bits - 1;
            skipEmpty();
        }
        bool operator==(std::nullptr_t) const { return m_bits == 0; }

    private:
        void skipEmpty()
        {
            while (m_bits == 0 && ++m_word < wordCount)
                m_bits = m_set->m_words[m_word];
        }

        const CellSet *m_set;
        std::uint64_t m_bits;
        int m_word = 0;
    };

    CellSet() = default;
    explicit CellSet(Cell cell) { insert(cell); }

    Iterator begin() const { return Iterator(*this); }
    static std::nullptr_t end() { return nullptr; }

    bool contains(Cell cell) const { return m_words[cell >> 6] >> (cell & 63) & 1; }
    void insert(Cell cell) { m_words[cell >> 6] |= std::uint64_t{1} << (cell & 63); }
    void erase(Cell cell) { m_words[cell >> 6] &= ~(std::uint64_t{1} << (cell & 63)); }
    void toggleIf(bool condition, Cell cell)
    {
        m_words[cell >> 6] ^= std::uint64_t{condition} << (cell & 63);
    }

    bool isEmpty() const
    {
        std::uint64_t any = 0;
        for (const std::uint64_t word : m_words)
            any |= word;
        return any == 0;
    }

    int size() const
    {
        int count = 0;
        for (const std::uint64_t word : m_words)
            count += std::popcount(word);
        return count;
    }

    CellSet &operator|=(const CellSet &other)
    {
        for (int word = 0; word < wordCount; ++word)
            m_words[word] |= other.m_words[word];
        return *this;
    }
    CellSet &operator&=(const CellSet &other)
    {
        for (int word = 0; word < wordCount; ++word)
            m_words[word] &= other.m_words[word];
        return *this;
    }
    friend CellSet operator|(CellSet left, const CellSet &right) { return left |= right; }
    friend CellSet operator&(CellSet left, const CellSet &right) { return left &= right; }
    bool operator==(const CellSet &) const = default;

private:
    std::array<std::uint64_t, wordCount> m_words{};
};

} // namespace engine

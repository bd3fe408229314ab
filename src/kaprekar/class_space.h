#pragma once

#include "kaprekar/number.h"

#include <array>

namespace kaprekar {

/// Pascal's triangle, as far as the census needs it.
inline constexpr auto binomials = [] {
    std::array<std::array<std::uint32_t, 32>, 32> table{};
    for (std::size_t n = 0; n < table.size(); ++n) {
        table[n][0] = 1;
        for (std::size_t k = 1; k <= n; ++k)
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
    }
    return table;
}();

/// The classes of numbers that share their next number.
///
/// Sort a number's digits and pair them, outermost first. Its next number depends only on the
/// differences within the pairs, which fall or stay from pair to pair. A class is such a list of
/// differences. Classes are ranked from 0, so that arrays can stand in for hash maps.
class ClassSpace
{
public:
    using Rank = std::uint32_t;
    /// How often each digit occurs in a number.
    using DigitCounts = std::array<std::uint8_t, maxBase>;

    ClassSpace(int width, int base) : m_width(width), m_base(base) {}

    int width() const { return m_width; }
    int base() const { return m_base; }
    int pairCount() const { return m_width / 2; }
    Rank size() const { return binomials[pairCount() + m_base - 1][m_base - 1]; }

    Rank rankOf(const DigitCounts &counts) const;

    /// Returns a number of that class that is on no cycle.
    Number exampleOf(Rank rank) const;

    /// Visits the classes from rank `begin` to before `end`, sharing the work on common prefixes.
    /// `prefix.with(difference, pairs)` is the prefix followed by that many such pairs, and
    /// `visit(rank, prefix)` gets a class as the prefix of all its non-zero differences.
    template <typename Prefix, typename Visitor>
    void walk(Rank begin, Rank end, const Prefix &empty, Visitor visit) const
    {
        walkFrom(m_base - 1, pairCount(), 0, {begin, end}, empty, visit);
    }

private:
    struct Range
    {
        Rank begin = 0;
        Rank end = 0;
    };

    /// Among the classes with one prefix, counts those ranked before the first that leaves `left`
    /// pairs for differences below `difference`.
    static Rank offset(int difference, int left)
    {
        return binomials[left + difference - 1][difference];
    }

    template <typename Prefix, typename Visitor>
    void walkFrom(int difference, int pairs, Rank first, Range range, const Prefix &prefix,
                  Visitor &visit) const
    {
        if (difference == 0 || pairs == 0) {
            visit(first, prefix);
            return;
        }
        for (int left = 0; left <= pairs; ++left) {
            const Rank begin = first + offset(difference, left);
            if (begin >= range.end || first + offset(difference, left + 1) <= range.begin)
                continue;
            if (left == pairs)
                walkFrom(difference - 1, left, begin, range, prefix, visit);
            else
                walkFrom(difference - 1, left, begin, range, prefix.with(difference, pairs - left),
                         visit);
        }
    }

    int m_width;
    int m_base;
};

/// A prefix for ClassSpace::walk() that yields the digits of a class's next number.
///
/// Differences d1 ≥ … ≥ dm > 0 give d1 … dm−1, then nines, then 9−dm … 9−d2 10−d1 (in base 10).
class NextDigits
{
public:
    explicit NextDigits(const ClassSpace &space) : m_width(space.width()), m_top(space.base() - 1)
    {}

    NextDigits with(int difference, int pairs) const
    {
        NextDigits longer = *this;
        longer.add(difference, pairs);
        longer.add(m_top - difference, pairs);
        longer.m_pairs += pairs;
        longer.m_outermost = m_pairs == 0 ? difference : m_outermost;
        longer.m_innermost = difference;
        return longer;
    }

    ClassSpace::DigitCounts counts() const
    {
        NextDigits result = *this;
        result.add(m_pairs == 0 ? 0 : m_top, m_width - 2 * m_pairs);
        if (m_pairs > 0) {
            result.add(m_innermost, -1);
            result.add(m_innermost - 1, 1);
            result.add(m_top - m_outermost, -1);
            result.add(m_top - m_outermost + 1, 1);
        }
        return result.m_counts;
    }

private:
    void add(int digit, int times)
    {
        m_counts[digit] = static_cast<std::uint8_t>(m_counts[digit] + times);
    }

    ClassSpace::DigitCounts m_counts{};
    int m_width;
    int m_top;
    int m_pairs = 0;
    int m_outermost = 0;
    int m_innermost = 0;
};

} // namespace kaprekar

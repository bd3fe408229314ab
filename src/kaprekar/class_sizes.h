#pragma once

#include "kaprekar/class_space.h"

namespace kaprekar {

/// A prefix for ClassSpace::walk() that yields how many numbers a class holds.
///
/// Pairs with equal differences are equal pairs, so a class is a nest of ever narrower groups.
/// From one group to the next, the low digit stays, or the high one, or both move inwards. Equal
/// digits form a run, and when a run ends its places in the number are chosen: one binomial. Only
/// one of the two open runs can be longer than the innermost group, and it does not matter which,
/// so the state is that run's length. The digits' values never enter.
class ClassSizes
{
public:
    explicit ClassSizes(const ClassSpace &space)
        : m_inside(space.width()), m_difference(space.base())
    {}

    ClassSizes with(int difference, int pairs) const
    {
        ClassSizes inner(m_inside - 2 * pairs, difference, pairs);
        const int narrowing = m_difference - difference;
        if (m_stateCount == 0) {
            inner.add(pairs, narrowing);
            return inner;
        }

        Count shortRunStays = 0;
        for (int index = 0; index < m_stateCount; ++index) {
            const int run = m_runs[index];
            const int unplaced = m_inside + run + m_pairs;
            inner.add(run + pairs, m_ways[index] * binomials[unplaced][m_pairs]);
            shortRunStays += m_ways[index] * binomials[unplaced][run];
        }
        if (narrowing > 1) // Both the low and the high digit can move inwards.
            inner.add(pairs,
                      shortRunStays * binomials[m_inside + m_pairs][m_pairs] * (narrowing - 1));
        inner.add(m_pairs + pairs, shortRunStays);
        return inner;
    }

    /// Returns the size of the class in which the remaining inner digits are all equal.
    Count size() const
    {
        if (m_stateCount == 0)
            return m_difference;
        Count total = 0;
        for (int index = 0; index < m_stateCount; ++index) {
            const int run = m_runs[index];
            const auto &choose = binomials[m_inside + run + m_pairs];
            std::uint64_t endings = choose[run];
            // The inner digits join the short run, or the long one, or lie between them.
            if (m_inside > 0)
                endings += choose[m_pairs]
                           + endings * binomials[m_inside + m_pairs][m_pairs] * (m_difference - 1);
            total += m_ways[index] * endings;
        }
        return total;
    }

private:
    // The arrays are left unset past m_stateCount, because this runs once for every class.
    ClassSizes(int inside, int difference, int pairs)
        : m_inside(inside), m_difference(difference), m_pairs(pairs)
    {}

    void add(int run, Count ways)
    {
        m_runs[m_stateCount] = run;
        m_ways[m_stateCount++] = ways;
    }

    static constexpr int maxStates = 2 * maxBase;

    int m_inside; ///< This many digits are not yet in a group.
    /// This is the innermost group's difference, or the base while there is no group.
    int m_difference;
    int m_pairs = 0; ///< The innermost group has this many pairs.
    int m_stateCount = 0;
    std::array<int, maxStates> m_runs;
    std::array<Count, maxStates> m_ways;
};

} // namespace kaprekar

#include "kaprekar/class_space.h"

#include <algorithm>

namespace kaprekar {

ClassSpace::Rank ClassSpace::rankOf(const DigitCounts &counts) const
{
    // Between each digit and the next lies a gap, and as many pairs span it as there are digits
    // on its emptier side. Pairs are nested, so the d-th most spanned gap tells how many pairs
    // differ by d or more. The counts grow from both ends to the middle: merge them.
    int lowest = 0;
    int highest = m_base - 1;
    int below = counts[lowest];
    int above = counts[highest];
    Rank rank = 0;
    for (int difference = m_base - 1; difference >= 1; --difference) {
        rank += offset(difference, pairCount() - std::min(below, above));
        if (below < above)
            below += counts[++lowest];
        else
            above += counts[--highest];
    }
    return rank;
}

Number ClassSpace::exampleOf(Rank rank) const
{
    // The example is the differences followed by zeros. It is on no cycle, because a step's result
    // never ends in zero unless it is all zeros.
    Number number{{}, m_base};
    int pairs = pairCount();
    for (int difference = m_base - 1; difference >= 1; --difference) {
        int left = pairs;
        while (offset(difference, left) > rank)
            --left;
        rank -= offset(difference, left);
        number.digits.insert(number.digits.end(), pairs - left, static_cast<Digit>(difference));
        pairs = left;
    }
    number.digits.resize(m_width, number.digits.empty() ? 1 : 0);
    return number;
}

} // namespace kaprekar

#pragma once

#include "gobang/engine/position.h"
#include "gobang/engine/score.h"
#include "gobang/engine/tuning.h"

#include <algorithm>

namespace engine {

/// Learns during a search how far off the evaluation is. Positions that share the last move, the
/// move before it, or all the stones of the side to move, tend to share their error.
class CorrectionHistory
{
public:
    /// These identify a position's three kinds of relative.
    using Keys = std::array<int, 3>;

    /// `ownStones` is a hash of the moves that the side to move has made in this search.
    static Keys keysOf(const Position &position, std::uint32_t ownStones)
    {
        const int side = static_cast<int>(position.toMove());
        return {side * cellCount + position.recentCell(0),
                (2 + side) * cellCount + position.recentCell(1),
                4 * cellCount + static_cast<int>(ownStones >> (32 - hashBits))};
    }

    Score correction(const Keys &keys, int weight) const
    {
        return (m_errors[keys[0]] + m_errors[keys[1]] + m_errors[keys[2]]) * weight / (128 * grain);
    }

    /// A deeper search counts for more.
    void learn(const Keys &keys, Score error, int depth)
    {
        constexpr Score largestError = 300;
        const int target = grain * std::clamp(error, -largestError, largestError);
        const int rate = std::min(2 * depth / onePly + 2, 16);
        for (const int key : keys)
            m_errors[key] += (target - m_errors[key]) * rate / 128;
    }

private:
    static constexpr int hashBits = 12;
    static constexpr int grain = 32;

    std::array<int, 4 * cellCount + (1 << hashBits)> m_errors{};
};

} // namespace engine

#pragma once

#include "gobang/rules/point.h"

#include <utility>

namespace gobang {

inline constexpr unsigned symmetryCount = 8;

/// Applies one of the square's symmetries about the origin. Each bit of it is one reflection.
constexpr Point reflected(Point point, unsigned symmetry)
{
    if (symmetry & 1U)
        std::swap(point.column, point.row);
    return {symmetry & 2U ? -point.column : point.column, symmetry & 4U ? -point.row : point.row};
}

} // namespace gobang

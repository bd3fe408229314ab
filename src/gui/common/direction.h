#pragma once

namespace gui {

enum class Direction { Back = -1, Forward = 1 };

constexpr int signOf(Direction direction)
{
    return static_cast<int>(direction);
}

} // namespace gui

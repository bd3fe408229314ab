#pragma once

#include <chrono>

namespace engine {

inline constexpr int minLevel = 1;
inline constexpr int gentleLevel = 2;
inline constexpr int maxLevel = 10;

/// What the top level takes for a move where nobody says otherwise.
inline constexpr std::chrono::milliseconds usualAllowance{2000};

} // namespace engine

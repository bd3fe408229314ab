#pragma once

#include <chrono>

namespace engine {

inline constexpr int minLevel = 1;
inline constexpr int defaultLevel = 2;
inline constexpr int maxLevel = 10;

/// The top level thinks this long about a move by default.
inline constexpr std::chrono::milliseconds defaultMoveTime{2000};

} // namespace engine

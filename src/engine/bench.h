#pragma once

#include <cstdint>

namespace engine {

/// Searches a fixed set of positions to a fixed depth, and returns the number of nodes. That
/// number is the search's signature: it changes only if the search does.
std::uint64_t bench();

} // namespace engine

#pragma once

#include "gobang/engine/engine.h"

namespace engine {

/// Searches a fixed set of positions, and returns the number of nodes. With one thread and the
/// usual limits that number is the search's signature: it changes only if the search does.
std::uint64_t bench(const Engine::Options &options = {}, const Limits &limits = {.depth = 14});

} // namespace engine

#pragma once

#include <span>
#include <string>

namespace training {

/// Runs the command that the arguments name, and returns the exit status.
int run(std::span<const std::string> arguments);

} // namespace training

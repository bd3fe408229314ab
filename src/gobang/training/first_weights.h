#pragma once

#include "gobang/engine/weights.h"

namespace training {

/// Returns a rough classical evaluation for the first games of training. Its network is all zeros.
std::unique_ptr<engine::Weights> firstWeights();

} // namespace training

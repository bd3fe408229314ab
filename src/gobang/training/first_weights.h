#pragma once

#include "gobang/engine/weights.h"

namespace training {

/// A rough classical evaluation to play the first games with. Its network is empty.
std::unique_ptr<engine::Weights> firstWeights();

} // namespace training

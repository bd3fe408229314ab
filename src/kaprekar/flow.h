#pragma once

#include "kaprekar/number.h"

namespace kaprekar {

/// A number that one step can leave.
struct FlowNode
{
    Number number;
    int sources = 0; ///< How many numbers step straight to it.
    int next = 0;    ///< The index of the node that it steps to.
    int stepsLeft = 0;
};

/// How all decimal numbers of width 3 or 4, but those with equal digits, fall into their black
/// hole. That comes first; then each layer of the tree follows in an order whose edges never cross.
std::vector<FlowNode> flowToBlackHole(int width);

} // namespace kaprekar

#pragma once

#include "kaprekar/number.h"

namespace kaprekar {

/// A number that can be the result of a step.
struct FlowNode
{
    Number number;
    int sources = 0; ///< This many numbers reach it in one step.
    int next = 0;    ///< This is the index of the node that it steps to.
    int stepsLeft = 0;
};

/// Returns the tree by which the decimal numbers of width 3 or 4, except those whose digits are all
/// equal, reach their black hole. The black hole comes first; each layer follows in an order in
/// which no edges cross.
std::vector<FlowNode> flowToBlackHole(int width);

/// Returns the same kind of tree for the paths of just these numbers, with no sources counted.
/// Requires at least one number, and that all fall into one black hole.
std::vector<FlowNode> flowFrom(const std::vector<Number> &starts);

} // namespace kaprekar

#pragma once

#include "hanoi/setups.h"
#include "judge/tasks.h"

namespace judge {

using ParameterOrder = hanoi::RecursionSetup::Order;

/// Returns a whole program that solves the task. The order is that of hanoi()'s parameters.
Source listingFor(Task task, Language language, ParameterOrder order = ParameterOrder::TargetFirst);

/// Returns a name for a file that holds a program for the task, as in "hanoi.py".
QString fileNameFor(Task task, Language language);

} // namespace judge

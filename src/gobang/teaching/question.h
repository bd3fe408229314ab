#pragma once

#include "gobang/teaching/figure.h"
#include "gobang/teaching/task.h"

namespace teaching {

/// Returns every right point. The rules decide, so no answer is written down to go wrong.
Points answersTo(const Task &question);

/// Outlines the rows that make those points right.
Figure figureOfAnswers(const Task &question, const Points &answers);

} // namespace teaching

#pragma once

#include "gui/lessons/lesson.h"

namespace gui {

std::vector<Lesson> builtInLessons();

} // namespace gui

#pragma once

#include "gobang/play/preferences.h"
#include "gobang/play/study.h"
#include "gui/gobang/board_painter.h"

namespace gui {

/// Returns the position at the study's cursor, with its marks and the moves that branch from it.
BoardScene sceneOf(const play::Study &study, const play::Preferences &preferences);

} // namespace gui

#pragma once

#include "judge/tasks.h"

class QComboBox;

namespace gui {

/// Lists the tasks in the box, and shows the chosen one.
void showTasks(QComboBox *box, const std::vector<judge::Task> &tasks, judge::Task chosen);
/// Returns a file dialog's filter, as in "Python (*.py)".
QString sourceFilter(judge::Language language);
/// Says what to install, and where to name what is installed already.
QString missingToolText(const judge::ToolFailure &failure);

} // namespace gui

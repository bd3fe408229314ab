#pragma once

#include "gui/lessons/page_renderer.h"

#include <QCoreApplication>

namespace gui {

/// Asks where to save a lesson for the classroom, and reports in the view's messages.
class LessonExport
{
    Q_DECLARE_TR_FUNCTIONS(gui::LessonExport)

public:
    static QString fileFilter();
    static void saveFile(View &view, const lessons::Lesson &lesson);
    static void savePlan(View &view, const lessons::Lesson &lesson, PageRenderer &renderer);
};

} // namespace gui

#pragma once

#include "gui/lessons/lessons_tab.h"
#include "helpers/gui.h"
#include "lessons/built_in.h"

#include <QMenu>
#include <QPushButton>

namespace helpers {

inline gui::LessonsTab &lessonsIn(const Window &window)
{
    return *window.findChild<gui::LessonsTab *>();
}

inline const lessons::Run &teach(const Window &window, const QString &id, int page = 0)
{
    lessonsIn(window).teach({id, lessons::builtIn(id), {page}});
    // The notes open a moment later.
    QCoreApplication::processEvents();
    return lessonsIn(window).teachView().run();
}

inline gui::PageWidget &pageIn(const Window &window)
{
    return shown<gui::PageWidget>(window);
}

/// Triggers an entry of the menu that a button has, or else of the menu that is open.
inline void chooseEntry(const Window &window, const QString &text, const QString &button = {})
{
    QMenu *menu =
        button.isEmpty() ? &shown<QMenu>(window) : shown<QPushButton>(window, button).menu();
    emit menu->aboutToShow();
    menu->hide();
    for (QAction *action : menu->actions()) {
        if (action->text().startsWith(text))
            return action->trigger();
    }
    qFatal("no entry says '%s'", qPrintable(text));
}

} // namespace helpers

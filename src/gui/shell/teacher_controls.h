#pragma once

#include "gui/lessons/lesson_guide.h"
#include "gui/shell/key_router.h"
#include "gui/shell/presenter.h"

#include <optional>

class QMainWindow;

namespace gui {

class TabArea;

/// A teacher's commands: presenting on a display, the clicker's keys, and the lessons.
class TeacherControls : public QObject
{
    Q_OBJECT

public:
    TeacherControls(QMainWindow &window, TabArea &tabs);

    Presenter &presenter() { return m_presenter; }

    /// Presents on the display with that number, counted from 1, or else on the one last chosen.
    void present(std::optional<int> display = {});
    void togglePresenting();

    /// These fill a menu that is about to open.
    void listDisplays(QMenu &menu);
    void listLessons(QMenu &menu);

private:
    QScreen &chosenDisplay() const;
    void startLesson(const Lesson &lesson);
    void step(Direction direction);
    void followView();

    QMainWindow &m_window;
    TabArea &m_tabs;
    KeyRouter m_keys;
    Presenter m_presenter;
    LessonGuide m_guide;
};

} // namespace gui

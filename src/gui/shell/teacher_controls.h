#pragma once

#include "gui/shell/key_router.h"
#include "gui/shell/presenter.h"

#include <memory>
#include <optional>

class QMainWindow;

namespace gui {

class LessonsTab;
class NotesWindow;
class TabArea;

/// A teacher's commands: presenting on a display, the clicker's keys, and the notes beside a
/// lesson.
class TeacherControls : public QObject
{
    Q_OBJECT

public:
    TeacherControls(QMainWindow &window, TabArea &tabs, LessonsTab &lessons);
    ~TeacherControls() override;

    Presenter &presenter() { return m_presenter; }

    /// Presents on the display with that number, counted from 1, or else on the one last chosen.
    void present(std::optional<int> display = {});
    void togglePresenting();
    /// Fills a menu that is about to open.
    void listDisplays(QMenu &menu);

private:
    QScreen &chosenDisplay() const;
    void presentOn(QScreen &display);
    bool showsLesson() const;
    void followView();
    void placeNotes();

    QMainWindow &m_window;
    TabArea &m_tabs;
    LessonsTab &m_lessons;
    KeyRouter m_keys;
    Presenter m_presenter;
    std::unique_ptr<NotesWindow> m_notes;
};

} // namespace gui

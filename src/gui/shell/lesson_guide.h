#pragma once

#include "gui/common/lesson.h"

#include <QObject>

namespace gui {

class Tab;
class View;

/// Takes a class through a lesson. Past the last step of one part comes the next part.
class LessonGuide : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The lesson is one of that tab's, and the tab is on show.
    void start(Lesson lesson, Tab &tab);
    void end();
    bool isRunning() const { return m_view != nullptr; }

    /// Whether the present part plays in that view.
    bool leads(const View &view) const { return &view == m_view; }
    /// "3/8".
    QString place() const;

    /// These require a running lesson.
    void step(Direction direction);
    void nextPart();

signals:
    void changed();

private:
    const Lesson::Part &part() const { return m_lesson.parts[m_index]; }
    void begin(std::size_t index);
    bool stepInPart(Direction direction);
    bool dismissPrompt();

    Lesson m_lesson;
    std::size_t m_index = 0;
    Tab *m_tab = nullptr;
    View *m_view = nullptr;
};

} // namespace gui

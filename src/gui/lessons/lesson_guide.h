#pragma once

#include "gui/common/direction.h"
#include "gui/lessons/lesson.h"

#include <QObject>

namespace gui {

class View;

/// Takes a class through a lesson. Past the last step of one part comes the next part.
class LessonGuide : public QObject
{
    Q_OBJECT

public:
    /// Brings a Setup's view on show, and opens it.
    using Opener = std::function<View &(const ViewSetup &)>;

    explicit LessonGuide(Opener open) : m_open(std::move(open)) {}

    void start(Lesson lesson);
    void end();
    bool isRunning() const { return m_view != nullptr; }

    /// Whether the present part plays in that view.
    bool leads(const View &view) const { return &view == m_view; }
    /// The number of the present part, as in "3/8".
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
    void withdrawCue();

    Opener m_open;
    Lesson m_lesson;
    std::size_t m_index = 0;
    View *m_view = nullptr;
    bool m_isOver = false;
};

} // namespace gui

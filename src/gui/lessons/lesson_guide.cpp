#include "gui/lessons/lesson_guide.h"

#include "gui/common/messages.h"
#include "gui/common/view.h"

namespace gui {

void LessonGuide::start(Lesson lesson)
{
    m_lesson = std::move(lesson);
    begin(0);
}

void LessonGuide::end()
{
    withdrawCue();
    m_view = nullptr;
    emit changed();
}

QString LessonGuide::place() const
{
    return QString("%1/%2").arg(m_index + 1).arg(m_lesson.parts.size());
}

void LessonGuide::step(Direction direction)
{
    if (direction == Direction::Forward) {
        // A cue covers the first step's caption, so taking it away is a step of its own.
        if (m_view->messages().hasCue() && !m_isOver)
            withdrawCue();
        else if (!stepInPart(direction))
            nextPart();
        return;
    }
    if (std::exchange(m_isOver, false))
        withdrawCue();
    if (!stepInPart(direction) && m_index > 0) {
        // One press too many has come from the end of the part before.
        begin(m_index - 1);
        withdrawCue();
        while (stepInPart(Direction::Forward)) {
        }
    }
}

void LessonGuide::nextPart()
{
    if (m_index + 1 < m_lesson.parts.size())
        return begin(m_index + 1);
    m_isOver = true;
    m_view->messages().setCue(Message{Tone::Success,
                                      [] { return tr("That is the end of the lesson."); },
                                      {{[] { return tr("Finish"); }, [this] { end(); }}}});
}

void LessonGuide::begin(std::size_t index)
{
    withdrawCue();
    m_index = index;
    m_isOver = false;
    m_view = &m_open(part().setup);
    m_view->messages().moveOn();
    if (part().cue)
        m_view->messages().setCue(Message{Tone::Headline, part().cue});
    emit changed();
}

bool LessonGuide::stepInPart(Direction direction)
{
    return !part().isStill && m_view->stepInLesson(direction);
}

void LessonGuide::withdrawCue()
{
    if (m_view)
        m_view->messages().setCue(std::nullopt);
}

} // namespace gui

#include "gui/shell/lesson_guide.h"

#include "gui/common/stage.h"
#include "gui/common/tab.h"

namespace gui {

void LessonGuide::start(Lesson lesson, Tab &tab)
{
    m_lesson = std::move(lesson);
    m_tab = &tab;
    begin(0);
}

void LessonGuide::end()
{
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
        if (!dismissPrompt() && !stepInPart(direction))
            nextPart();
    } else if (!stepInPart(direction) && m_index > 0) {
        // To the end of the part before, which is where one press too many has come from.
        begin(m_index - 1);
        dismissPrompt();
        while (stepInPart(Direction::Forward)) {
        }
    }
}

void LessonGuide::nextPart()
{
    if (m_index + 1 < m_lesson.parts.size()) {
        begin(m_index + 1);
        return;
    }
    Stage::of(*m_view).banner().present(Banner::Tone::Success,
                                        [] { return tr("That is the end of the lesson."); },
                                        {{[] { return tr("Finish"); }, [this] { end(); }}});
}

void LessonGuide::begin(std::size_t index)
{
    m_index = index;
    part().begin();
    m_view = &m_tab->currentView();
    Banner &banner = Stage::of(*m_view).banner();
    if (part().prompt)
        banner.present(Banner::Tone::Info, part().prompt);
    else
        banner.hide();
    emit changed();
}

bool LessonGuide::stepInPart(Direction direction)
{
    return part().step ? part().step(direction) : m_view->step(direction);
}

/// The prompt covers the first step's caption, so taking it away is a step of its own.
bool LessonGuide::dismissPrompt()
{
    Banner &banner = Stage::of(*m_view).banner();
    const bool isPrompting = part().prompt && banner.text() == part().prompt();
    if (isPrompting)
        banner.hide();
    return isPrompting;
}

} // namespace gui

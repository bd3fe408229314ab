#include "lessons/run.h"

namespace lessons {

void Run::start(Lesson lesson, int index)
{
    m_lesson = std::move(lesson);
    m_lesson.pages = m_lesson.shownPages();
    m_stepsTaken.fill(0, pageCount() + 1);
    turnTo(std::clamp(index, 0, pageCount() - 1));
}

bool Run::forward()
{
    if (isOver())
        return false;
    if (stepOnPage())
        emit stepped();
    else
        turnTo(m_index + 1);
    return true;
}

bool Run::back()
{
    if (int &taken = m_stepsTaken[m_index]; taken > 0) {
        const bool hasMoved = page().setup && page().steps != 0 && m_stepView(false);
        taken = hasMoved ? taken - 1 : 0;
    } else if (m_index > 0) {
        const int before = m_stepsTaken[m_index - 1];
        turnTo(m_index - 1);
        while (m_stepsTaken[m_index] < before && stepOnPage()) {
        }
    } else {
        return false;
    }
    emit stepped();
    return true;
}

void Run::turnTo(int index)
{
    m_index = index;
    m_stepsTaken[index] = 0;
    emit pageTurned();
}

/// The answer comes with the view's first step, or alone if the view has none.
bool Run::stepOnPage()
{
    int &taken = m_stepsTaken[m_index];
    const bool mayStep = page().setup && (page().steps == Page::allSteps || taken < page().steps);
    if (!(mayStep && m_stepView(true)) && (taken > 0 || page().answer.isEmpty()))
        return false;
    ++taken;
    return true;
}

} // namespace lessons

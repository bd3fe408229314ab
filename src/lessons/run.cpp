#include "lessons/run.h"

namespace lessons {

void Run::start(Lesson lesson, const Place &place)
{
    m_lesson = std::move(lesson);
    m_lesson.pages = m_lesson.shownPages();
    m_places.fill({}, pageCount() + 1);
    const int index = std::clamp(place.page, 0, pageCount() - 1);
    m_places[index] = place;
    returnTo(index);
}

Place Run::place() const
{
    std::optional<Setup> work = !isOver() && page().setup ? m_view.work() : std::nullopt;
    // A view whose Setup is still the page's own is brought back by its steps.
    if (work && toText(*work) == toText(*page().setup))
        work.reset();
    return {m_index, m_places[m_index].steps, work};
}

Page Run::pageToOpen() const
{
    Page opened = page();
    if (const auto &work = m_places[m_index].work)
        opened.setup = work;
    return opened;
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
    if (int &taken = m_places[m_index].steps; taken > 0) {
        const bool hasMoved = page().setup && page().steps != 0 && m_view.step(false);
        taken = hasMoved ? taken - 1 : 0;
        emit stepped();
    } else if (m_index > 0) {
        m_places[m_index] = place();
        returnTo(m_index - 1);
    } else {
        return false;
    }
    return true;
}

void Run::turnTo(int index)
{
    m_places[m_index] = place();
    // What pupils did stays, unless the clicker has gone on from it and so shown the answer.
    if (m_places[index].steps > 0)
        m_places[index] = {};
    returnTo(index);
}

void Run::returnTo(int index)
{
    m_index = index;
    Place &left = m_places[index];
    const int steps = left.work ? 0 : std::exchange(left.steps, 0);
    emit pageTurned();
    while (left.steps < steps && stepOnPage()) {
    }
    emit stepped();
}

/// The answer comes with the view's first step, or alone if the view has none.
bool Run::stepOnPage()
{
    int &taken = m_places[m_index].steps;
    const bool mayStep = page().setup && (page().steps == Page::allSteps || taken < page().steps);
    if (!(mayStep && m_view.step(true)) && (taken > 0 || page().answer.isEmpty()))
        return false;
    ++taken;
    return true;
}

} // namespace lessons

#pragma once

#include "lessons/lesson.h"

#include <QObject>

#include <functional>

namespace lessons {

/// A lesson while it is taught: the page on show, and how many steps have been taken on it. Past a
/// page's last step comes the next page, and past the last page the end.
class Run : public QObject
{
    Q_OBJECT

public:
    /// Makes the page's view take one step forward or back, and returns whether it had one.
    using Stepper = std::function<bool(bool isForward)>;

    explicit Run(Stepper stepView) : m_stepView(std::move(stepView)) {}

    /// Pages are counted from 0, without the hidden ones.
    void start(Lesson lesson, int index = 0);

    const Lesson &lesson() const { return m_lesson; }
    int pageCount() const { return static_cast<int>(m_lesson.pages.size()); }
    /// It equals pageCount() at the end.
    int index() const { return m_index; }
    bool isOver() const { return m_index == pageCount(); }
    /// Requires a lesson that is not over.
    const Page &page() const { return m_lesson.pages[m_index]; }
    bool showsAnswer() const { return !isOver() && m_stepsTaken[m_index] > 0; }

    /// These return whether anything changed. Going back finds a page as it was left.
    bool forward();
    bool back();
    /// Shows that page from its start.
    void turnTo(int index);

signals:
    /// The page's view has to be opened from its Setup now.
    void pageTurned();
    void stepped();

private:
    bool stepOnPage();

    Stepper m_stepView;
    Lesson m_lesson;
    int m_index = 0;
    QList<int> m_stepsTaken;
};

} // namespace lessons

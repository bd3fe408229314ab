#pragma once

#include "lessons/lesson.h"

#include <QObject>

#include <functional>

namespace lessons {

/// Where a class is in a lesson.
struct Place
{
    /// Pages are counted from 0, without the hidden ones.
    int page = 0;
    int steps = 0;
    /// The page's view as the class has left it, if that is worth keeping.
    std::optional<Setup> work{};
};

/// A lesson while it is taught: the page on show, and how many steps have been taken on it. Past a
/// page's last step comes the next page, and past the last page the end.
class Run : public QObject
{
    Q_OBJECT

public:
    /// All that a run needs of the present page's view.
    struct PageView
    {
        /// Takes one step forward or back, and returns whether there was one.
        std::function<bool(bool isForward)> step;
        /// Returns the view as it stands if pupils work on it, since steps could not repeat that.
        std::function<std::optional<Setup>()> work;
    };

    explicit Run(PageView view) : m_view(std::move(view)) {}

    void start(Lesson lesson, const Place &place = {});

    const Lesson &lesson() const { return m_lesson; }
    int pageCount() const { return static_cast<int>(m_lesson.pages.size()); }
    /// It equals pageCount() at the end.
    int index() const { return m_index; }
    bool isOver() const { return m_index == pageCount(); }
    bool showsAnswer() const { return m_places[m_index].steps > 0; }
    Place place() const;
    /// These require a lesson that is not over. The second has the class's work as its Setup.
    const Page &page() const { return m_lesson.pages[m_index]; }
    Page pageToOpen() const;

    /// These return whether anything changed. Going back finds a page as it was left.
    bool forward();
    bool back();
    /// Shows that page before its first step.
    void turnTo(int index);

signals:
    /// The page's view has to be opened from its Setup now.
    void pageTurned();
    void stepped();

private:
    void returnTo(int index);
    bool stepOnPage();

    PageView m_view;
    Lesson m_lesson;
    int m_index = 0;
    QList<Place> m_places{Place()};
};

} // namespace lessons

#pragma once

#include "gui/classroom/class_session.h"
#include "gui/classroom/wall_grid.h"
#include "helpers/gui.h"
#include "helpers/open_class.h"

#include <QSignalSpy>

namespace helpers {

/// Opens a class in a window, as a teacher would, and has pupils join it.
class Teacher
{
public:
    Teacher(Window &window, int pupilCount) : session(window.classSession()), m_window(window)
    {
        click(window, "class");
        if (!session.isOpen())
            click(window, "open");
        for (int count = 0; count < pupilCount; ++count)
            addPupil();
        awaitWall();
    }

    /// A waiting poll keeps the pupil present, as it does a page.
    void addPupil(const QString &name = {})
    {
        Browser &poll = m_polls.emplace_back(session.host().server().endpoint().port);
        poll.token = pupils.add(session.host(), name).token;
        poll.send("GET", "/api/state?after=999999");
    }

    void start(const QString &task)
    {
        session.start(lessons::parseTask(task));
        awaitWall();
    }

    /// Returns when the wall shows all that has been asked for so far.
    void awaitWall()
    {
        tell(session.host(), {{"do", "door"}, {"open", session.classroom().isDoorOpen()}});
        if (!QSignalSpy(&session, &gui::ClassSession::changed).wait())
            qFatal("the wall does not change");
    }

    void press(const QString &button)
    {
        click(m_window, button);
        awaitWall();
    }

    void move(int pupil, const QString &moves)
    {
        for (const QString &pegs : moves.split(' ', Qt::SkipEmptyParts))
            pupils[pupil].move(pegs);
    }

    /// Returns each card's name and status.
    QStringList cards() const
    {
        QStringList lines;
        for (const gui::WallCard &card : shown<gui::WallGrid>(m_window).cards())
            lines << (card.name + ": " + card.status).trimmed();
        return lines;
    }

    gui::ClassSession &session;
    Pupils pupils;

private:
    Window &m_window;
    std::deque<Browser> m_polls;
};

} // namespace helpers

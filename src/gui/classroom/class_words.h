#pragma once

#include "lessons/class_task.h"

#include <QCoreApplication>

namespace gui {

class ClassSession;

/// What the teacher's side says about a class.
class ClassWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::ClassWords)

public:
    static QString kind(const lessons::ClassTask &task);
    /// What the class is asked to do.
    static QString title(const lessons::ClassTask &task);
    /// These two head the wall.
    static QString title(const ClassSession &session);
    static QString progress(const ClassSession &session);

    static QString theme(teaching::Theme theme);
    static QString system(lessons::TournamentTask::System system);
    static QString goal(const teaching::Task &task);
    /// Writes a score such as "2½".
    static QString points(int halfPoints);
    static QString refusal(const QString &code);
    /// What to check when nobody gets in.
    static QStringList checklist(const ClassSession &session);
};

} // namespace gui

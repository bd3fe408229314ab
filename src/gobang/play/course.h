#pragma once

#include "gobang/teaching/task.h"

#include <QCoreApplication>

#include <span>

namespace play {

/// The ten topics of Learn, from five in a row to openings.
class Course
{
    Q_DECLARE_TR_FUNCTIONS(play::Course)

public:
    /// One thing to learn, and something to do with it. Its words go through tr() when shown.
    struct Screen
    {
        /// Profiles keep this, so it never changes.
        const char *id;
        const char *heading;
        const char *text;
        const char *instruction;
        /// This is said once the task is done.
        const char *moral;
        teaching::Goal goal;
        const char *black;
        const char *white;
        const char *line = "";
        gobang::Colour toMove = gobang::Colour::Black;
        gobang::Rule rule = gobang::Rule::Freestyle;

        teaching::Task task() const;
    };

    struct Topic
    {
        const char *title;
        std::vector<Screen> screens;
    };

    static std::span<const Topic> topics();
};

} // namespace play

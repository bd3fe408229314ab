#pragma once

#include "gui/classroom/wall_cards.h"
#include "hanoi/rule.h"

#include <QStringList>

namespace gui {

/// One pupil's work, one game or one puzzle's solution, with all its steps.
struct Work
{
    struct Tower
    {
        hanoi::Position start;
        std::vector<hanoi::Move> moves;
        hanoi::Rule rule = hanoi::Rule::Classic;
    };

    QString title{};
    QString note{};
    /// Work that is words has a line for each step.
    std::variant<QStringList, Tower, gobang::Game> steps{};
    /// Whether it would give the answer away to a class that is still working.
    bool isSecret = false;
    /// This is the index of a game that the teacher may decide.
    std::optional<int> openGame{};

    int stepCount() const;
};

/// Returns nothing for a subject that is gone, such as a pupil who has been removed.
std::optional<Work> workOf(const ClassSession &session, Subject subject);

} // namespace gui

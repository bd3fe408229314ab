#pragma once

#include "gobang/play/study.h"

#include <QCoreApplication>

namespace gui {

/// What Study says about its record and the place in it.
class StudyWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::StudyWords)

public:
    struct Status
    {
        QString caption;
        QString detail;
        std::optional<gobang::Colour> stone{};
        /// It says nothing that the list of moves and the description do not.
        bool isOnlyPlace = false;
    };

    static Status status(const play::Study &study);
    /// Who played, where and when.
    static QString title(const records::Record &record);
    /// The title, and how long the game was, how it opened and how it ended.
    static QString summary(const records::Record &record);
    /// The summary, and whether the file that it was saved in is up to date.
    static QString description(const play::Study &study);

private:
    static QString place(const play::Study &study);
};

} // namespace gui

#pragma once

#include "gobang/records/archive.h"
#include "gobang/records/read_error.h"

#include <QDateTime>

namespace records {

/// What the list of the archive shows of a game.
struct GameSummary
{
    /// This is the end of the main line, or as much of it as can be played. It has the board's
    /// size.
    gobang::Board position{};
    std::optional<gobang::Row> winningRow{};
    gobang::Rule rule = gobang::Rule::Freestyle;
    QString blackName{};
    QString whiteName{};
    std::optional<gobang::Outcome> outcome{}; ///< An unfinished game has none.
    int moveCount = 0;
    QDateTime date{}; ///< This is when its file last changed.
    QString fileName{};
    bool isStudy = false;
    /// Why the file cannot be opened. Then only the date, the file's name and isStudy are known.
    std::optional<ReadError> damage{};

    static GameSummary of(const Record &record);
    /// Reads the game's file.
    static GameSummary of(const Archive &archive, const Archive::Entry &entry);
};

} // namespace records

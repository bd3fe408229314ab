#pragma once

#include "gobang/play/peer_allowance.h"
#include "gobang/play/table.h"
#include "gobang/records/autosave.h"

#include <QPointer>

namespace play {

/// Saves a table after every change, and leaves each of its games in the archive.
class AutoSaver : public QObject
{
    Q_OBJECT

public:
    AutoSaver(const records::Archive &archive, const QString &kind);

    records::Autosave &autosave() { return m_autosave; }

    /// Follows the table from now on. The present file is kept for as long as the table shows
    /// game number `game`. A table on another computer is held to an allowance.
    void watch(const Table &table, std::int64_t game, PeerAllowance *allowance = nullptr);
    /// Saves now, without waiting for a change.
    void save();
    /// Leaves the present game in the archive with an ending that the table never showed.
    void conclude(records::Record ended);
    /// Stops following, with nothing left to resume.
    void finish();
    /// Stops following, and leaves the game to be resumed.
    void release();

private:
    void noteChange();
    void keepWhatUndoLoses(const gobang::MatchState &state);
    void closeGame();
    bool mayAddGame();
    void stopFollowing();

    records::Autosave m_autosave;
    QPointer<const Table> m_table;
    PeerAllowance *m_allowance = nullptr;
    std::int64_t m_gameNumber = 0;
    QJsonObject m_savedContext;
    gobang::Game m_savedGame;
    /// This game as far as it went before the moves that are now taken back.
    gobang::MatchState m_furthest;
    /// The last form of this game that was put in the archive because it was undone.
    std::optional<gobang::Game> m_keptCopy;
    QString m_keptPath;
    QTimer m_deferredSave;
};

} // namespace play

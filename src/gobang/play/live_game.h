#pragma once

#include "gobang/play/table.h"
#include "gobang/records/autosave.h"
#include "gobang/rules/yamaguchi.h"
#include "support/deadline_timer.h"

namespace play {

/// A match as the people at this computer take part in it: which seats they act for, and which
/// position they look at. It is the base of the local and the network game.
class LiveGame : public QObject
{
    Q_OBJECT

public:
    static constexpr std::chrono::seconds lowTime{10};

    LiveGame();

    /// Null while there is none. Everything below but autosave() requires one.
    virtual Table *table() const = 0;
    /// Whether the people at this computer act for that seat just now.
    virtual bool controls(gobang::Seat seat) const = 0;
    virtual records::Autosave &autosave() = 0;

    const gobang::MatchState &state() const { return table()->state(); }
    /// The seat that a tap on the board or on Resign speaks for.
    std::optional<gobang::Seat> ownSeat() const;
    bool isOwnTurn() const;
    bool mayPlace() const { return !isBrowsing() && isOwnTurn() && state().isPointDue(); }

    /// The game, or an earlier position of it while the user browses.
    const gobang::Game &shownGame() const { return m_browsed ? *m_browsed : state().game; }
    bool isBrowsing() const { return m_browsed.has_value(); }
    /// Looks that many moves later or earlier, if there is such a position. The game goes on.
    bool browse(int moves);
    void stopBrowsing();

    /// A point chosen on an earlier position is no move: it only returns to the game.
    void choosePoint(gobang::Point point);
    void play(gobang::Move move);
    /// These name what the user saw when they were asked, so a late answer is refused.
    void choose(gobang::Choice choice, gobang::Revision revision);
    void nameFifthCount(gobang::Revision revision);
    void resign(gobang::Seat seat, std::int64_t gameNumber);

    /// This is the N that the opener has in mind, before naming it.
    int plannedFifthCount() const { return m_plannedFifthCount; }
    void planFifthCount(int count);

signals:
    /// Another position is shown. `changed` follows.
    void moved();
    void changed();
    /// The game has gone on by one stone.
    void stonePlaced();
    /// Under Yamaguchi's rule, the second player has taken Black.
    void swapped();
    /// A clock of the people here has come down to `lowTime` in this turn.
    void timeRanLow();
    void gameEnded(const gobang::Outcome &outcome);
    /// `move` is the last one that the user tried.
    void refused(gobang::Refusal refusal, gobang::Move move);

protected:
    void submit(gobang::Seat seat, const gobang::Action &action);
    /// A subclass calls these for each change and each refusal of its table.
    void noteChange();
    void noteRefusal(gobang::Refusal refusal) { emit refused(refusal, m_lastTried); }

private:
    bool mayGoOnBrowsing() const;
    void watchClock();

    std::optional<gobang::Game> m_browsed;
    gobang::Move m_lastTried;
    std::optional<gobang::Revision> m_revision;
    std::optional<gobang::Revision> m_warnedOn;
    support::DeadlineTimer m_lowTimeTimer;
    std::optional<int> m_stoneCount;
    int m_plannedFifthCount = gobang::minFifths;
    bool m_maySwap = false;
    bool m_wasPlaying = false;
};

} // namespace play

#pragma once

#include "gobang/play/profile.h"
#include "gobang/play/table.h"
#include "gobang/records/autosave.h"
#include "gobang/rules/sleep_watch.h"
#include "support/deadline_timer.h"

namespace play {

/// A match at one computer, where nobody has to ask to take a move back.
class LocalTable : public Table
{
    Q_OBJECT

public:
    LocalTable();

    const gobang::MatchState &state() const override { return m_match.state(); }
    QString nameOf(gobang::Seat seat) const override { return m_names[seat]; }
    void submit(gobang::Seat seat, const gobang::Action &action) override;
    QJsonObject context() const override;

    void setNames(const gobang::PerSeat<QString> &names) { m_names = names; }

    /// The terms' colour is that seat's.
    void startGame(const gobang::Terms &terms, gobang::Seat seat = gobang::Seat::First);
    /// Plays on from a game, with that seat to move.
    void playOn(const gobang::Game &game, gobang::Seat seat = gobang::Seat::First);
    /// Goes on with the newest stored game that no other window has. Returns whether there is one.
    bool resume(records::Autosave &autosave);

    /// The computer's level in the game on the board, which is saved with it.
    std::optional<int> opponent() const { return m_opponent; }
    void setOpponent(int level) { m_opponent = level; }
    /// A practice game is left out of the score. The next game is none again.
    bool isPractice() const { return m_isPractice; }
    void markAsPractice();
    /// The id of the profile that the game counts for, which is saved with it.
    const QString &profile() const { return m_profile; }
    void setProfile(const QString &id) { m_profile = id; }
    /// Whether the person has had help in this game. The next game starts without.
    bool isHelped() const { return m_isHelped; }
    void markAsHelped();
    gobang::PerSeat<int> score() const;
    /// Replaces the score of the games before the one on the board.
    void setEarlierWins(const gobang::PerSeat<int> &wins);

    /// Goes back to before that seat's last move; or, if nobody is named, the last move of all.
    /// A resignation is taken back by itself.
    bool canUndo(std::optional<gobang::Seat> seat) const;
    void undo(std::optional<gobang::Seat> seat);
    bool canRedo() const { return !m_undone.empty(); }
    void redo();

private:
    std::optional<gobang::Seat> undoingSeat(std::optional<gobang::Seat> seat) const;
    bool isResigned() const;
    gobang::MatchState nextGame(const gobang::Terms &terms, gobang::Seat seat);
    void begin(gobang::MatchState next);
    void replace(gobang::MatchState next);
    std::optional<gobang::Refusal> apply(gobang::Seat seat, const gobang::Action &action);
    void announce();

    gobang::Match m_match;
    gobang::SleepWatch m_sleepWatch;
    gobang::PerSeat<QString> m_names;
    std::optional<int> m_opponent;
    QString m_profile = Profile::firstId;
    bool m_isPractice = false;
    bool m_isHelped = false;
    std::vector<gobang::MatchState> m_undone;
    support::DeadlineTimer m_clockTimer;
};

} // namespace play

#pragma once

#include "classroom/activity.h"
#include "gobang/records/record.h"
#include "gobang/rules/match.h"
#include "gobang/tournament/standings.h"

#include <QMap>
#include <QSet>

namespace classroom {

/// The class plays Gobang: a Swiss, a round robin or an arena. The journal holds the pairings, so
/// a better way to pair would not change an earlier class.
class Tournament : public Activity
{
public:
    /// Its pairing's `black` sits first.
    struct Game
    {
        int round = 0;
        /// A bye has none. It is shared, so that copying a tournament copies no board.
        std::shared_ptr<const gobang::Match> match{};
    };

    Tournament(const lessons::TournamentTask &task, Instant time);

    const lessons::TournamentTask &event() const { return m_task; }
    /// It is 0 until the first games are paired. In an arena it means nothing.
    int round() const { return m_round; }
    /// These two run in step. A game's number is its index plus one.
    const std::vector<tournament::Pairing> &pairings() const { return m_pairings; }
    const std::vector<Game> &games() const { return m_games; }
    /// Returns the index of the pupil's latest game or bye.
    std::optional<int> latestOf(PupilId pupil) const;
    bool isPlaying(PupilId pupil) const;
    bool isResting(PupilId pupil) const { return m_resting.contains(pupil); }
    int gamesInProgress() const { return static_cast<int>(m_running.size()); }
    /// Whether no more games will be paired.
    bool isClosed() const { return m_isClosed; }
    /// Only an arena has a time limit.
    std::optional<gobang::Duration> timeLeft(Instant time) const;
    std::vector<tournament::Standing> standings(const Roster &roster) const;
    /// Returns every game that has a move or a result.
    std::vector<records::Record> records(const Roster &roster) const;

    std::unique_ptr<Activity> clone() const override { return std::make_unique<Tournament>(*this); }
    lessons::ClassTask task() const override { return m_task; }
    Effect act(PupilId pupil, const QJsonObject &action, const Roster &roster,
               Instant time) override;
    Effect command(const Entry &entry, const Roster &roster, Instant time) override;
    void withdraw(PupilId pupil, Instant time) override;
    std::optional<Entry> due(const Roster &roster, Instant time) const override;
    bool isTimed() const override { return !m_isClosed || !m_running.isEmpty(); }
    QJsonObject stateFor(PupilId pupil, const Roster &roster, Instant time) const override;
    QJsonObject resultOf(PupilId pupil, const Roster &roster) const override;
    bool isDone(PupilId pupil) const override { return m_isClosed && !isPlaying(pupil); }
    bool isFinished(const Roster &) const override { return m_isClosed && m_running.isEmpty(); }

private:
    bool isArena() const { return m_task.system == lessons::TournamentTask::System::Arena; }
    gobang::Seat seatOf(PupilId pupil, int index) const;
    std::optional<gobang::Refusal> apply(int index, gobang::Seat seat, const gobang::Action &action,
                                         Instant time);
    void store(int index, gobang::Match match, Instant time);
    Effect effectOfGame(int index, const Roster &roster) const;
    Effect pair(const Entry &entry, const Roster &roster);
    void begin(tournament::Pairing pairing);
    Effect decide(int index, const QString &winner, const Roster &roster, Instant time);
    Effect setResting(PupilId pupil, bool rests);
    std::optional<Entry> dueRound(const Roster &roster, Instant time) const;
    std::optional<Entry> dueInArena(const Roster &roster, Instant time) const;
    QJsonObject viewOfGame(int index, PupilId pupil, const Roster &roster, Instant time) const;

    lessons::TournamentTask m_task;
    Instant m_startedAt;
    int m_round = 0;
    bool m_isClosed = false;
    std::vector<tournament::Pairing> m_pairings;
    std::vector<Game> m_games;
    /// A round robin's circle is made of those who were there for its first round.
    std::vector<PupilId> m_starters;
    QList<int> m_running;
    QMap<PupilId, int> m_latest;
    QMap<PupilId, Instant> m_freeSince;
    Instant m_lastGameEndedAt;
    QSet<PupilId> m_resting;
};

} // namespace classroom

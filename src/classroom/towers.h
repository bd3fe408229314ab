#pragma once

#include "classroom/activity.h"
#include "hanoi/position.h"

#include <QMap>

namespace classroom {

/// One pupil's tower. It keeps only its latest moves, so an hour's work takes no more memory than
/// ten minutes'.
class Tower
{
public:
    static constexpr int movesKept = 1024;

    explicit Tower(int discs = 0);

    const hanoi::Position &position() const { return m_position; }
    bool isDone() const;
    /// It counts the moves of this try that were not taken back.
    qint64 moveCount() const { return m_moveCount; }
    int tries() const { return m_tries; }
    /// This is the fewest moves of any finished try.
    std::optional<qint64> best() const { return m_best; }
    /// Whether half of the last eight moves led back to where the tower had just been.
    bool isCircling() const;

    /// The kept moves lead from this position to the present one.
    const hanoi::Position &replayStart() const { return m_replayStart; }
    std::vector<hanoi::Move> replay() const;

    /// These return the API's code for a refusal, or null.
    const char *move(hanoi::Peg from, hanoi::Peg to, hanoi::Rule rule);
    const char *undo();
    void restart();

private:
    void remember();

    hanoi::Position m_position;
    hanoi::Position m_replayStart;
    QList<std::pair<hanoi::Peg, hanoi::Peg>> m_trail;
    QList<std::size_t> m_recentPositions;
    qint64 m_moveCount = 0;
    int m_tries = 1;
    std::optional<qint64> m_best;
};

/// Each pupil brings a tower from A to C.
class Towers : public Activity
{
public:
    explicit Towers(const lessons::TowerTask &task) : m_task(task) {}

    Tower towerOf(PupilId pupil) const { return m_towers.value(pupil, Tower(m_task.discs)); }
    const lessons::TowerTask &towerTask() const { return m_task; }
    hanoi::MoveCount minimum() const;

    std::unique_ptr<Activity> clone() const override { return std::make_unique<Towers>(*this); }
    lessons::ClassTask task() const override { return m_task; }
    Effect act(PupilId pupil, const QJsonObject &action, const Roster &roster,
               Instant time) override;
    QJsonObject stateFor(PupilId pupil, const Roster &roster, Instant time) const override;
    QJsonObject resultOf(PupilId pupil, const Roster &roster) const override;
    bool isDone(PupilId pupil) const override { return towerOf(pupil).best().has_value(); }

private:
    lessons::TowerTask m_task;
    QMap<PupilId, Tower> m_towers;
};

} // namespace classroom

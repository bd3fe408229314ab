#pragma once

#include "classroom/activity.h"
#include "kaprekar/routine.h"

#include <QMap>

namespace classroom {

/// One pupil's way from a number of their own into the black hole.
struct Descent
{
    enum class Stage : std::uint8_t { Pick, Arrange, Subtract, Done };

    /// What was wrong with the last attempt.
    struct Slip
    {
        const char *kind = "";
        kaprekar::Number written{};
        /// In a subtraction this is the rightmost wrong column, counted from 0 at the left.
        int column = 0;
    };

    static constexpr int numbersKept = 20;

    Stage stage = Stage::Pick;
    /// It holds the number picked, and each right difference since.
    QList<kaprekar::Number> path{};
    std::optional<Slip> slip{};
    int slipCount = 0;
    /// These are the latest numbers that the pupil has followed to the end.
    QList<kaprekar::Number> finished{};

    /// Returns the subtractions that are done.
    std::vector<kaprekar::Step> steps() const;
};

/// Each pupil picks a number, and follows Kaprekar's routine until a result repeats.
class BlackHoles : public Activity
{
public:
    explicit BlackHoles(const lessons::BlackHoleTask &task) : m_task(task) {}

    Descent descentOf(PupilId pupil) const { return m_descents.value(pupil); }

    std::unique_ptr<Activity> clone() const override { return std::make_unique<BlackHoles>(*this); }
    lessons::ClassTask task() const override { return m_task; }
    Effect act(PupilId pupil, const QJsonObject &action, const Roster &roster,
               Instant time) override;
    QJsonObject stateFor(PupilId pupil, const Roster &roster, Instant time) const override;
    QJsonObject resultOf(PupilId pupil, const Roster &roster) const override;
    bool isDone(PupilId pupil) const override { return !descentOf(pupil).finished.isEmpty(); }

private:
    std::optional<kaprekar::Number> read(const QJsonValue &value) const;
    const char *pick(Descent &descent, const QJsonObject &action) const;
    const char *arrange(Descent &descent, const QJsonObject &action) const;
    const char *subtract(Descent &descent, const QJsonObject &action) const;

    lessons::BlackHoleTask m_task;
    QMap<PupilId, Descent> m_descents;
};

} // namespace classroom

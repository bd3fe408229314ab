#pragma once

#include "classroom/activity.h"

#include <QMap>

namespace classroom {

/// Each pupil chooses an answer or types a number, and may change it until the answers are shown.
class Question : public Activity
{
public:
    struct Count
    {
        QString answer;
        int pupils = 0;
    };

    explicit Question(lessons::QuestionTask task) : m_task(std::move(task)) {}

    const lessons::QuestionTask &question() const { return m_task; }
    /// It is empty until the pupil has answered.
    QString answerOf(PupilId pupil) const { return m_answers.value(pupil); }
    /// Counts every choice, or else every number given and the right one, in rising order.
    std::vector<Count> tally(const Roster &roster) const;

    std::unique_ptr<Activity> clone() const override { return std::make_unique<Question>(*this); }
    lessons::ClassTask task() const override { return m_task; }
    Effect act(PupilId pupil, const QJsonObject &action, const Roster &roster,
               Instant time) override;
    QJsonObject stateFor(PupilId pupil, const Roster &roster, Instant time) const override;
    QJsonObject resultOf(PupilId pupil, const Roster &roster) const override;
    bool isDone(PupilId pupil) const override { return m_answers.contains(pupil); }

private:
    lessons::QuestionTask m_task;
    QMap<PupilId, QString> m_answers;
};

} // namespace classroom

#include "classroom/question.h"

#include <QJsonArray>

namespace classroom {
namespace {

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

} // namespace

std::vector<Question::Count> Question::tally(const Roster &roster) const
{
    QMap<QString, int> counts;
    for (int choice = 0; choice < m_task.choices.size(); ++choice)
        counts[QChar('A' + choice)] = 0;
    counts[m_task.right] = 0;
    for (const PupilId pupil : roster.ids())
        ++counts[answerOf(pupil)];
    counts.remove({});

    std::vector<Count> sorted;
    for (const auto &[answer, pupils] : counts.asKeyValueRange())
        sorted.push_back({answer, pupils});
    std::ranges::stable_sort(sorted, {},
                             [](const Count &count) { return count.answer.toDouble(); });
    return sorted;
}

Effect Question::act(PupilId pupil, const QJsonObject &action, const Roster &, Instant)
{
    if (action["type"] != "ANSWER")
        return Effect::refused("malformed");
    if (isRevealed())
        return Effect::refused("too-late");
    const auto answer = m_task.readAnswer(action["answer"].toVariant().toString());
    if (!answer)
        return Effect::refused("answer");
    m_answers[pupil] = *answer;
    return Effect::on({pupil});
}

QJsonObject Question::stateFor(PupilId pupil, const Roster &, Instant) const
{
    QJsonObject state{{"kind", "question"},
                      {"text", m_task.text},
                      {"choices", QJsonArray::fromStringList(m_task.choices)},
                      {"answer", textOrNull(answerOf(pupil))},
                      {"revealed", isRevealed()}};
    if (isRevealed())
        state["right"] = textOrNull(m_task.right);
    return state;
}

QJsonObject Question::resultOf(PupilId pupil, const Roster &) const
{
    QJsonObject result{{"answer", textOrNull(answerOf(pupil))}};
    if (!m_task.right.isEmpty() && isDone(pupil))
        result["isRight"] = answerOf(pupil) == m_task.right;
    return result;
}

} // namespace classroom

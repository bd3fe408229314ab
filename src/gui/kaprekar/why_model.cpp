#include "gui/kaprekar/why_model.h"

using namespace kaprekar;

namespace gui {

WhyModel::WhyModel()
{
    m_playback.setRate(0.6);
    load();
}

void WhyModel::open(const WhySetup &setup)
{
    m_topic = setup.topic;
    m_version = setup.version;
    m_stepsByRounds = setup.stepsByRounds;
    load();
    if (setup.number)
        setNumber(*setup.number);
    // Once it has moved, the playback no longer starts over from its last step.
    m_playback.seek(0);
    m_playback.seek(setup.step);
}

WhySetup WhyModel::currentSetup() const
{
    return {m_topic, number(), m_version, m_stepsByRounds, static_cast<int>(m_playback.index())};
}

bool WhyModel::stepInLesson(Direction direction)
{
    if (m_topic != Topic::Program || !m_stepsByRounds)
        return m_playback.step(direction);
    const program::Run run = program::run(static_cast<int>(number().value()), m_version);
    return m_playback.stepUntil(direction, [&] {
        return run.snapshots[m_playback.index()].line == program::Line::CountStep;
    });
}

void WhyModel::setTopic(Topic topic)
{
    if (std::exchange(m_topic, topic) != topic)
        load();
}

void WhyModel::setNumber(const Number &number)
{
    if (number.base != 10 || (number.width() != 3 && number.width() != 4))
        return;
    Number &kept = number.width() == 3 ? m_threeDigits : m_fourDigits;
    if (std::exchange(kept, number) != number && number.width() == neededWidth())
        load();
}

void WhyModel::setVersion(const program::Version &version)
{
    if (std::exchange(m_version, version) != version)
        load();
}

/// A program waits at its first line, and the other topics are shown worked out.
void WhyModel::load()
{
    m_playback.pause();
    if (m_topic == Topic::Program) {
        const program::Run run = program::run(static_cast<int>(number().value()), m_version);
        m_playback.load(run.snapshots.size() - 1);
    } else {
        const int last = m_topic == Topic::Algebra ? lastAlgebraLine : trace(number()).stepCount();
        m_playback.load(last, last);
    }
    emit changed();
}

} // namespace gui

#include "gui/common/playback.h"

#include <cmath>
#include <utility>

using namespace std::chrono_literals;

namespace gui {

Playback::Playback(QObject *parent) : QObject(parent)
{
    m_timer.setInterval(16ms);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::load(Index last, Index index)
{
    m_last = last;
    m_index = std::min(index, last);
    m_isAsLoaded = true;
    m_dueSteps = 0;
    emit moved(m_index);
}

void Playback::setRate(double stepsPerSecond)
{
    m_rate = stepsPerSecond;
    emit rateChanged();
}

std::chrono::milliseconds Playback::stepDuration() const
{
    // It is a little short of the interval, so that each step comes to rest before the next.
    const std::chrono::milliseconds duration(qRound(850 / m_rate));
    return duration >= 60ms ? duration : 0ms;
}

void Playback::play()
{
    if (isPlaying())
        return;
    const bool startsOver = m_index == m_last;
    if (startsOver)
        moveTo(0);
    m_dueSteps = startsOver ? 0.3 : 1;
    m_sinceTick.start();
    m_timer.start();
    emit playingChanged();
}

void Playback::pause()
{
    if (!isPlaying())
        return;
    m_timer.stop();
    emit playingChanged();
}

void Playback::toggle()
{
    if (isPlaying())
        pause();
    else
        play();
}

void Playback::seek(Index index)
{
    pause();
    moveTo(std::min(index, m_last));
}

void Playback::stepForward()
{
    seek(m_index < m_last ? m_index + 1 : m_last);
}

void Playback::stepBack()
{
    seek(m_index > 0 ? m_index - 1 : 0);
}

bool Playback::step(Direction direction)
{
    const Index from = m_index;
    if (direction == Direction::Back)
        stepBack();
    else if (m_isAsLoaded && m_index == m_last)
        seek(0);
    else
        stepForward();
    return m_index != from;
}

bool Playback::stepUntil(Direction direction, const std::function<bool()> &isStop)
{
    bool hasMoved = false;
    while (step(direction)) {
        hasMoved = true;
        if (isStop())
            break;
    }
    return hasMoved;
}

void Playback::moveTo(Index index)
{
    if (index == m_index)
        return;
    m_isAsLoaded = false;
    emit moved(std::exchange(m_index, index));
}

void Playback::tick()
{
    m_dueSteps += m_rate * static_cast<double>(m_sinceTick.restart()) / 1000;
    const double whole = std::floor(m_dueSteps);
    m_dueSteps -= whole;
    // Steps slow enough to follow are never skipped, even after the computer has stalled.
    const auto steps = static_cast<Index>(stepDuration() > 0ms ? std::min(whole, 1.0) : whole);
    moveTo(m_index + std::min(steps, m_last - m_index));
    if (m_index == m_last)
        pause();
}

} // namespace gui

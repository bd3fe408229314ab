#include "gui/lessons/countdown.h"

using namespace std::chrono_literals;

namespace gui {

Countdown::Countdown()
{
    m_tick.setInterval(200ms);
    connect(&m_tick, &QTimer::timeout, this, [this] {
        emit changed();
        if (!m_deadline.hasExpired())
            return;
        m_tick.stop();
        emit ended();
    });
}

void Countdown::start(std::chrono::milliseconds length)
{
    m_length = length;
    run(length);
}

void Countdown::togglePause()
{
    if (m_pausedAt)
        return run(*m_pausedAt);
    if (remaining() == 0ms)
        return stop();
    m_pausedAt = remaining();
    m_tick.stop();
    emit changed();
}

void Countdown::stop()
{
    m_length = {};
    m_pausedAt.reset();
    m_tick.stop();
    emit changed();
}

std::chrono::milliseconds Countdown::remaining() const
{
    return m_pausedAt.value_or(std::chrono::milliseconds(m_deadline.remainingTime()));
}

void Countdown::run(std::chrono::milliseconds time)
{
    m_pausedAt.reset();
    m_deadline.setRemainingTime(time);
    m_tick.start();
    emit changed();
}

} // namespace gui

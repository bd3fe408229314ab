#pragma once

#include <QDeadlineTimer>
#include <QTimer>

#include <optional>

namespace gui {

/// The time that a class has for a task.
class Countdown : public QObject
{
    Q_OBJECT

public:
    Countdown();

    void start(std::chrono::milliseconds length);
    void togglePause();
    void stop();

    bool isSet() const { return m_length.count() > 0; }
    bool isPaused() const { return m_pausedAt.has_value(); }
    std::chrono::milliseconds length() const { return m_length; }
    std::chrono::milliseconds remaining() const;

signals:
    void changed();
    void ended();

private:
    void run(std::chrono::milliseconds time);

    std::chrono::milliseconds m_length{};
    std::optional<std::chrono::milliseconds> m_pausedAt;
    QDeadlineTimer m_deadline;
    QTimer m_tick;
};

} // namespace gui

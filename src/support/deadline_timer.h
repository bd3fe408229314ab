#pragma once

#include <QTimer>

#include <chrono>
#include <optional>

namespace support {

/// Fires at a point in time, for classes that report a deadline and read no clock themselves.
class DeadlineTimer : public QTimer
{
public:
    DeadlineTimer()
    {
        setSingleShot(true);
        setTimerType(Qt::PreciseTimer);
    }

    /// With no deadline, the timer stops.
    void setDeadline(std::optional<std::chrono::steady_clock::time_point> deadline)
    {
        using namespace std::chrono;
        if (deadline)
            start(std::max(0ms, ceil<milliseconds>(*deadline - steady_clock::now())));
        else
            stop();
    }
};

} // namespace support

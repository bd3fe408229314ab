#pragma once

#include "gobang/clocks.h"

#include <QTimer>

namespace lan {

/// Fires at the deadline that time-less logic has asked for.
class DeadlineTimer : public QTimer
{
public:
    DeadlineTimer()
    {
        setSingleShot(true);
        setTimerType(Qt::PreciseTimer);
    }

    void setDeadline(std::optional<gobang::Instant> deadline)
    {
        if (deadline)
            start(std::max(gobang::Duration(), *deadline - gobang::now()));
        else
            stop();
    }
};

} // namespace lan

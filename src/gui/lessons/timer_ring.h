#pragma once

#include "gui/lessons/countdown.h"

#include <QAbstractButton>

namespace gui {

/// Shows a countdown as a ring that empties. A tap pauses it, or puts it away when it has run out.
class TimerRing : public QAbstractButton
{
    Q_OBJECT

public:
    TimerRing(Countdown &countdown, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Countdown &m_countdown;
};

} // namespace gui

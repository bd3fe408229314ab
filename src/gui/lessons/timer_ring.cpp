#include "gui/lessons/timer_ring.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/text.h"

namespace gui {

TimerRing::TimerRing(Countdown &countdown, QWidget *parent)
    : QAbstractButton(parent), m_countdown(countdown)
{
    setFocusPolicy(Qt::TabFocus);
    hide();
    connect(this, &QAbstractButton::clicked, &countdown, &Countdown::togglePause);
    connect(&countdown, &Countdown::changed, this, [this] {
        setVisible(m_countdown.isSet());
        setAccessibleName(tr("Time left: %1").arg(minutesAndSeconds(m_countdown.remaining())));
        update();
    });
}

void TimerRing::paintEvent(QPaintEvent *)
{
    const auto left = m_countdown.remaining();
    const bool isUp = left.count() == 0;
    const qreal stroke = width() / 12.0;
    const QRectF ring = inset(rect(), stroke);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawPill(painter, ring, isUp ? theme().dangerSoft : theme().surface,
             QPen(isUp ? theme().danger : theme().line, stroke));
    painter.setPen(QPen(theme().gold, stroke, Qt::SolidLine, Qt::RoundCap));
    if (!isUp)
        painter.drawArc(ring, 90 * 16, static_cast<int>(-360 * 16 * left / m_countdown.length()));
    drawLabel(painter, inset(ring, stroke), minutesAndSeconds(left),
              textFont(width() * 0.26, QFont::Bold), isUp ? theme().danger : theme().text);
    if (m_countdown.isPaused())
        gui::icon(Glyph::Pause)
            .paint(&painter, squareAround({width() / 2.0, height() * 0.73}, stroke).toRect());
}

} // namespace gui

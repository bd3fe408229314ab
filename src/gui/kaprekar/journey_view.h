#pragma once

#include "kaprekar/routine.h"

#include <QWidget>

namespace gui {

/// A whole trace at a glance: the way in, and the black hole or the ring that it ends in.
class JourneyView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setTrace(const kaprekar::Trace &trace);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    qreal margin() const { return std::min(width(), height()) / 30.0; }
    qreal textSize() const;
    QSizeF pillSize() const;
    /// These two return the point at which the arrow from the last step should end.
    QPointF paintHole(QPainter &painter, const QRectF &area) const;
    QPointF paintRing(QPainter &painter, const QRectF &area) const;
    void paintWayIn(QPainter &painter, QPointF entrance) const;

    QStringList m_wayIn;
    QStringList m_ring; ///< The cycle, from the first member that is reached.
};

} // namespace gui

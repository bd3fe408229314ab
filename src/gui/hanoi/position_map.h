#pragma once

#include "hanoi/puzzle.h"

#include <QWidget>

namespace gui {

/// Every position as a dot, joined by the moves that the rule allows, with an attempt's path.
class PositionMap : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setPuzzle(const hanoi::Puzzle &puzzle);
    QPointF placeOf(const hanoi::Position &position) const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    qreal textSize() const;
    qreal dotRadius() const;
    std::array<QPointF, 3> corners() const;
    void paintAllPositions(QPainter &painter) const;

    hanoi::Puzzle m_puzzle{{}, {}};
};

} // namespace gui

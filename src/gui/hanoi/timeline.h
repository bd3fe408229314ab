#pragma once

#include "hanoi/solution.h"

#include <QWidget>

namespace gui {

/// The move that lies that far, from 0 to 1, through `total` moves. Both ends are exact.
hanoi::MoveCount moveAtFraction(double fraction, hanoi::MoveCount total);

/// The colour that marks one of a solution's phases.
QColor phaseColour(int phase);

/// A slider over a solution's moves and phases. QSlider's int would overflow past 31 discs.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    explicit Timeline(QWidget *parent = nullptr);

    void setPlace(const hanoi::Solution &solution, hanoi::MoveCount moves);
    QSize sizeHint() const override;

signals:
    void sought(quint64 moves);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF track() const;
    qreal xOf(hanoi::MoveCount moves) const;

    std::vector<hanoi::MoveCount> m_phaseEnds{0, 1, 1};
    hanoi::MoveCount m_moves = 0;
};

} // namespace gui

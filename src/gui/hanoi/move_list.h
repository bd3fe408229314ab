#pragma once

#include "hanoi/solution.h"

#include <QAbstractScrollArea>

namespace gui {

/// Lists moves as they come into view. An item model's int rows would overflow past 31 discs.
class MoveList : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit MoveList(QWidget *parent = nullptr);

    /// Marks the last move made, and scrolls to it.
    void setPlace(const hanoi::Solution &solution, hanoi::MoveCount moves);
    hanoi::MoveCount lastVisibleMove() const;

signals:
    void sought(quint64 moves);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    bool hasLongNumbers() const;
    int rowHeight() const;
    int visibleRows() const;
    hanoi::MoveCount maxHidden() const;
    void scrollTo(hanoi::MoveCount hidden);
    void scrollBy(int rows);
    void followScrollBar(int action);
    void paintRow(QPainter &painter, const QRectF &row, hanoi::MoveCount number) const;

    hanoi::Solution m_solution{1, 3, hanoi::Peg::A, hanoi::Peg::C};
    hanoi::MoveCount m_moves = 0;
    hanoi::MoveCount m_hidden = 0; ///< How many rows are scrolled out above the top.
    int m_wheelRest = 0;
};

} // namespace gui

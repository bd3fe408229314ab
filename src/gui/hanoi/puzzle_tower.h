#pragma once

#include "gui/hanoi/tower_view.h"

namespace gui {

/// A tower whose discs can be dragged, sent by tapping two pegs, or by two keys: A, B, C or 1, 2,
/// 3. It only asks for moves: a disc that the next scene does not move bounces back.
class PuzzleTower : public TowerView
{
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds moveDuration{320};

    explicit PuzzleTower(QWidget *parent = nullptr);

    /// While a position is being set up, a tap picks the very disc under it, not the top one.
    void setPicksAnyDisc(bool any) { m_picksAnyDisc = any; }
    /// Puts down a disc that is in the hand.
    void letGo();
    /// Lifts the peg's top disc, or puts the disc in the hand there.
    void tapPeg(hanoi::Peg peg);
    /// The other pegs on which the disc in the hand may be put down.
    QList<hanoi::Peg> landings() const;

signals:
    void moveAsked(int disc, hanoi::Peg to);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void press(QPointF pixel);
    void drag(QPointF pixel);
    void release(QPointF pixel);
    std::optional<int> discAt(QPointF pixel) const;
    void tap(hanoi::Peg peg, std::optional<int> disc);
    void dropOn(hanoi::Peg peg);

    bool m_picksAnyDisc = false;
    std::optional<int> m_inHand;
    std::optional<QPointF> m_pressedAt;
    bool m_isDragging = false;
    int m_finger = 0;
};

} // namespace gui

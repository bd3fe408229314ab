#pragma once

#include "hanoi/position.h"

#include <QRectF>
#include <QTransform>

namespace gui {

/// Where a tower's parts go in a rectangle.
///
/// A *spot* is a place that survives resizing: x counts pegs from A, and y counts discs up from
/// the base to the underside of whatever is there.
class TowerLayout
{
public:
    /// `liftedDiscs` is how many discs must fit above the pegs at once.
    TowerLayout(const QRectF &area, int discs, int pegs, int liftedDiscs);

    static QPointF spotOf(const hanoi::Position &position, int disc);
    /// The height at which discs clear the pegs.
    static qreal liftLevel(int discs);

    const QTransform &spotToPixel() const { return m_spotToPixel; }
    qreal thickness() const { return m_thickness; }
    qreal textSize() const { return m_textSize; }

    QRectF discRect(int disc, QPointF spot) const;
    QRectF pegRect(hanoi::Peg peg) const;
    QRectF baseRect() const;
    /// A peg's letter is on the base, and its role is under it.
    QRectF letterRect(hanoi::Peg peg) const;
    QRectF roleRect(hanoi::Peg peg) const;
    hanoi::Peg pegAt(QPointF pixel) const;

private:
    int m_discs;
    int m_pegs;
    qreal m_pitch;
    qreal m_textSize;
    qreal m_thickness;
    QTransform m_spotToPixel;
};

} // namespace gui

#pragma once

#include <QPainter>

namespace gui {

/// A starry sky that fills the area, with a black hole of that radius and the glowing matter that
/// spirals into it.
void drawSpace(QPainter &painter, const QRectF &area, QPointF hole, qreal radius);

/// A number afloat in that sky. A lit one is on the way that the class follows.
void drawFloatingNumber(QPainter &painter, const QRectF &place, const QString &text, bool isLit);

} // namespace gui

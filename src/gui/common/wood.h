#pragma once

#include <QPainter>

namespace gui {

/// A rounded plank with its grain running that way. It is slow, so cache it.
void drawWood(QPainter &painter, const QRectF &plank, qreal radius, Qt::Orientation grain);

} // namespace gui

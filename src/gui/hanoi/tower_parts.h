#pragma once

#include "gui/hanoi/tower_layout.h"

#include <QPainter>

namespace gui {

/// The base and its pegs, of wood or as the legend's brass plate and diamond needles.
void drawStand(QPainter &painter, const TowerLayout &layout, int pegs, bool isLegend);

/// A disc with the light from above.
void drawDisc(QPainter &painter, const QRectF &shape, const QColor &colour);
void drawDiscOutline(QPainter &painter, const QRectF &shape, const QColor &colour);
void drawGoldenDisc(QPainter &painter, const QRectF &shape);

/// The legend's temple and its monks, who stand on either side of towerInTemple().
void drawTemple(QPainter &painter, const QRectF &area);
QRectF towerInTemple(const QRectF &area);

} // namespace gui

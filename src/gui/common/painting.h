#pragma once

#include "gui/common/theme.h"

#include <QPainter>

#include <functional>

namespace gui {

inline QRectF squareAround(QPointF centre, qreal halfSide)
{
    return {centre.x() - halfSide, centre.y() - halfSide, 2 * halfSide, 2 * halfSide};
}

inline QRectF rectAround(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

inline QRectF inset(const QRectF &rect, qreal by)
{
    return rect.adjusted(by, by, -by, -by);
}

/// A shape on whole pixels looks the same wherever it is, so drawCached() needs one picture of it.
inline QRectF onPixels(const QRectF &rect)
{
    return {rect.topLeft().toPoint(), rect.size()};
}

/// A rounded rectangle. Leaves the painter as it was.
void drawRounded(QPainter &painter, const QRectF &rect, const QBrush &fill,
                 const QPen &edge = Qt::NoPen, qreal radius = theme().radius);

/// A capsule, or a circle if the rectangle is a square.
void drawPill(QPainter &painter, const QRectF &rect, const QBrush &fill,
              const QPen &edge = Qt::NoPen);

/// The room that a card's shadow takes inside its bounds.
QMargins cardShadow();
/// A raised surface with its shadow. Without an `edge`, which must be solid, it gets the theme's
/// rim.
void drawCard(QPainter &painter, const QRect &bounds, const QColor &fill = theme().surface,
              const QPen &edge = Qt::NoPen);

inline QColor translucent(QColor colour, qreal opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

/// textFont(), but no smaller than the theme allows on a stage.
QFont stageFont(qreal pixelSize, QFont::Weight weight = QFont::Normal);

/// `font`, made smaller if that is what it takes to fit `text` into `size`.
QFont fittedFont(QFont font, const QString &text, QSizeF size, int flags = Qt::AlignCenter);

/// Plain text, shrunk where needed so that it is never clipped.
void drawLabel(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font,
               const QColor &colour = theme().text, int flags = Qt::AlignCenter);

/// One line, which shrinks a little and is then cut short with an ellipsis.
void drawName(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font,
              const QColor &colour = theme().text, int flags = Qt::AlignLeft | Qt::AlignVCenter);

/// The height of `text` when it is wrapped to that width.
int wrappedHeight(const QFont &font, const QString &text, int width);

/// Caches a slow picture. `paint` draws within `bounds`, and runs only when `name`, the size or
/// the theme is new; the same picture is then used wherever `bounds` lies.
void drawCached(QPainter &painter, const QRectF &bounds, const QString &name,
                const std::function<void(QPainter &)> &paint);

/// Strokes the path and puts an arrowhead on its end.
void drawArrow(QPainter &painter, const QPainterPath &path, const QColor &colour, qreal width);
void drawArrow(QPainter &painter, QPointF from, QPointF to, const QColor &colour, qreal width);

} // namespace gui

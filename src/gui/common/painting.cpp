#include "gui/common/painting.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QPixmapCache>

namespace gui {

void drawCard(QPainter &painter, const QRectF &rect, const QBrush &fill, const QPen &edge,
              qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    // Qt draws lines of one pixel or less by another method, which is twenty times slower here.
    QPen pen = edge;
    if (pen.style() != Qt::NoPen)
        pen.setWidthF(std::max(pen.widthF(), 1.01));
    painter.setPen(pen);
    painter.drawRoundedRect(rect, radius, radius);
    painter.restore();
}

QFont stageFont(qreal pixelSize, QFont::Weight weight)
{
    return textFont(std::max<qreal>(pixelSize, theme().leastStageSize), weight);
}

QFont fittedFont(QFont font, const QString &text, QSizeF size, int flags)
{
    constexpr int smallest = 6;
    while (font.pixelSize() > smallest) {
        const QRectF needed = QFontMetricsF(font).boundingRect(QRectF({}, size), flags, text);
        // A single line may lose its leading, as long as the letters themselves fit.
        const qreal height = flags & Qt::TextWordWrap ? needed.height() : font.pixelSize();
        if (needed.width() <= size.width() && height <= size.height())
            break;
        // The theme's least size is never skipped, in case that is just enough.
        const int least = font.pixelSize() > theme().leastStageSize ? theme().leastStageSize : 0;
        font.setPixelSize(std::max(font.pixelSize() * 15 / 16, least));
    }
    return font;
}

void drawLabel(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font,
               const QColor &colour, int flags)
{
    painter.setFont(fittedFont(font, text, rect.size(), flags));
    painter.setPen(colour);
    painter.drawText(rect, flags | Qt::TextDontClip, text);
}

void drawCached(QPainter &painter, const QRectF &bounds, const QString &name,
                const std::function<void(QPainter &)> &paint)
{
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.save();
        paint(painter);
        painter.restore();
        return;
    }
    const qreal density = painter.device()->devicePixelRatio();
    const QRectF exact(bounds.topLeft() * density, bounds.size() * density);
    const QRect pixels = exact.toAlignedRect();
    const QPointF fraction = exact.topLeft() - pixels.topLeft();
    const QString key = name
                        + QString::asprintf(" %.1f %.1f %.1f %.1f %.2f", exact.width(),
                                            exact.height(), fraction.x(), fraction.y(), density);
    const QPointF corner = QPointF(pixels.topLeft()) / density;
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels.size());
        picture.setDevicePixelRatio(density);
        picture.fill(Qt::transparent);
        QPainter inner(&picture);
        inner.setRenderHint(QPainter::Antialiasing);
        inner.translate(-corner);
        paint(inner);
        inner.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(corner, picture);
}

void drawArrow(QPainter &painter, const QPainterPath &path, const QColor &colour, qreal width)
{
    const qreal head = 4 + 2.2 * width;
    const QPointF tip = path.currentPosition();
    const QPointF tail =
        path.pointAtPercent(path.percentAtLength(std::max(0.0, path.length() - head)));
    const QPointF back = tail - tip;
    const QPointF side(-back.y() / 2, back.x() / 2);

    // The shaft stops inside the head, or its square end would blunt the tip.
    QPainterPath shaft = path;
    const QPointF end = tip + back * 0.8;
    shaft.setElementPositionAt(shaft.elementCount() - 1, end.x(), end.y());

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(shaft, QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, tail + side, tail - side}));
    painter.restore();
}

void drawArrow(QPainter &painter, QPointF from, QPointF to, const QColor &colour, qreal width)
{
    QPainterPath path(from);
    path.lineTo(to);
    drawArrow(painter, path, colour, width);
}

} // namespace gui

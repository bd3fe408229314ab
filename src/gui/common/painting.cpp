#include "gui/common/painting.h"

#include <QPainterPath>

namespace gui {

void drawCard(QPainter &painter, const QRectF &rect, const QBrush &fill, const QPen &edge,
              qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(edge);
    painter.drawRoundedRect(rect, radius, radius);
    painter.restore();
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
        font.setPixelSize(font.pixelSize() * 15 / 16);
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

#include "gui/common/painting.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QPixmapCache>

namespace gui {
namespace {

QRect pixelsOf(const QRectF &bounds, qreal density)
{
    return QRectF(bounds.topLeft() * density, bounds.size() * density).toAlignedRect();
}

QPixmap cachedPicture(const QRectF &bounds, qreal density, const QString &name,
                      const std::function<void(QPainter &)> &paint)
{
    const QRect pixels = pixelsOf(bounds, density);
    const QPointF fraction = bounds.topLeft() * density - pixels.topLeft();
    const QString key = name
                        + QString::asprintf(" %.1f %.1f %.1f %.1f %.2f", bounds.width(),
                                            bounds.height(), fraction.x(), fraction.y(), density);
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap(pixels.size());
    picture.setDevicePixelRatio(density);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-pixels.topLeft().toPointF() / density);
    paint(painter);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

void drawRounded(QPainter &painter, const QRectF &rect, const QBrush &fill, const QPen &edge,
                 qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    // Qt draws lines of one pixel or less by another method, which is twenty times slower here.
    QPen pen = edge;
    if (pen.color().alpha() == 0)
        pen.setStyle(Qt::NoPen);
    if (pen.style() != Qt::NoPen)
        pen.setWidthF(std::max(pen.widthF(), 1.01));
    painter.setPen(pen);
    painter.drawRoundedRect(rect, radius, radius);
    painter.restore();
}

void drawPill(QPainter &painter, const QRectF &rect, const QBrush &fill, const QPen &edge)
{
    drawRounded(painter, rect, fill, edge, std::min(rect.width(), rect.height()) / 2);
}

QMargins cardShadow()
{
    const int side = theme().scaled(2);
    return {side, side / 2, side, side + side / 2};
}

void drawCard(QPainter &painter, const QRect &bounds, const QColor &fill, const QPen &edge)
{
    // Antialiasing a large shape is slow, so a small card is cached and its edges are stretched.
    const int corner =
        std::min({theme().cardRadius + theme().gap, bounds.width() / 2, bounds.height() / 2});
    const QRect sample(0, 0, 2 * corner + 2, 2 * corner + 2);
    const QPen pen = edge.style() == Qt::NoPen ? QPen(theme().rim, 1) : edge;
    const QString name =
        QString::asprintf("card %x %x %.1f", fill.rgba(), pen.color().rgba(), pen.widthF());
    const QPixmap picture =
        cachedPicture(sample, painter.device()->devicePixelRatio(), name, [&](QPainter &card) {
            const QRectF face = sample - cardShadow();
            const QColor shade = translucent(theme().shadow, theme().shadow.alphaF() / 4);
            for (const qreal spread : {1.0, 0.5})
                drawRounded(card, face + QMarginsF(cardShadow()) * spread, shade, Qt::NoPen,
                            theme().cardRadius + 2 * spread);
            drawRounded(card, inset(face, pen.widthF() / 2), fill, pen, theme().cardRadius);
        });
    const std::array<int, 4> cuts{0, corner, corner + 2, sample.width()};
    const std::array xs{0, corner, bounds.width() - corner, bounds.width()};
    const std::array ys{0, corner, bounds.height() - corner, bounds.height()};
    const qreal density = picture.devicePixelRatio();
    for (std::size_t part = 0; part < 9; ++part) {
        const std::size_t column = part % 3;
        const std::size_t row = part / 3;
        const QRect target(bounds.topLeft() + QPoint(xs[column], ys[row]),
                           QSize(xs[column + 1] - xs[column], ys[row + 1] - ys[row]));
        if (column == 1 && row == 1)
            painter.fillRect(target, fill);
        else
            painter.drawPixmap(QRectF(target), picture,
                               QRectF(QPointF(cuts[column], cuts[row]) * density,
                                      QPointF(cuts[column + 1], cuts[row + 1]) * density));
    }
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

void drawName(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font,
              const QColor &colour, int flags)
{
    drawLabel(painter, rect,
              QFontMetricsF(font).elidedText(text, Qt::ElideRight, 1.25 * rect.width()), font,
              colour, flags);
}

int wrappedHeight(const QFont &font, const QString &text, int width)
{
    return text.isEmpty()
               ? 0
               : QFontMetrics(font).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height();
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
    painter.drawPixmap(pixelsOf(bounds, density).topLeft().toPointF() / density,
                       cachedPicture(bounds, density, name, paint));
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

#include "gui/kaprekar/space.h"

#include "gui/common/painting.h"

#include <QPainterPath>
#include <QRandomGenerator>

#include <cmath>
#include <numbers>

namespace gui {
namespace {

void drawStars(QPainter &painter, const QRectF &area)
{
    // The same seed gives the same sky each time.
    QRandomGenerator random(495);
    for (int star = 0; star < 140; ++star) {
        const QPointF place(random.bounded(area.width()), random.bounded(area.height()));
        const qreal glow = random.generateDouble();
        drawPill(painter,
                 squareAround(area.topLeft() + place, 0.5 + glow * glow * area.height() / 450),
                 translucent(theme().onNight, 0.15 + 0.45 * glow));
    }
}

void drawSpiralArms(QPainter &painter, QPointF hole, qreal radius)
{
    constexpr int arms = 14;
    for (int arm = 0; arm < arms; ++arm) {
        const qreal reach = radius * (2.1 + 0.45 * (arm % 3));
        QPolygonF spiral;
        for (int step = 0; step <= 40; ++step) {
            const qreal angle = 2 * std::numbers::pi * arm / arms - step * 0.065;
            spiral << hole
                          + QPointF(std::cos(angle), std::sin(angle)) * radius
                                * std::pow(reach / radius, step / 40.0);
        }
        QRadialGradient fade(hole, reach);
        fade.setStops({{radius / reach, translucent(theme().seriesColour(2), 0.75)},
                       {1, translucent(theme().seriesColour(7), 0)}});
        painter.setPen(QPen(fade, radius / (arm % 2 == 0 ? 16 : 36), Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(spiral);
    }
}

/// The glow has no sharp edges, so it is painted this many times smaller and enlarged.
constexpr qreal blur = 2.5;

QImage glow(QSizeF size, QPointF hole, qreal radius)
{
    // It is a little too large, so that it does not repeat at the far edges.
    QImage picture((size / blur).toSize() + QSize(2, 2), QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.scale(1 / blur, 1 / blur);
    const qreal reach = 4.5 * radius;
    QRadialGradient sky(hole, reach);
    sky.setStops({{1.0 * radius / reach, QColor(0xFFE9A8)},
                  {1.12 * radius / reach, QColor(0xF59A3C)},
                  {1.5 * radius / reach, QColor(0x8E3A5C)},
                  {2.3 * radius / reach, QColor(0x33255E)},
                  {1, theme().night}});
    painter.fillRect(QRectF({}, QSizeF(picture.size()) * blur), sky);
    painter.setRenderHint(QPainter::Antialiasing);
    drawSpiralArms(painter, hole, radius);
    return picture;
}

} // namespace

void drawSpace(QPainter &painter, const QRectF &area, QPointF hole, qreal radius)
{
    const QString name = QString::asprintf("space %.0f %.0f %.0f", hole.x(), hole.y(), radius);
    drawCached(painter, area, name, [&](QPainter &picture) {
        QBrush sky(glow(area.size(), hole - area.topLeft(), radius));
        sky.setTransform(QTransform::fromTranslate(area.left(), area.top()).scale(blur, blur));
        picture.setRenderHint(QPainter::SmoothPixmapTransform);
        drawRounded(picture, area, sky);
        drawStars(picture, inset(area, theme().radius));
        drawPill(picture, squareAround(hole, radius), QColor(Qt::black));
    });
}

void drawFloatingNumber(QPainter &painter, const QRectF &place, const QString &text, bool isLit)
{
    const QRectF shape = onPixels(place);
    drawCached(painter, inset(shape, -place.height() / 12), isLit ? "lit number" : "number",
               [&](QPainter &picture) {
                   drawPill(picture, shape,
                            isLit ? theme().seriesColour(2) : lightTheme().accentSoft,
                            QPen(isLit ? theme().onNight : Qt::transparent, place.height() / 12));
               });
    drawLabel(painter, place.adjusted(place.height() / 12, 0, -place.height() / 12, 0), text,
              textFont(std::max(place.height() * 0.7,
                                std::min<qreal>(place.height() * 0.82, theme().leastStageSize)),
                       QFont::Bold),
              theme().onSeries);
}

} // namespace gui

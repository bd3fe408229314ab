#include "gui/common/wood.h"

#include "gui/common/painting.h"

#include <QRandomGenerator>
#include <QtMath>

namespace gui {
namespace {

/// A plank is the same all along its grain but for the light, so a short piece is stretched.
constexpr int sampleLength = 48;

/// The grain runs from top to bottom.
QImage woodSample(int width, bool hasGrain)
{
    QImage sample(width, sampleLength, QImage::Format_RGB32);
    QPainter painter(&sample);
    QLinearGradient light(0, 0, 1, 1);
    light.setCoordinateMode(QGradient::ObjectMode);
    light.setStops({{0, theme().wood.lighter(hasGrain ? 103 : 100)},
                    {0.4, theme().wood},
                    {1, theme().woodShade}});
    painter.fillRect(sample.rect(), light);

    QImage streaks(width, 1, QImage::Format_ARGB32);
    // The same seed gives every plank the same grain.
    QRandomGenerator random(7);
    qreal band = 0;
    for (int x = 0; x < width; ++x) {
        band = 0.93 * band + 0.07 * random.generateDouble();
        const qreal pore = random.bounded(14) == 0 ? random.generateDouble() : 0;
        const qreal depth = std::max(0.0, 0.42 * (band - 0.42)) + 0.09 * pore;
        streaks.setPixelColor(x, 0, translucent(lightTheme().woodDark, hasGrain ? depth : 0));
    }
    painter.drawImage(sample.rect(), streaks);
    return sample;
}

} // namespace

void drawWood(QPainter &painter, const QRectF &plank, qreal radius, Qt::Orientation grain)
{
    const bool isPlain = theme().wood == theme().woodShade;
    const QRect place = plank.toRect();
    const QImage sample =
        grain == Qt::Vertical
            ? woodSample(place.width(), !isPlain)
            : woodSample(place.height(), !isPlain).transformed(QTransform().rotate(90));
    // Filling a large rounded shape with a picture is slow, and only its corners need it.
    const int corner = qCeil(radius);
    const QRegion cross =
        QRegion(place.adjusted(corner, 0, -corner, 0)) + place.adjusted(0, corner, 0, -corner);
    QBrush texture(sample);
    texture.setTransform(QTransform::fromTranslate(place.left(), place.top())
                             .scale(static_cast<qreal>(place.width()) / sample.width(),
                                    static_cast<qreal>(place.height()) / sample.height()));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRect &part : cross) {
        painter.setClipRect(part);
        painter.drawImage(place, sample);
    }
    painter.setClipRegion(QRegion(place) - cross);
    drawRounded(painter, place, texture, Qt::NoPen, radius);
    painter.restore();
    if (isPlain)
        drawRounded(painter, inset(place, 1), Qt::NoBrush, QPen(theme().woodDark, 2), radius);
}

} // namespace gui

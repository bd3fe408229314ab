#include "gui/common/wood.h"

#include "gui/common/painting.h"

#include <QRandomGenerator>

namespace gui {
namespace {

/// The grain is a strip of streaks, one pixel long, stretched along the plank.
QImage streaks(int count)
{
    QImage strip(count, 1, QImage::Format_ARGB32);
    // The same seed gives every plank the same grain.
    QRandomGenerator random(7);
    qreal band = 0;
    for (int x = 0; x < count; ++x) {
        band = 0.93 * band + 0.07 * random.generateDouble();
        const qreal pore = random.bounded(14) == 0 ? random.generateDouble() : 0;
        const qreal depth = std::max(0.0, 0.42 * (band - 0.42)) + 0.09 * pore;
        strip.setPixelColor(x, 0, translucent(lightTheme().woodDark, depth));
    }
    return strip;
}

} // namespace

void drawWood(QPainter &painter, const QRectF &plank, qreal radius, Qt::Orientation grain)
{
    const bool isUpright = grain == Qt::Vertical;
    QLinearGradient light(plank.topLeft(), isUpright ? plank.bottomRight() : plank.bottomLeft());
    light.setStops({{0, theme().wood.lighter(103)}, {0.4, theme().wood}, {1, theme().woodShade}});
    drawRounded(painter, plank, light, Qt::NoPen, radius);

    QBrush texture(streaks(qRound(isUpright ? plank.width() : plank.height()) + 1));
    texture.setTransform(QTransform::fromTranslate(qRound(plank.left()), qRound(plank.top()))
                             .rotate(isUpright ? 0 : 90));
    const bool isSharp = theme().wood == theme().woodShade;
    drawRounded(painter, plank, isSharp ? QBrush() : texture,
                QPen(translucent(theme().woodDark, isSharp ? 1 : 0.45), 1.2), radius);
}

} // namespace gui

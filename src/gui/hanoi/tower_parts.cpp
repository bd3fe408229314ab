#include "gui/hanoi/tower_parts.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/wood.h"

#include <QSvgRenderer>

namespace gui {
namespace {

/// The light across something round, from one edge to the other.
QLinearGradient sheen(QPointF from, QPointF to, const QColor &colour)
{
    QLinearGradient light(from, to);
    light.setStops({{0, colour.darker(112)}, {0.35, colour.lighter(122)}, {1, colour.darker(150)}});
    return light;
}

QColor mixed(const QColor &one, const QColor &other, float share)
{
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(one.redF(), other.redF()), mix(one.greenF(), other.greenF()),
                            mix(one.blueF(), other.blueF()));
}

} // namespace

void drawStand(QPainter &painter, const TowerLayout &layout, int pegs, bool isLegend)
{
    const QColor diamond(0xCFE8FF);
    for (int peg = 0; peg < pegs; ++peg) {
        const QRectF rod = onPixels(layout.pegRect(static_cast<hanoi::Peg>(peg)));
        drawCached(painter, inset(rod, -1), isLegend ? "needle" : "peg", [&](QPainter &picture) {
            drawPill(picture, rod,
                     sheen(rod.topLeft(), rod.topRight(), isLegend ? diamond : theme().woodShade),
                     QPen(isLegend ? Qt::transparent : translucent(theme().woodDark, 0.6), 1));
        });
    }
    const QRectF base = layout.baseRect();
    const qreal depth = base.height() / 8;
    drawCached(painter, base.adjusted(-1, -1, 1, 2 * depth),
               isLegend ? "brass plate" : "tower base", [&](QPainter &picture) {
                   const qreal radius = base.height() / 3.5;
                   drawRounded(picture, base.adjusted(depth, 0, -depth, 1.5 * depth),
                               theme().shadow, Qt::NoPen, radius);
                   if (isLegend) {
                       QLinearGradient brass(base.topLeft(), base.bottomLeft());
                       brass.setStops({{0, theme().gold.lighter(150)}, {1, theme().gold}});
                       drawRounded(picture, base, brass, Qt::NoPen, radius);
                   } else {
                       drawWood(picture, base, radius, Qt::Horizontal);
                   }
               });
}

void drawDisc(QPainter &painter, const QRectF &shape, const QColor &colour)
{
    const QRectF place = onPixels(shape);
    const qreal edge = std::clamp(place.height() / 36, 1.0, 2.0);
    const qreal depth = place.height() / 14;
    drawCached(painter, place.adjusted(-edge, 0, edge, depth), "disc " + colour.name(),
               [&](QPainter &picture) {
                   const QRectF body = place.adjusted(0, edge / 2, 0, -edge / 2);
                   drawPill(picture, body.adjusted(2 * edge, 0, -2 * edge, depth), theme().shadow);
                   QLinearGradient light(body.topLeft(), body.bottomLeft());
                   light.setStops({{0, mixed(colour, Qt::white, 0.65F)},
                                   {0.32, colour},
                                   {0.72, colour},
                                   {1, colour.darker(122)}});
                   drawPill(picture, body, light,
                            QPen(colour.darker(theme().rim.alpha() > 0 ? 240 : 165), edge));
               });
}

void drawDiscOutline(QPainter &painter, const QRectF &shape, const QColor &colour)
{
    const QRectF place = onPixels(shape);
    const qreal edge = std::max(1.5, place.height() / 40);
    drawCached(painter, place, "disc outline " + colour.name(), [&](QPainter &picture) {
        drawPill(picture, inset(place, edge / 2), translucent(colour, 0.14),
                 QPen(theme().outline, edge, Qt::DashLine));
    });
}

void drawGoldenDisc(QPainter &painter, const QRectF &shape)
{
    const QRectF place = onPixels(shape);
    drawCached(painter, place, "golden disc", [&](QPainter &picture) {
        QLinearGradient light(place.topLeft(), place.topRight());
        light.setStops({{0, theme().gold.darker(135)},
                        {0.3, mixed(theme().gold, Qt::white, 0.7F)},
                        {0.55, theme().gold},
                        {1, theme().gold.darker(170)}});
        picture.fillRect(place.adjusted(1, 0, -1, 1), theme().gold.darker(260));
        picture.fillRect(place.adjusted(0, 0, 0, -std::max(1.0, place.height() / 5)), light);
    });
}

void drawTemple(QPainter &painter, const QRectF &area)
{
    drawCached(painter, area, "temple", [&](QPainter &picture) {
        QSvgRenderer temple(QString(":/art/temple.svg"));
        QRectF cover({},
                     temple.viewBoxF().size().scaled(area.size(), Qt::KeepAspectRatioByExpanding));
        cover.moveCenter(area.center());
        cover.moveBottom(area.bottom());
        // The rounded card is painted first, and the temple only where that is.
        drawRounded(picture, area, theme().night);
        picture.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        temple.render(&picture, cover);

        const QRectF tower = towerInTemple(area);
        const qreal width = std::min(tower.left() - area.left(), area.height() / 4);
        QRectF monk(tower.left() - width, tower.bottom() - 2 * width, width, 2 * width);
        drawing("art/monk-carrying").paint(&picture, monk.toRect());
        picture.translate(2 * area.center().x(), 0);
        picture.scale(-1, 1);
        drawing("art/monk-standing").paint(&picture, monk.toRect());
    });
}

QRectF towerInTemple(const QRectF &area)
{
    return area
           - QMarginsF(0.15 * area.width(), 0.1 * area.height(), 0.15 * area.width(),
                       0.03 * area.height());
}

} // namespace gui

#include "gui/gobang/board_painter.h"

#include "gobang/rules/threats.h"
#include "gui/common/painting.h"
#include "gui/common/wood.h"
#include "gui/gobang/mark_painter.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

using namespace gobang;

namespace gui {
namespace {

/// The margins from the outermost lines to the edge of the wood, in line spacings. The coordinates
/// are in the wider one.
constexpr qreal labelledRim = 1.2;
constexpr qreal plainRim = 0.8;
/// A board with less than this between its lines is a thumbnail.
constexpr qreal leastLabelledPitch = 12;

QColor inkOn(Colour stone)
{
    return stone == Colour::Black ? theme().whiteStone : theme().blackStone;
}

void shadeStone(QPainter &painter, QPointF centre, qreal radius, Colour colour)
{
    painter.setPen(Qt::NoPen);
    const QPointF shadowCentre = centre + QPointF(0.08, 0.14) * radius;
    QRadialGradient shadow(shadowCentre, 1.16 * radius);
    shadow.setStops({{0.7, QColor(0, 0, 0, 2 * theme().shadow.alpha())}, {1, Qt::transparent}});
    painter.setBrush(shadow);
    painter.drawEllipse(shadowCentre, 1.16 * radius, 1.16 * radius);

    QRadialGradient shade(centre - QPointF(0.35, 0.4) * radius, 1.5 * radius);
    if (colour == Colour::Black) {
        shade.setStops({{0, QColor(0x7A8394)},
                        {0.45, theme().blackStone.lighter(150)},
                        {1, theme().blackStone}});
    } else {
        shade.setStops(
            {{0, Qt::white}, {0.55, theme().whiteStone}, {1, theme().whiteStone.darker(122)}});
        painter.setPen(QPen(translucent(theme().woodInk, 0.45), std::max(0.8, radius / 30)));
    }
    painter.setBrush(shade);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace

void paintStone(QPainter &painter, QPointF centre, qreal radius, Colour colour)
{
    drawCached(painter, squareAround(centre, 1.35 * radius),
               colour == Colour::Black ? "black stone" : "white stone",
               [&](QPainter &picture) { shadeStone(picture, centre, radius, colour); });
}

void paintStoneOnCard(QPainter &painter, QPointF centre, qreal radius, std::optional<Colour> colour)
{
    if (colour)
        paintStone(painter, centre, radius, *colour);
    drawPill(
        painter, squareAround(centre, radius), Qt::NoBrush,
        QPen(theme().outline, std::max(1.2, radius / 16), colour ? Qt::SolidLine : Qt::DashLine));
}

std::vector<Point> starPoints(int size)
{
    const int last = size - 1;
    const int near = size >= 13 ? 3 : 2;
    std::vector<Point> stars{
        {near, near}, {near, last - near}, {last - near, near}, {last - near, last - near}};
    if (size % 2 == 1)
        stars.push_back({last / 2, last / 2});
    return stars;
}

BoardPainter::BoardPainter(const QRectF &area, int size)
    : m_size(size), m_wood(squareAround(area.center(), std::min(area.width(), area.height()) / 2))
{
    const bool isLabelled = m_wood.width() / (size + 1) >= leastLabelledPitch;
    const qreal exact =
        m_wood.width() / (size - 1 + plainRim + (isLabelled ? labelledRim : plainRim));
    // A whole number of pixels keeps every line equally sharp.
    m_pitch = isLabelled ? std::floor(exact) : exact;
    const qreal half = m_pitch * (size - 1) / 2;
    const qreal reach = half - (isLabelled ? m_pitch * (labelledRim - plainRim) / 2 : 0);
    m_origin = QPointF(std::floor(area.center().x() - reach), std::floor(area.center().y() + reach))
               + QPointF(0.5, -0.5);
}

QPointF BoardPainter::centreOf(Point point) const
{
    return m_origin + QPointF(point.column, -point.row) * m_pitch;
}

Point BoardPainter::pointAt(QPointF pixel) const
{
    const QPoint steps = ((pixel - m_origin) / m_pitch).toPoint();
    return {steps.x(), -steps.y()};
}

void BoardPainter::paint(QPainter &painter, const BoardScene &scene, BoardMotion motion) const
{
    const Game &game = scene.game;
    painter.setRenderHint(QPainter::Antialiasing);
    drawCached(painter, m_wood, QString("board %1").arg(m_size), [this](QPainter &picture) {
        drawWood(picture, m_wood, m_wood.width() / 55, Qt::Vertical);
        paintGrid(picture);
        if (m_pitch >= leastLabelledPitch)
            paintCoordinates(picture);
    });
    if (game.winningRow())
        paintGlow(painter, *game.winningRow(), motion.glow);
    paintFigure(painter, scene);
    paintStones(painter, game, motion.landing);
    if (m_pitch < leastLabelledPitch)
        return;

    const qreal stroke = std::max(2.0, m_pitch / 13);
    if (scene.marksThreats && !game.outcome()) {
        for (const Row &row : threatsOn(game.board(), game.rule()))
            paintRow(painter, row,
                     row.length == 4 ? QPen(theme().marker, stroke)
                                     : QPen(lightTheme().accent, stroke, Qt::DotLine));
    }
    for (const Row &row : scene.foulLines)
        paintRow(painter, row, QPen(theme().marker, stroke));
    paintFouls(painter, scene);
    paintMoveMarks(painter, scene);
    for (const auto &[point, text] : scene.labels)
        paintLabel(painter, point, text);
    for (const records::Mark &mark : scene.marks)
        paintMark(painter, mark, game.board());
    for (const Advice &advice : scene.advice)
        paintAdvice(painter, advice);
    paintOutlook(painter, scene);
}

void BoardPainter::paintGrid(QPainter &painter) const
{
    const int last = m_size - 1;
    const bool isThumbnail = m_pitch < leastLabelledPitch;
    const QColor ink = isThumbnail ? theme().woodShade.darker(120) : theme().woodDark.darker(150);
    const qreal stroke = std::max(1.0, std::floor(m_pitch / 40));
    // Lines on whole pixels are sharp, and far quicker to paint.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int index = 0; index < m_size; ++index) {
        const qreal half =
            ((index == 0 || index == last) && !isThumbnail ? stroke + 1 : stroke) / 2;
        painter.fillRect(inset({centreOf({index, last}), centreOf({index, 0})}, -half).toRect(),
                         ink);
        painter.fillRect(inset({centreOf({0, index}), centreOf({last, index})}, -half).toRect(),
                         ink);
    }
    if (isThumbnail)
        return;

    const qreal radius = std::max(2.5, m_pitch / 11);
    for (const Point star : starPoints(m_size))
        drawRounded(painter, squareAround(centreOf(star), radius), theme().woodInk, Qt::NoPen,
                    radius);
}

void BoardPainter::paintCoordinates(QPainter &painter) const
{
    const QFont font = textFont(std::max(10.0, m_pitch * 0.34), QFont::DemiBold);
    const qreal away = 0.86 * m_pitch;
    for (int index = 0; index < m_size; index += m_pitch < 18 ? 2 : 1) {
        drawLabel(painter, squareAround(centreOf({index, 0}) + QPointF(0, away), m_pitch),
                  QChar('A' + index), font, theme().woodInk);
        drawLabel(painter, squareAround(centreOf({0, index}) - QPointF(away, 0), m_pitch),
                  QString::number(index + 1), font, theme().woodInk);
    }
}

void BoardPainter::paintStones(QPainter &painter, const Game &game, qreal landing) const
{
    const Move falling = landing < 1 && game.moveCount() > 0 ? game.moves().back() : pass;
    game.board().forEachPoint([&](Point point) {
        if (const auto stone = game.board().at(point); stone && point != falling)
            paintStone(painter, centreOf(point), stoneRadius(), *stone);
    });
    if (!falling)
        return;
    const qreal height = 1 - landing;
    shadeStone(painter, centreOf(*falling) - QPointF(0, 0.35 * height * m_pitch),
               stoneRadius() * (1 + 0.45 * height), *game.board().at(*falling));
}

/// The light runs from one end of the row to the other, and stays.
void BoardPainter::paintGlow(QPainter &painter, const Row &row, qreal progress) const
{
    const QLineF line(centreOf(row.first), centreOf(row.last));
    for (int index = 0; index < row.length; ++index) {
        const qreal lit = std::clamp(progress * (row.length + 2) - index, 0.0, 3.0) / 3;
        const qreal radius = m_pitch * (0.6 + 0.45 * lit + 0.4 * std::sin(std::numbers::pi * lit));
        const QPointF centre = line.pointAt(index / (row.length - 1.0));
        QRadialGradient light(centre, radius);
        light.setStops(
            {{0.4, translucent(Qt::white, lit)}, {1, translucent(theme().gold.lighter(140), 0)}});
        drawPill(painter, squareAround(centre, radius), light);
    }
    paintRow(painter, row, QPen(translucent(Qt::white, progress), m_pitch / 12),
             translucent(theme().gold.lighter(112), progress));
}

/// A rounded outline around the row, which leaves its stones and their numbers in view.
QPainterPath BoardPainter::outlineOf(const Row &row) const
{
    const QLineF line(centreOf(row.first), centreOf(row.last));
    const qreal half = m_pitch * 0.54;
    QPainterPath outline;
    outline.addRoundedRect(-half, -half, line.length() + 2 * half, 2 * half, half, half);
    return QTransform::fromTranslate(line.x1(), line.y1()).rotate(-line.angle()).map(outline);
}

void BoardPainter::paintRow(QPainter &painter, const Row &row, const QPen &pen,
                            const QBrush &fill) const
{
    const QPainterPath outline = outlineOf(row);
    painter.fillPath(outline, fill);
    painter.strokePath(outline, pen);
}

void BoardPainter::paintFigure(QPainter &painter, const BoardScene &scene) const
{
    const QColor ink = lightTheme().accent;
    // Rows that overlap share one outline, or their edges would cross in a tangle.
    QPainterPath rows;
    for (const Row &row : scene.figure.rows)
        rows |= outlineOf(row);
    painter.fillPath(rows, translucent(Qt::white, 0.55));
    painter.strokePath(rows, QPen(translucent(ink, 0.7), m_pitch / 24));
    QPen dashes(ink, m_pitch / 14, Qt::SolidLine, Qt::FlatCap);
    dashes.setDashPattern({1.9, 1.4});
    for (const Point ring : scene.figure.rings)
        drawPill(painter, squareAround(centreOf(ring), m_pitch * 0.3), Qt::NoBrush, dashes);
}

void BoardPainter::paintMoveMarks(QPainter &painter, const BoardScene &scene) const
{
    const Game &game = scene.game;
    for (int index = 0; index < game.moveCount(); ++index) {
        const Move move = game.moves()[index];
        if (!move || scene.isMarked(*move))
            continue;
        const bool isLast = index == game.moveCount() - 1;
        if (isLast) {
            const qreal radius = scene.showsNumbers ? stoneRadius() : m_pitch * 0.13;
            drawRounded(painter, squareAround(centreOf(*move), radius),
                        scene.showsNumbers ? QBrush() : QBrush(theme().marker),
                        scene.showsNumbers ? QPen(theme().marker, m_pitch / 11)
                                           : QPen(theme().whiteStone, m_pitch / 30),
                        radius);
        }
        if (scene.showsNumbers) {
            drawLabel(painter, squareAround(centreOf(*move), m_pitch * 0.37),
                      QString::number(index + 1), textFont(m_pitch * 0.42, QFont::Bold),
                      inkOn(game.moverOf(index)));
        }
    }
}

void BoardPainter::paintFouls(QPainter &painter, const BoardScene &scene) const
{
    using enum BoardScene::Fouls;
    const Game &game = scene.game;
    if (game.rule() != Rule::Renju || game.outcome() || scene.fouls == Hidden
        || (scene.fouls == OnBlacksTurn && game.toMove() != Colour::Black))
        return;
    painter.setPen(
        QPen(lightTheme().danger, std::max(2.0, m_pitch / 11), Qt::SolidLine, Qt::RoundCap));
    game.board().forEachPoint([&](Point point) {
        if (!game.board().isFree(point) || !foulAt(game.board(), point))
            return;
        const QRectF cross = squareAround(centreOf(point), m_pitch * 0.2);
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.bottomLeft(), cross.topRight());
    });
}

void BoardPainter::paintLabel(QPainter &painter, Point point, const QString &text) const
{
    const QRectF tag = squareAround(centreOf(point), m_pitch * 0.36);
    drawRounded(painter, tag, lightTheme().accentSoft, QPen(lightTheme().accent, 1.2), m_pitch / 6);
    drawLabel(painter, tag, text.left(4), textFont(m_pitch * 0.46, QFont::Bold),
              lightTheme().accent);
}

void BoardPainter::paintMark(QPainter &painter, const records::Mark &mark, const Board &board) const
{
    const std::optional<Colour> stone = board.at(mark.point);
    const QPointF centre = centreOf(mark.point);
    const QColor ink = stone ? inkOn(*stone) : lightTheme().accent;
    if (!stone)
        drawRounded(painter, squareAround(centre, m_pitch * 0.38), lightTheme().surface, Qt::NoPen,
                    m_pitch / 6);
    if (mark.shape == records::Mark::Shape::Label)
        drawLabel(painter, squareAround(centre, m_pitch * 0.36), mark.text.simplified().left(4),
                  textFont(m_pitch * 0.5, QFont::Bold), ink);
    painter.strokePath(gui::outlineOf(mark.shape, centre, m_pitch),
                       QPen(ink, m_pitch / 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void BoardPainter::paintAdvice(QPainter &painter, const Advice &advice) const
{
    const QPointF centre = centreOf(advice.point);
    const Theme &light = lightTheme();
    const QTransform toPixels(m_pitch, 0, 0, m_pitch, centre.x(), centre.y());
    const auto outlined = [&](const QPolygonF &shape, const QColor &fill) {
        painter.setPen(
            QPen(light.surface, m_pitch / 18, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(fill);
        painter.drawPolygon(toPixels.map(shape));
    };
    if (advice.kind == Advice::Kind::Mistake) {
        outlined({{0, -0.55}, {0.54, 0.4}, {-0.54, 0.4}}, light.danger);
        drawLabel(painter, squareAround(centre + QPointF(0, 0.08 * m_pitch), m_pitch * 0.3),
                  advice.text, textFont(m_pitch * 0.5, QFont::Bold), light.onAccent);
    } else if (advice.kind == Advice::Kind::Found) {
        outlined(QRectF(-0.36, -0.36, 0.72, 0.72), light.success);
        painter.setPen(
            QPen(light.surface, m_pitch / 10, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(toPixels.map(QPolygonF{{-0.19, 0.01}, {-0.05, 0.16}, {0.2, -0.15}}));
    } else if (advice.text.isEmpty()) {
        QPolygonF star;
        for (int corner = 0; corner < 10; ++corner)
            star << QLineF::fromPolar(corner % 2 == 0 ? 0.54 : 0.25, 90 + 36 * corner).p2();
        outlined(star, light.accent);
    } else {
        const bool isBest = advice.kind == Advice::Kind::Best;
        const QRectF tag = rectAround(centre, QSizeF(0.96, 0.5) * m_pitch);
        drawRounded(painter, tag, isBest ? light.accent : light.accentSoft, QPen(light.accent, 1.5),
                    m_pitch / 14);
        drawLabel(painter, inset(tag, 1.5), advice.text, textFont(m_pitch * 0.36, QFont::Bold),
                  isBest ? light.onAccent : light.accent);
    }
}

void BoardPainter::paintOutlook(QPainter &painter, const BoardScene &scene) const
{
    for (int index = 0; const Point point : scene.outlook) {
        const Colour colour = scene.game.moverOf(scene.game.moveCount() + index++);
        const QRectF tile = squareAround(centreOf(point), m_pitch * 0.34);
        drawRounded(painter, tile, inkOn(opposite(colour)), QPen(lightTheme().accent, m_pitch / 14),
                    m_pitch / 20);
        drawLabel(painter, tile, QString::number(index), textFont(m_pitch * 0.42, QFont::Bold),
                  inkOn(colour));
    }
}

} // namespace gui

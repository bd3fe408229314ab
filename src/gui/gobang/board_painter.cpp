#include "gui/gobang/board_painter.h"

#include "gobang/rules/threats.h"
#include "gui/common/painting.h"

#include <cmath>
#include <numbers>

using namespace gobang;

namespace gui {
namespace {

/// The margin from the outermost line to the edge of the wood, in line spacings.
constexpr qreal rim = 1.05;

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
        shade.setStops({{0, theme().blackStone.lighter(420)},
                        {0.45, theme().blackStone.lighter(150)},
                        {1, theme().blackStone}});
    } else {
        shade.setStops(
            {{0, Qt::white}, {0.55, theme().whiteStone}, {1, theme().whiteStone.darker(122)}});
        painter.setPen(QPen(lightTheme().outline, std::max(0.8, radius / 28)));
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

BoardPainter::BoardPainter(const QRectF &area, int size)
    : m_size(size),
      // A whole number of pixels keeps every line equally sharp.
      m_pitch(std::max(
          1.0, std::floor((std::min(area.width(), area.height()) - 4) / (size - 1 + 2 * rim))))
{
    const qreal half = m_pitch * (size - 1) / 2;
    m_origin = QPointF(std::floor(area.center().x() - half), std::floor(area.center().y() + half))
               + QPointF(0.5, -0.5);
    m_wood = squareAround(m_origin + QPointF(half, -half), half + rim * m_pitch);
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

void BoardPainter::paint(QPainter &painter, const BoardScene &scene) const
{
    const Game &game = scene.game;
    painter.setRenderHint(QPainter::Antialiasing);
    drawCached(painter, m_wood.adjusted(-2, -2, 2, 2), QString("board %1").arg(m_size),
               [this](QPainter &picture) {
                   paintWood(picture);
                   paintGrid(picture);
               });
    game.board().forEachPoint([&](Point point) {
        if (const auto stone = game.board().at(point))
            paintStone(painter, centreOf(point), stoneRadius(), *stone);
    });

    const qreal stroke = std::max(2.0, m_pitch / 13);
    if (scene.marksThreats && !game.outcome()) {
        for (const Row &row : threatsOn(game.board(), game.rule()))
            paintRow(painter, row,
                     row.length == 4 ? QPen(theme().marker, stroke)
                                     : QPen(lightTheme().accent, stroke, Qt::DotLine));
    }
    for (const Row &row : scene.foulLines)
        paintRow(painter, row, QPen(theme().marker, stroke));
    if (game.winningRow())
        paintRow(painter, *game.winningRow(), QPen(theme().marker, 1.5 * stroke));
    paintFouls(painter, game);
    paintMoveMarks(painter, scene);
    for (const auto &[point, text] : scene.labels)
        paintLabel(painter, point, text);
    for (const Advice &advice : scene.advice)
        paintAdvice(painter, advice);
    paintOutlook(painter, scene);
}

void BoardPainter::paintWood(QPainter &painter) const
{
    QLinearGradient wood(m_wood.topLeft(), m_wood.bottomRight());
    wood.setStops({{0, theme().wood.lighter(104)}, {0.55, theme().wood}, {1, theme().woodShade}});
    drawCard(painter, m_wood, wood, QPen(theme().woodDark, 1.5), m_pitch / 4);
}

void BoardPainter::paintGrid(QPainter &painter) const
{
    const int last = m_size - 1;
    const QColor ink = theme().woodInk;
    const QFont font = textFont(std::max(10.0, m_pitch * 0.36));
    const qreal stroke = std::max(1.0, m_pitch / 40);
    const int labelEvery = m_pitch < 18 ? 2 : 1;
    for (int index = 0; index < m_size; ++index) {
        painter.setPen(QPen(ink, index == 0 || index == last ? 2.4 * stroke : stroke, Qt::SolidLine,
                            Qt::SquareCap));
        painter.drawLine(centreOf({index, 0}), centreOf({index, last}));
        painter.drawLine(centreOf({0, index}), centreOf({last, index}));
        if (index % labelEvery != 0)
            continue;
        const qreal away = 0.73 * m_pitch;
        drawLabel(painter, squareAround(centreOf({index, 0}) + QPointF(0, away - 1), m_pitch),
                  QChar('a' + index), font, theme().woodInk);
        drawLabel(painter, squareAround(centreOf({0, index}) - QPointF(away, 0), m_pitch),
                  QString::number(index + 1), font, theme().woodInk);
    }

    const int near = m_size >= 13 ? 3 : 2;
    std::vector<Point> stars{
        {near, near}, {near, last - near}, {last - near, near}, {last - near, last - near}};
    if (m_size % 2 == 1)
        stars.push_back({last / 2, last / 2});
    const qreal radius = std::max(2.5, m_pitch / 11);
    for (const Point star : stars)
        drawCard(painter, squareAround(centreOf(star), radius), theme().woodInk, Qt::NoPen, radius);
}

/// A rounded outline around the row, which leaves its stones and their numbers in view.
void BoardPainter::paintRow(QPainter &painter, const Row &row, const QPen &pen) const
{
    const QLineF line(centreOf(row.first), centreOf(row.last));
    const qreal half = m_pitch * 0.54;
    painter.save();
    painter.translate(line.p1());
    painter.rotate(-line.angle());
    drawCard(painter, {-half, -half, line.length() + 2 * half, 2 * half}, Qt::NoBrush, pen, half);
    painter.restore();
}

void BoardPainter::paintMoveMarks(QPainter &painter, const BoardScene &scene) const
{
    const Game &game = scene.game;
    for (int index = 0; index < game.moveCount(); ++index) {
        const Move move = game.moves()[index];
        if (!move)
            continue;
        const bool isLast = index == game.moveCount() - 1;
        if (isLast) {
            const qreal radius = scene.showsNumbers ? stoneRadius() : m_pitch * 0.15;
            drawCard(painter, squareAround(centreOf(*move), radius),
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

void BoardPainter::paintFouls(QPainter &painter, const Game &game) const
{
    painter.setPen(
        QPen(lightTheme().danger, std::max(2.0, m_pitch / 11), Qt::SolidLine, Qt::RoundCap));
    game.board().forEachPoint([&](Point point) {
        if (game.check(point) != MoveFault::Forbidden)
            return;
        const QRectF cross = squareAround(centreOf(point), m_pitch * 0.2);
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.bottomLeft(), cross.topRight());
    });
}

void BoardPainter::paintLabel(QPainter &painter, Point point, const QString &text) const
{
    const QRectF tag = squareAround(centreOf(point), m_pitch * 0.36);
    drawCard(painter, tag, lightTheme().accentSoft, QPen(lightTheme().accent, 1.2), m_pitch / 6);
    drawLabel(painter, tag, text.left(4), textFont(m_pitch * 0.46, QFont::Bold),
              lightTheme().accent);
}

void BoardPainter::paintAdvice(QPainter &painter, const Advice &advice) const
{
    const QPointF centre = centreOf(advice.point);
    const bool isBest = advice.kind == Advice::Kind::Best;
    const QColor ink =
        advice.kind == Advice::Kind::Mistake ? lightTheme().danger : lightTheme().accent;
    drawCard(painter, squareAround(centre, stoneRadius()), isBest ? ink : lightTheme().surface,
             QPen(isBest ? lightTheme().surface : ink, m_pitch / 16), stoneRadius());
    if (!advice.text.isEmpty()) {
        drawLabel(painter, squareAround(centre, m_pitch * 0.36), advice.text,
                  textFont(m_pitch * 0.44, QFont::Bold), isBest ? lightTheme().onAccent : ink);
        return;
    }
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const qreal angle = corner * std::numbers::pi / 5;
        star << centre
                    + QPointF(std::sin(angle), -std::cos(angle)) * m_pitch
                          * (corner % 2 == 0 ? 0.32 : 0.14);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(lightTheme().onAccent);
    painter.drawPolygon(star);
}

void BoardPainter::paintOutlook(QPainter &painter, const BoardScene &scene) const
{
    for (int index = 0; const Point point : scene.outlook) {
        const Colour colour = scene.game.moverOf(scene.game.moveCount() + index++);
        drawCard(painter, squareAround(centreOf(point), 0.88 * stoneRadius()),
                 inkOn(opposite(colour)), QPen(lightTheme().accent, m_pitch / 13), stoneRadius());
        drawLabel(painter, squareAround(centreOf(point), m_pitch * 0.32), QString::number(index),
                  textFont(m_pitch * 0.42, QFont::Bold), inkOn(colour));
    }
}

} // namespace gui

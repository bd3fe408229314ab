#include "gui/hanoi/position_map.h"

#include "gui/common/painting.h"
#include "gui/hanoi/hanoi_words.h"

#include <numbers>

using namespace hanoi;

namespace gui {
namespace {

std::vector<Position> allPositions(int discs)
{
    std::vector<Position> all{Position(discs, Peg::A)};
    for (int disc = 1; disc <= discs; ++disc) {
        for (Position position : std::vector(all)) {
            for (const Peg peg : {Peg::B, Peg::C}) {
                position.put(disc, peg);
                all.push_back(position);
            }
        }
    }
    return all;
}

} // namespace

void PositionMap::setPuzzle(const Puzzle &puzzle)
{
    m_puzzle = puzzle;
    setAccessibleDescription(tr("Moves made: %1.").arg(puzzle.moveCount()));
    update();
}

QPointF PositionMap::placeOf(const Position &position) const
{
    QPointF place;
    for (std::size_t corner = 0; const MoveCount weight : position.mapWeights())
        place += corners()[corner++] * static_cast<qreal>(weight);
    return place / static_cast<qreal>(towerCost(position.discCount()));
}

void PositionMap::paintEvent(QPaintEvent *)
{
    Position position = m_puzzle.start();
    if (position.discCount() == 0)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawCached(
        painter, rect(),
        QString("map %1 %2").arg(position.discCount()).arg(static_cast<int>(m_puzzle.rule())),
        [this](QPainter &picture) { paintAllPositions(picture); });

    const qreal radius = std::max(dotRadius(), textSize() / 4);
    painter.setPen(
        QPen(theme().accent, std::max(3.0, dotRadius() * 0.9), Qt::SolidLine, Qt::RoundCap));
    for (const Move &move : m_puzzle.moves()) {
        const QPointF from = placeOf(position);
        position.put(move.disc, move.to);
        painter.drawLine(from, placeOf(position));
    }
    drawPill(painter, squareAround(placeOf(m_puzzle.goal()), 1.7 * radius), Qt::NoBrush,
             QPen(theme().success, radius / 2.5));
    drawPill(painter, squareAround(placeOf(position), 1.35 * radius), theme().gold,
             QPen(theme().accent, radius / 2.5));

    for (const Peg peg : {Peg::A, Peg::B, Peg::C}) {
        const QPointF away(0, (peg == Peg::B ? -1.5 : 1.5) * textSize());
        drawLabel(
            painter,
            rectAround(corners()[static_cast<int>(peg)] + away, QSizeF(4.6, 1.3) * textSize()),
            tr("all on %1").arg(nameOf(peg)), textFont(textSize()), theme().mutedText);
    }
}

qreal PositionMap::textSize() const
{
    return std::max<qreal>(theme().leastStageSize, std::min(width(), height()) / 24.0);
}

qreal PositionMap::dotRadius() const
{
    const qreal step = (corners()[2].x() - corners()[0].x())
                       / static_cast<qreal>(towerCost(m_puzzle.start().discCount()));
    return std::min(step / 4.5, textSize() / 2.4);
}

std::array<QPointF, 3> PositionMap::corners() const
{
    constexpr qreal tallness = std::numbers::sqrt3 / 2;
    const qreal side = std::max(
        1.0, std::min(width() - 4.8 * textSize(), (height() - 4.6 * textSize()) / tallness));
    const QRectF box = rectAround(QRectF(rect()).center(), {side, side * tallness});
    return {box.bottomLeft(), {box.center().x(), box.top()}, box.bottomRight()};
}

void PositionMap::paintAllPositions(QPainter &painter) const
{
    const std::vector<Position> all = allPositions(m_puzzle.start().discCount());
    painter.setPen(QPen(theme().outline, std::max(1.1, dotRadius() / 3.5)));
    for (const Position &position : all) {
        for (const auto &[from, to] :
             {std::pair(Peg::A, Peg::B), {Peg::B, Peg::C}, {Peg::C, Peg::A}}) {
            const auto disc = position.topDisc(from);
            if (!disc || checkMove(position, *disc, to, m_puzzle.rule()))
                continue;
            Position next = position;
            next.put(*disc, to);
            QLineF edge(placeOf(position), placeOf(next));
            edge.setLength(edge.length() - dotRadius());
            if (m_puzzle.rule() == Rule::Cyclic)
                drawArrow(painter, edge.p1(), edge.p2(), theme().outline, painter.pen().widthF());
            else
                painter.drawLine(edge);
        }
    }
    for (const Position &position : all)
        drawPill(painter, squareAround(placeOf(position), dotRadius()), theme().seriesColour(6),
                 QPen(theme().accent, dotRadius() / 5));
}

} // namespace gui

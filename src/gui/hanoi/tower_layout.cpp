#include "gui/hanoi/tower_layout.h"

#include "gui/common/theme.h"

#include <algorithm>

namespace gui {
namespace {

/// Heights below the discs, in units of the text size.
constexpr qreal baseHeight = 1.7;
constexpr qreal labelHeight = 1.45;

qreal pegLevel(int discs)
{
    return std::max(discs, 2) + 0.7;
}

} // namespace

TowerLayout::TowerLayout(const QRectF &area, int discs, int pegs, int liftedDiscs)
    : m_discs(discs),
      m_pegs(pegs),
      m_pitch(area.width() / pegs),
      m_textSize(std::max({13.0, std::min(area.height() / 24, m_pitch / 11),
                           std::min<qreal>(theme().leastStageSize, m_pitch / 7)}))
{
    const qreal below = (baseHeight + labelHeight + 0.3) * m_textSize;
    const qreal levels = liftLevel(discs) + liftedDiscs + 0.4;
    m_thickness = std::clamp((area.height() - below) / levels, 0.1, std::max(0.1, m_pitch / 4));
    const qreal slack = area.height() - below - levels * m_thickness;
    m_spotToPixel.translate(area.left() + m_pitch / 2, area.bottom() - below - slack / 2);
    m_spotToPixel.scale(m_pitch, -m_thickness);
}

QPointF TowerLayout::spotOf(const hanoi::Position &position, int disc)
{
    return QPoint(static_cast<int>(position.pegOf(disc)), position.levelOf(disc));
}

qreal TowerLayout::liftLevel(int discs)
{
    return pegLevel(discs) + 0.2;
}

QRectF TowerLayout::discRect(int disc, QPointF spot) const
{
    const qreal narrowest = m_discs > 12 ? 0.14 : 0.3;
    const qreal share = static_cast<qreal>(disc - 1) / std::max(2, m_discs - 1);
    const qreal width = m_pitch * (narrowest + (0.92 - narrowest) * share);
    const QPointF underside = m_spotToPixel.map(spot);
    return {underside.x() - width / 2, underside.y() - m_thickness, width, m_thickness};
}

QRectF TowerLayout::pegRect(hanoi::Peg peg) const
{
    const QPointF top = m_spotToPixel.map(QPointF(static_cast<int>(peg), pegLevel(m_discs)));
    const qreal width = std::max(5.0, m_pitch / (m_discs > 32 ? 34 : 15));
    return {QPointF(top.x() - width / 2, top.y()),
            QPointF(top.x() + width / 2, baseRect().center().y())};
}

QRectF TowerLayout::baseRect() const
{
    return {m_spotToPixel.map(QPointF(-0.49, 0)),
            QSizeF(m_pitch * (m_pegs - 0.02), baseHeight * m_textSize)};
}

QRectF TowerLayout::letterRect(hanoi::Peg peg) const
{
    return {pegRect(peg).center().x() - m_pitch / 2, baseRect().top(), m_pitch,
            baseRect().height()};
}

QRectF TowerLayout::roleRect(hanoi::Peg peg) const
{
    QRectF place = letterRect(peg).translated(0, (baseHeight + 0.3) * m_textSize);
    place.setHeight(labelHeight * m_textSize);
    return place;
}

hanoi::Peg TowerLayout::pegAt(QPointF pixel) const
{
    const int nearest = qRound(m_spotToPixel.inverted().map(pixel).x());
    return static_cast<hanoi::Peg>(std::clamp(nearest, 0, m_pegs - 1));
}

} // namespace gui

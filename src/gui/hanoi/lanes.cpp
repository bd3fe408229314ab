#include "gui/hanoi/lanes.h"

#include "gui/common/painting.h"
#include "gui/hanoi/puzzle_tower.h"

namespace gui {

Lanes::Lanes(QWidget *parent)
    : QWidget(parent), m_towers{new PuzzleTower(this), new PuzzleTower(this)}
{
    m_towers[0]->setObjectName("leftTower");
    m_towers[1]->setObjectName("rightTower");
}

QRect Lanes::panel(int lane) const
{
    const int each = width() / 2 - theme().gap;
    return {lane * (width() - each), 0, each, height()};
}

QRect Lanes::head(int lane) const
{
    QRect place = panel(lane) - (QMargins() + theme().gap);
    place.setHeight(std::max(theme().touchSize, qRound(1.8 * textSize())));
    return place;
}

QRect Lanes::foot(int lane) const
{
    QRect place = panel(lane) - (QMargins() + theme().gap);
    place.setTop(place.bottom() - qRound(2.6 * textSize()));
    return place;
}

qreal Lanes::textSize() const
{
    return std::max<qreal>(theme().leastStageSize, std::min(height() / 17.0, width() / 38.0));
}

void Lanes::arrange()
{
    for (const int lane : {0, 1})
        tower(lane).setGeometry(
            QRect(head(lane).bottomLeft() + QPoint(0, 1), foot(lane).topRight() - QPoint(0, 1)));
}

void Lanes::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    for (const int lane : {0, 1})
        drawCard(painter, panel(lane), theme().window);
}

} // namespace gui

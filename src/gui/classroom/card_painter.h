#pragma once

#include "gui/classroom/wall_cards.h"

class QPainter;
class QRect;

namespace gui {

void paintWallCard(QPainter &painter, const QRect &bounds, const WallCard &card, bool hasFocus);

} // namespace gui

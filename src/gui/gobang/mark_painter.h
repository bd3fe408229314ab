#pragma once

#include "gobang/records/markup.h"

#include <QPainterPath>

namespace gui {

/// Returns a shape's outline on a board whose lines are `pitch` apart. A label has none.
QPainterPath outlineOf(records::Mark::Shape shape, QPointF centre, qreal pitch);

} // namespace gui

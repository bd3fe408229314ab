#pragma once

#include "gui/classroom/wall_cards.h"
#include "gui/common/bar_chart.h"
#include "kaprekar/number.h"

namespace gui {

/// The wall's second side: how the counts are spread, the numbers whose paths run together, or
/// cards for the answers, the puzzles or the standings.
using WallResults =
    std::variant<QList<WallCard>, QList<BarChart::Bar>, std::vector<kaprekar::Number>>;

/// Requires an activity on show.
WallResults resultsOf(const ClassSession &session);

} // namespace gui

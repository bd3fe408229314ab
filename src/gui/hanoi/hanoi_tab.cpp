#include "gui/hanoi/hanoi_tab.h"

#include "gui/hanoi/discover_view.h"
#include "gui/hanoi/play_view.h"
#include "gui/hanoi/recursion_view.h"
#include "gui/hanoi/watch_view.h"

namespace gui {

HanoiTab::HanoiTab(QWidget *parent) : Tab(parent)
{
    addView(new WatchView);
    addView(new RecursionView);
    addView(new PlayView);
    addView(new DiscoverView);
    retranslate();
}

void HanoiTab::retranslate()
{
    setViewNames({tr("Watch"), tr("Recursion"), tr("Play"), tr("Discover")});
}

} // namespace gui

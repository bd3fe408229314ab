#include "gui/hanoi/hanoi_tab.h"

#include "gui/hanoi/discover_view.h"
#include "gui/hanoi/play_view.h"
#include "gui/hanoi/recursion_view.h"
#include "gui/hanoi/watch_view.h"

namespace gui {

HanoiTab::HanoiTab(QWidget *parent) : Tab(parent)
{
    using namespace hanoi;
    addView<WatchSetup>([] { return tr("Watch"); }, [] { return new WatchView; });
    addView<RecursionSetup>([] { return tr("Recursion"); }, [] { return new RecursionView; });
    addView<PlaySetup>([] { return tr("Play"); }, [] { return new PlayView; });
    addView<DiscoverSetup>([] { return tr("Discover"); }, [] { return new DiscoverView; });
}

} // namespace gui

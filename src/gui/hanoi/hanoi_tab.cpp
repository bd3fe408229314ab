#include "gui/hanoi/hanoi_tab.h"

#include "gui/hanoi/discover_view.h"
#include "gui/hanoi/hanoi_code_view.h"
#include "gui/hanoi/play_view.h"
#include "gui/hanoi/recursion_view.h"
#include "gui/hanoi/watch_view.h"

namespace gui {

HanoiTab::HanoiTab(const QString &draftFolder, QWidget *parent) : Tab(parent)
{
    using namespace hanoi;
    addView<WatchSetup>([] { return tr("Watch"); }, [] { return new WatchView; });
    addView<RecursionSetup>([] { return tr("Recursion"); }, [] { return new RecursionView; });
    addView<PlaySetup>([] { return tr("Play"); }, [] { return new PlayView; });
    addView<DiscoverSetup>([] { return tr("Discover"); }, [] { return new DiscoverView; });
    addView<CodeSetup>(
        [] { return tr("Code"); },
        [draftFolder] { return new HanoiCodeView(nullptr, draftFolder + "/hanoi"); });
}

} // namespace gui

#include "gui/hanoi/hanoi_tab.h"

#include "gui/hanoi/discover_view.h"
#include "gui/hanoi/play_view.h"
#include "gui/hanoi/recursion_view.h"
#include "gui/hanoi/watch_view.h"

namespace gui {
namespace {

enum ViewIndex { Watch, Recursive, Play, Discover };

} // namespace

HanoiTab::HanoiTab(QWidget *parent) : Tab(parent)
{
    addView([] { return new WatchView; });
    addView([] { return new RecursionView; });
    addView([] { return new PlayView; });
    addView([] { return new DiscoverView; });
    retranslate();
}

std::vector<Lesson> HanoiTab::lessons()
{
    return {lessonForChildren(), lessonForProgrammers()};
}

void HanoiTab::retranslate()
{
    setViewNames({tr("Watch"), tr("Recursion"), tr("Play"), tr("Discover")});
}

Lesson HanoiTab::lessonForChildren()
{
    const auto puzzle = [this](int discs) {
        return [this, discs] { showView<PlayView>(Play).setTower(discs); };
    };
    return {
        [] { return tr("Hanoi for ten-year-olds"); },
        {
            {[] { return tr("One disc first. Bring it to peg C."); }, puzzle(1)},
            {[] { return tr("Now two discs. Where must the small one go first?"); }, puzzle(2)},
            {[] { return tr("Three discs. Call out each move before it is made."); }, puzzle(3)},
            discovery({}, 0, DiscoverView::Pattern),
            discovery({}, DiscoverView::Why, DiscoverView::Back),
            discovery([] { return tr("Use the pattern: how many moves do ten discs take?"); },
                      DiscoverView::Pattern, DiscoverView::Pattern),
            {{},
             [this] { showView<WatchView>(Watch).setTower(10); },
             [this](Direction direction) { return view<WatchView>(Watch).runThrough(direction); }},
            {{}, [this] { showView<WatchView>(Watch).setTower(hanoi::maxDiscs); }, noSteps},
        }};
}

Lesson HanoiTab::lessonForProgrammers()
{
    const auto recursion = [this](int discs) {
        return [this, discs] { showView<RecursionView>(Recursive).setTower(discs); };
    };
    const auto stepOver = [this](Direction direction) {
        return view<RecursionView>(Recursive).stride(direction, hanoi::Recursion::Stride::Over);
    };
    return {
        [] { return tr("Hanoi for programming students"); },
        {
            {[] { return tr("Three big moves would do it. But who moves the block?"); },
             [this] {
                 showView<WatchView>(Watch).setTower(4);
                 view<WatchView>(Watch).showThreeBigMoves();
             }},
            {[] { return tr("Before each call, say what its arguments will be."); }, recursion(3)},
            {[] { return tr("Now trust the smaller call, and step over it."); }, recursion(5),
             stepOver},
            discovery({}, DiscoverView::Why, DiscoverView::Conclusion),
            {[] { return tr("64 discs take this many moves. How deep does the stack get?"); },
             [this] { showView<WatchView>(Watch).setTower(hanoi::maxDiscs); }, noSteps},
        }};
}

/// A stretch of the Discover view's steps.
Lesson::Part HanoiTab::discovery(LazyText prompt, quint64 first, quint64 last)
{
    return {std::move(prompt), [this, first] { showView<DiscoverView>(Discover).seek(first); },
            [this, first, last](Direction direction) {
                return view<DiscoverView>(Discover).stepWithin(first, last, direction);
            }};
}

} // namespace gui

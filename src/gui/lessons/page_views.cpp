#include "gui/lessons/page_views.h"

#include "gui/gobang/learn_view.h"
#include "gui/gobang/study_view.h"
#include "gui/hanoi/discover_view.h"
#include "gui/hanoi/hanoi_code_view.h"
#include "gui/hanoi/play_view.h"
#include "gui/hanoi/recursion_view.h"
#include "gui/hanoi/watch_view.h"
#include "gui/kaprekar/census_view.h"
#include "gui/kaprekar/kaprekar_code_view.h"
#include "gui/kaprekar/trace_view.h"
#include "gui/kaprekar/why_view.h"
#include "gui/worksheets/worksheet_view.h"

namespace gui {
namespace {

/// The views are in the order of their Setups in lessons::Setup.
using ViewClasses =
    std::tuple<WatchView, RecursionView, PlayView, DiscoverView, TraceView, WhyView, CensusView,
               StudyView, LearnView, WorksheetView, HanoiCodeView, KaprekarCodeView>;

template <std::size_t Index = 0, typename Visitor>
void visitWithView(const lessons::Setup &setup, Visitor visit)
{
    if constexpr (Index < std::variant_size_v<lessons::Setup>) {
        if (const auto *kind = std::get_if<Index>(&setup))
            visit(*kind, std::type_identity<std::tuple_element_t<Index, ViewClasses>>());
        else
            visitWithView<Index + 1>(setup, visit);
    }
}

} // namespace

ViewSetup toViewSetup(const lessons::Setup &setup)
{
    return std::visit([](const auto &kind) { return ViewSetup(kind); }, setup);
}

std::optional<lessons::Setup> toPageSetup(const ViewSetup &setup)
{
    return [&setup]<typename... Kinds>(std::type_identity<std::variant<Kinds...>>) {
        std::optional<lessons::Setup> found;
        const auto take = [&found](const auto *kind) {
            if (kind)
                found = *kind;
        };
        (take(setup.getIf<Kinds>()), ...);
        return found;
    }(std::type_identity<lessons::Setup>());
}

View &PageViews::viewFor(const lessons::Setup &setup)
{
    View *&view = m_views[setup.index()];
    if (view)
        return *view;
    visitWithView(setup, [&]<typename Made>(const auto &, std::type_identity<Made>) {
        if constexpr (std::is_same_v<Made, StudyView>)
            view = new StudyView(records::Archive(scratchFolder()), &m_parent);
        else if constexpr (std::is_same_v<Made, LearnView>)
            view = new LearnView(m_progress.emplace(scratchFolder()), &m_parent);
        else
            view = new Made(&m_parent);
    });
    view->hide();
    return *view;
}

View &PageViews::open(const lessons::Setup &setup)
{
    View &view = viewFor(setup);
    visitWithView(setup, [&view]<typename Made>(const auto &kind, std::type_identity<Made>) {
        static_cast<Made &>(view).open(kind);
    });
    return view;
}

void PageViews::clear()
{
    qDeleteAll(std::exchange(m_views, {}));
    m_progress.reset();
    m_scratch.reset();
}

QString PageViews::scratchFolder()
{
    return (m_scratch ? *m_scratch : m_scratch.emplace()).path();
}

} // namespace gui

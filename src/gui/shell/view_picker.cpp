#include "gui/shell/view_picker.h"

#include "gui/common/banner.h"
#include "gui/lessons/editor_view.h"
#include "gui/lessons/lessons_tab.h"
#include "gui/shell/tab_area.h"

namespace gui {

ViewPicker::ViewPicker(TabArea &tabs, LessonsTab &lessons)
    : m_tabs(tabs), m_lessons(lessons), m_strip(new Banner(&tabs))
{
    m_strip->setObjectName("viewPicker");
    tabs.addStrip(m_strip);
    connect(&lessons, &LessonsTab::viewAsked, this, &ViewPicker::begin);
    connect(&tabs, &TabArea::viewChanged, this, [this] {
        if (m_lessons.isVisible() && m_lessons.currentViewName() != lessons::WorksheetSetup::view)
            m_strip->messages().setPrompt(std::nullopt);
    });
}

void ViewPicker::begin(const std::optional<ViewSetup> &setup, bool isForNewPage)
{
    if (setup)
        m_tabs.open(*setup);
    else
        m_tabs.setCurrentIndex(0);
    m_strip->messages().setPrompt(Prompt{
        "picking",
        {Tone::Question,
         [] { return tr("Choose any tab and view, and arrange it as the page should begin."); },
         {{[] { return tr("Take this view"); }, [this, isForNewPage] { take(isForNewPage); }},
          {[] { return tr("Cancel"); }, [this] { m_tabs.open(EditorSetup()); }}}}});
}

void ViewPicker::take(bool isForNewPage)
{
    const View &view = m_tabs.currentView();
    if (const auto setup = view.currentSetup())
        m_lessons.takeView(*setup, isForNewPage);
    else
        view.messages().notify(Tone::Info, [] {
            return tr(
                "A page cannot show this. Go to a tower, a number, a board or a worksheet first.");
        });
}

} // namespace gui

#include "gui/kaprekar/kaprekar_tab.h"

#include "gui/kaprekar/census_view.h"
#include "gui/kaprekar/trace_view.h"
#include "gui/kaprekar/why_view.h"
#include "gui/kaprekar/worksheet_view.h"

namespace gui {

KaprekarTab::KaprekarTab(QWidget *parent) : Tab(parent)
{
    auto *trace = new TraceView;
    auto *why = new WhyView;
    auto *census = new CensusView;
    addView(trace);
    addView(why);
    addView(census);
    addView(new WorksheetView);
    retranslate();

    connect(trace, &TraceView::numberChanged, why, &WhyView::suggestNumber);
    connect(census, &CensusView::exampleChosen, this,
            [this, trace](const kaprekar::Number &number) {
                trace->setNumber(number);
                showView(trace);
            });
}

void KaprekarTab::retranslate()
{
    setViewNames({tr("Trace"), tr("Why"), tr("Census"), tr("Worksheets")});
}

} // namespace gui

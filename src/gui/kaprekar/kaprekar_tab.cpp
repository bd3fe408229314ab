#include "gui/kaprekar/kaprekar_tab.h"

#include "gui/kaprekar/census_view.h"
#include "gui/kaprekar/trace_view.h"
#include "gui/kaprekar/why_view.h"

using namespace kaprekar;

namespace gui {

KaprekarTab::KaprekarTab(QWidget *parent) : Tab(parent)
{
    addView<TraceSetup>([] { return tr("Trace"); },
                        [this] {
                            auto *trace = new TraceView;
                            connect(trace, &TraceView::numberChanged, this,
                                    [this](const Number &number) {
                                        view<WhyView>(WhySetup::view).suggestNumber(number);
                                    });
                            return trace;
                        });
    addView<WhySetup>([] { return tr("Why"); }, [] { return new WhyView; });
    addView<CensusSetup>(
        [] { return tr("Census"); },
        [this] {
            auto *census = new CensusView;
            connect(census, &CensusView::exampleChosen, this, [this](const Number &number) {
                open(TraceSetup{.number = number,
                                .hidesResults = view<TraceView>(TraceSetup::view).hidesResults()});
            });
            return census;
        });
}

} // namespace gui

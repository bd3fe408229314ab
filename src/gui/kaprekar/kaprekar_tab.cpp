#include "gui/kaprekar/kaprekar_tab.h"

#include "gui/kaprekar/census_view.h"
#include "gui/kaprekar/kaprekar_code_view.h"
#include "gui/kaprekar/trace_view.h"
#include "gui/kaprekar/why_view.h"

using namespace kaprekar;

namespace gui {

KaprekarTab::KaprekarTab(const QString &draftFolder, QWidget *parent) : Tab(parent)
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
    // Alt+4 opens the worksheets, and Code has the same key in both tabs.
    constexpr int codeDigit = 5;
    addView<CodeSetup>(
        [] { return tr("Code"); },
        [this, draftFolder] {
            auto *code = new KaprekarCodeView(nullptr, draftFolder + "/kaprekar");
            connect(code, &KaprekarCodeView::numberChosen, this,
                    [this](const Number &number) { open(TraceSetup{.number = number}); });
            return code;
        },
        codeDigit);
}

} // namespace gui

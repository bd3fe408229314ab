#include "gui/kaprekar/kaprekar_tab.h"

#include "gui/kaprekar/census_view.h"
#include "gui/kaprekar/trace_view.h"
#include "gui/kaprekar/why_view.h"
#include "gui/kaprekar/worksheet_view.h"

using kaprekar::Number;
using kaprekar::Population;
namespace program = kaprekar::program;

namespace gui {
namespace {

enum ViewIndex { TraceAt, Why, CensusAt };

} // namespace

KaprekarTab::KaprekarTab(QWidget *parent) : Tab(parent)
{
    addView([this] {
        auto *trace = new TraceView;
        connect(trace, &TraceView::numberChanged, this,
                [this](const Number &number) { view<WhyView>(Why).suggestNumber(number); });
        return trace;
    });
    addView([] { return new WhyView; });
    addView([this] {
        auto *census = new CensusView;
        connect(census, &CensusView::exampleChosen, this,
                [this](const Number &number) { showView<TraceView>(TraceAt).setNumber(number); });
        return census;
    });
    addView([] { return new WorksheetView; });
    retranslate();
}

std::vector<Lesson> KaprekarTab::lessons()
{
    const auto workExample = [this] {
        showView<TraceView>(TraceAt).setNumber(Number::fromValue(352, 3));
        view<TraceView>(TraceAt).hideEachResult();
    };
    const auto omitSwap = [this] {
        const program::Version faulty{false, program::Line::ThirdSwap};
        showView<WhyView>(Why).openProgram(
            program::exampleOf(program::Verdict::WrongCount, faulty).value_or(352), faulty.omitted);
    };
    const auto census = [this](int width, Population population = Population::All) {
        return Lesson::Part{{},
                            [this, width, population] {
                                showView<CensusView>(CensusAt).ask({width, 10, population});
                            },
                            noSteps};
    };
    return {{[] { return tr("The digit black hole"); },
             {
                 {[] {
                      return tr(
                          "Pick three different digits, and do with yours what we do with 352.");
                  },
                  workExample},
                 {[] { return tr("Did anyone not reach 495? Let us see why."); },
                  [this] { showView<WhyView>(Why).openAlgebra(); }},
                 {{}, [this] { showView<WhyView>(Why).openThreeDigitFlow(); }},
                 {[] { return tr("Now as a program. Say each value before it appears."); },
                  [this] { showView<WhyView>(Why).openProgram(594, std::nullopt); }},
                 {[] { return tr("With only two swaps, the count is wrong. Why?"); }, omitSwap,
                  noSteps},
                 census(3, Population::Distinct),
                 census(4),
                 census(5),
                 census(30),
             }}};
}

void KaprekarTab::retranslate()
{
    setViewNames({tr("Trace"), tr("Why"), tr("Census"), tr("Worksheets")});
}

} // namespace gui

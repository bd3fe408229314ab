#include "gui/hanoi/hanoi_code_view.h"

#include "gui/hanoi/fill_function_view.h"
#include "gui/hanoi/output_view.h"
#include "gui/hanoi/tower_view.h"
#include "judge/words.h"

#include <QMimeData>
#include <QUrl>

using hanoi::CodeSetup;

namespace gui {

HanoiCodeView::HanoiCodeView(QWidget *parent, const QString &draftFolder)
    : CodingView(parent), m_filling(new FillFunctionView), m_output(new OutputView)
{
    addPart(m_filling, "fillIn", [] { return tr("Fill in the function"); });
    addPart(m_output, "checkOutput", [] { return tr("Check an output"); });
    addCommonParts({judge::Task::Hanoi}, draftFolder);

    // The whole program has its parameters in the order of the function that was filled in.
    const auto followOrder = [this] {
        if (ExamplesView::Choice choice = examples().choice();
            std::exchange(choice.order, m_filling->model().order()) != m_filling->model().order())
            examples().choose(choice);
    };
    connect(&m_filling->model(), &FillFunctionModel::changed, this, followOrder);
    followOrder();
    if (writing())
        connectRunningParts();
}

void HanoiCodeView::open(const CodeSetup &setup)
{
    switch (setup.part) {
    case CodeSetup::Part::FillIn: m_filling->model().open(setup); return showPart(*m_filling);
    case CodeSetup::Part::Output: m_output->model().open(setup); return showPart(*m_output);
    case CodeSetup::Part::Examples:
        examples().choose(
            {judge::Task::Hanoi,
             static_cast<judge::Language>(setup.language.value_or(CodeSetup::Language::Cpp)),
             setup.order.value_or(m_filling->model().order())});
        showPart(examples());
    }
}

std::optional<ViewSetup> HanoiCodeView::currentSetup() const
{
    CodeSetup setup;
    if (&part() == m_filling) {
        m_filling->model().describe(setup);
    } else if (&part() == m_output) {
        setup.part = CodeSetup::Part::Output;
        m_output->model().describe(setup);
    } else if (&part() == &examples()) {
        setup = {.part = CodeSetup::Part::Examples,
                 .language = static_cast<CodeSetup::Language>(examples().choice().language),
                 .order = examples().choice().order};
    } else {
        return std::nullopt;
    }
    return setup;
}

bool HanoiCodeView::take(const QMimeData &content)
{
    const QString path = content.urls().value(0).toLocalFile();
    const bool isProgram =
        path.isEmpty()
            ? judge::languageOfCode(content.text().left(judge::maxSourceBytes)).has_value()
            : judge::languageOfFile(path) || QFileInfo(path).isDir();
    if (isProgram && CodingView::take(content))
        return true;
    showPart(*m_output);
    return m_output->take(content);
}

void HanoiCodeView::connectRunningParts()
{
    connect(writing(), &WriteView::caseChosen, this,
            [this](judge::Task, const judge::Case &chosen) {
                showPart(*m_output);
                m_output->model().setTarget(hanoi::Peg::C);
                m_output->model().paste(chosen.run.output, chosen.input);
            });
    m_tracedTower = new TowerView;
    tracing()->addPicture(m_tracedTower);
    connect(tracing(), &PythonTraceView::opened, this, [this] {
        m_tracedMoves = judge::readMoves(tracing()->trace().output,
                                         std::clamp(tracing()->input(), 1, hanoi::maxDiscs));
    });
    connect(tracing(), &PythonTraceView::stepShown, this, &HanoiCodeView::showTracedTower);
}

/// The discs follow the moves that have been printed so far.
void HanoiCodeView::showTracedTower()
{
    const auto &places = m_tracedMoves.places;
    const auto printed =
        std::ranges::upper_bound(places, tracing()->printed(), {}, &judge::Printout::Place::end)
        - places.begin();
    const hanoi::Check check =
        hanoi::check(std::span(m_tracedMoves.moves).first(printed),
                     std::clamp(tracing()->input(), 1, hanoi::maxDiscs), hanoi::Peg::C);
    TowerView::Scene scene{.position = check.end};
    QString remark = tr("Moves printed: %1").arg(printed);
    if (check.verdict == hanoi::Verdict::Illegal) {
        scene.refusedMove = check.illegalMove;
        remark = judge::Words::check(check, m_tracedMoves);
    }
    m_tracedTower->setAccessibleName(tr("Tower"));
    m_tracedTower->setScene(scene, tracing()->playback().stepDuration());
    tracing()->setRemark(remark);
}

} // namespace gui

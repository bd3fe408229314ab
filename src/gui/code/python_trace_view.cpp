#include "gui/code/python_trace_view.h"

#include "gui/common/icons.h"
#include "judge/words.h"
#include "ui_python_trace_view.h"

using judge::PythonTrace;

namespace gui {
namespace {

QString callOf(const PythonTrace::Step &step)
{
    QStringList arguments;
    for (const PythonTrace::Variable &each : step.locals.mid(0, step.parameterCount))
        arguments << each.value;
    return step.function + '(' + arguments.join(", ") + ')';
}

} // namespace

PythonTraceView::PythonTraceView() : m_ui(std::make_unique<Ui::PythonTraceView>())
{
    m_ui->setupUi(this);
    m_ui->code->attach(*m_ui->stage);
    m_ui->code->fitWidth();
    m_ui->code->setLanguage(judge::Language::Python);
    m_ui->output->attach(*m_ui->stage);
    m_ui->transport->attach(m_playback);
    m_ui->editor->setIcon(icon(Glyph::Pen));
    m_playback.setRate(2);
    setFirstFocus(m_ui->transport->playButton());
    connect(m_ui->place, &QSlider::valueChanged, &m_playback, &Playback::seek);
    connect(m_ui->editor, &QPushButton::clicked, this, &PythonTraceView::editorAsked);
    connect(&m_playback, &Playback::moved, this, &PythonTraceView::showStep);
    connect(m_ui->stage, &Stage::rescaled, this, &PythonTraceView::showStep);
}

PythonTraceView::~PythonTraceView() = default;

void PythonTraceView::addPicture(QWidget *picture)
{
    m_ui->rightColumn->insertWidget(0, picture, 1);
    // The lists go side by side beneath it, and their column gets the wider half.
    m_ui->lists->setDirection(QBoxLayout::LeftToRight);
    m_ui->lists->setStretch(0, 5);
    m_ui->lists->setStretch(1, 3);
    m_ui->stageColumns->setStretch(0, 10);
    m_ui->stageColumns->setStretch(1, 11);
}

void PythonTraceView::open(const PythonTrace &trace, const QString &code, int input)
{
    m_trace = trace;
    m_input = input;
    m_ui->code->showCode(code);
    emit opened();
    m_playback.pause();
    m_playback.load(trace.steps.size() - 1);
    if (trace.end == PythonTrace::End::TooLong)
        messages().notify(Tone::Info, [] {
            return tr("The trace holds only the first %1 steps.")
                .arg(grouped(PythonTrace::maxSteps));
        });
}

int PythonTraceView::printed() const
{
    return m_playback.index() == m_playback.last() ? static_cast<int>(m_trace.output.size())
                                                   : m_trace.steps[index()].printed;
}

void PythonTraceView::setRemark(const QString &remark)
{
    m_ui->stage->setDetails({remark});
}

void PythonTraceView::retranslate()
{
    m_ui->retranslateUi(this);
    showStep();
}

void PythonTraceView::showStep()
{
    if (m_trace.steps.empty())
        return;
    const bool isFailure =
        m_playback.index() == m_playback.last() && m_trace.end == PythonTrace::End::Exception;
    m_ui->code->markLine(m_trace.steps[index()].line,
                         isFailure ? CodeEditor::Mark::Error : CodeEditor::Mark::Running);
    // Only the end is in sight, and the whole could be a megabyte.
    constexpr int shownOutput = 20'000;
    const QString output = m_trace.output.left(printed()).right(shownOutput);
    m_ui->output->showCode(output.endsWith('\n') ? output.chopped(1) : output);
    m_ui->output->goToLine(m_ui->output->blockCount());
    m_ui->stack->setRows(stackRows(), RowList::Growth::Pile, m_ui->stage->textSize());
    m_ui->variables->setRows(variableRows(), RowList::Growth::Down, m_ui->stage->textSize());
    const QSignalBlocker notAChoice(m_ui->place);
    m_ui->place->setMaximum(static_cast<int>(m_playback.last()));
    m_ui->place->setValue(index());
    m_ui->stage->setCaption(caption());
    if (index() > 0)
        messages().moveOn();
    messages().setPrompt(endPrompt());
    emit stepShown();
}

QList<RowList::Row> PythonTraceView::stackRows() const
{
    QList<RowList::Row> rows;
    for (const int each : m_trace.stackAt(index())) {
        const PythonTrace::Step &step = m_trace.steps[each];
        rows.append(
            {step.function.isEmpty() ? tr("main program") : callOf(step), {}, each == index()});
    }
    return rows;
}

/// A value is lit if the line before has changed it.
QList<RowList::Row> PythonTraceView::variableRows() const
{
    const PythonTrace::Step &now = m_trace.steps[index()];
    const PythonTrace::Step &before = m_trace.steps[std::max(0, index() - 1)];
    const bool isSameCall = before.caller == now.caller && before.function == now.function;
    QList<RowList::Row> rows;
    for (const PythonTrace::Variable &each : now.locals)
        rows.append({each.name, each.value, isSameCall && !before.locals.contains(each)});
    for (const PythonTrace::Variable &each : now.globals) {
        if (std::ranges::count(now.locals, each.name, &PythonTrace::Variable::name) == 0)
            rows.append({each.name, each.value, !before.globals.contains(each)});
    }
    return rows;
}

QString PythonTraceView::caption() const
{
    const PythonTrace::Step &step = m_trace.steps[index()];
    const bool isNewCall = step.caller && step.caller == index() - 1;
    if (step.isReturn && step.function.isEmpty())
        return tr("The program has ended.");
    if (step.isReturn)
        return step.returned.isEmpty() ? tr("%1 is done, and returns.").arg(callOf(step))
                                       : tr("%1 returns %2.").arg(callOf(step), step.returned);
    if (isNewCall)
        return tr("Line %1 calls %2.")
            .arg(QString::number(m_trace.steps[*step.caller].line), callOf(step));
    return index() == 0 ? tr("The input is %1. Line %2 runs first.").arg(m_input).arg(step.line)
                        : tr("Line %1 runs next.").arg(step.line);
}

std::optional<Prompt> PythonTraceView::endPrompt() const
{
    if (m_playback.index() < m_playback.last() || m_trace.end == PythonTrace::End::Finished)
        return std::nullopt;
    const auto text = [end = m_trace.end, exception = m_trace.exception] {
        switch (end) {
        case PythonTrace::End::Exception: return judge::Words::diagnostic(exception);
        case PythonTrace::End::TooLong:
            return tr("The trace stops here, at its limit of %1 steps. The program would go on.")
                .arg(grouped(PythonTrace::maxSteps));
        case PythonTrace::End::TooDeep:
            return tr("The trace stops here, with %1 calls under way. Is a base case missing?")
                .arg(PythonTrace::maxDepth);
        default: return tr("The trace stops here: the program passed a limit on time or output.");
        }
    };
    return Prompt{text(), {Tone::Problem, text}};
}

} // namespace gui

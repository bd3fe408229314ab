#include "gui/kaprekar/fill_program_view.h"

#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "ui_fill_program_view.h"

using namespace kaprekar;

namespace gui {

FillProgramView::FillProgramView() : m_ui(std::make_unique<Ui::FillProgramView>())
{
    m_ui->setupUi(this);
    Playback *playback = &m_model.playback();
    m_ui->transport->attach(*playback);
    m_ui->code->attach(m_model.blanks());
    m_ui->choices->attach(m_model.blanks(), *m_ui->stage);
    m_ui->toEnd->setIcon(icon(Glyph::ToEnd));
    m_ui->clear->setIcon(icon(Glyph::Erase));
    setFirstFocus(m_ui->code);

    connect(m_ui->number, &QSpinBox::valueChanged, &m_model, &FillProgramModel::setNumber);
    connect(m_ui->clear, &QPushButton::clicked, &m_model.blanks(), &Blanks::clear);
    connect(m_ui->toEnd, &QPushButton::clicked, playback,
            [playback] { playback->seek(playback->last()); });
    connect(m_ui->stage, &Stage::rescaled, this, &FillProgramView::showVariables);
    connect(&m_model, &FillProgramModel::changed, this, &FillProgramView::refresh);
    refresh();
}

FillProgramView::~FillProgramView() = default;

void FillProgramView::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void FillProgramView::refresh()
{
    const auto snapshots = m_model.past();
    const bool isRunning = !snapshots.empty();
    showValue(m_ui->number, m_model.number());
    m_ui->choices->setVisible(!isRunning);
    QList<int> suspects;
    if (const auto blank = m_model.suspect()) {
        const int row = FillProgramModel::rowOf(filled::lineOf(*blank));
        suspects = blank == filled::FirstSwap ? QList{row, row + 1, row + 2} : QList{row};
    }
    m_ui->code->setRun(isRunning ? std::optional(FillProgramModel::rowOf(snapshots.back().line))
                                 : std::nullopt,
                       suspects);
    showVariables();
    m_ui->stage->setCaption(isRunning ? narration() : question());

    constexpr int shownValues = 9;
    QStringList values;
    for (const program::Snapshot &each : snapshots) {
        if (each.line == program::Line::Read || each.line == program::Line::Subtract)
            values << QString::number(each.n);
    }
    if (values.size() > shownValues)
        values = QStringList("…") + values.last(shownValues);
    m_ui->stage->setDetails(isRunning ? QStringList("n: " + values.join(" → ")) : QStringList());
    messages().setPrompt(isRunning && m_model.isAtEnd() ? std::optional(Prompt{"end", ending()})
                                                        : std::nullopt);
}

/// A value is lit if the running line has changed it.
void FillProgramView::showVariables()
{
    const auto valuesAgo =
        [this, past = m_model.past()](std::size_t lines) -> std::array<std::optional<int>, 7> {
        if (lines >= past.size() || !m_model.blanks().filling()[filled::Start])
            return {};
        const program::Snapshot &at = past[past.size() - 1 - lines];
        return {at.n, at.steps, at.a, at.b, at.c, at.high, at.low};
    };
    const auto now = valuesAgo(0);
    const auto before = valuesAgo(1);
    QList<RowList::Row> rows;
    for (const char *name : {"n", "steps", "a", "b", "c", "high", "low"}) {
        const std::optional<int> value = now[rows.size()];
        rows.append({name, value ? QString::number(*value) : QString(),
                     value && value != before[rows.size()]});
    }
    m_ui->variables->setRows(rows, RowList::Growth::Down, m_ui->stage->textSize() * 5 / 4);
}

QString FillProgramView::question() const
{
    if (m_model.blanks().isComplete())
        return tr("Press Play to run it as written, or tap a blank to change it.");
    switch (m_model.blanks().selected()) {
    case filled::Start: return tr("Where does the count of steps start? Tap your answer below.");
    case filled::Condition: return tr("For how long does the loop go round?");
    case filled::Hundreds: return tr("Which of these is the hundreds digit of n?");
    case filled::Tens: return tr("Which is its tens digit?");
    case filled::Ones: return tr("Which is its ones digit?");
    case filled::Count: return tr("How is a step counted?");
    default: return tr("The swaps must leave a ≤ b ≤ c. Which two does this one compare?");
    }
}

QString FillProgramView::narration() const
{
    using program::Line;
    const program::Snapshot &now = m_model.past().back();
    if (now.line == Line::Read)
        return tr("The number is read.");
    const program::Snapshot &before = m_model.past().last(2).front();
    switch (now.line) {
    case Line::Test: return tr("The loop tests n, which is %1.").arg(now.n);
    case Line::Split: return tr("n is taken apart.");
    case Line::FirstSwap:
    case Line::SecondSwap:
    case Line::ThirdSwap:
        return now.a == before.a && now.b == before.b
                   ? tr("The test is false, so nothing is swapped.")
                   : tr("The test is true, so the two are swapped.");
    case Line::High: return tr("high should be the largest number that the digits make.");
    case Line::Low: return tr("low should be the smallest.");
    case Line::Subtract: return tr("The difference is the next n.");
    case Line::CountStep: return tr("steps is now %1.").arg(now.steps);
    default: return tr("The count is printed.");
    }
}

Message FillProgramView::ending()
{
    const program::Run &run = m_model.run();
    const std::vector<Message::Choice> change{
        {[] { return tr("Change it"); },
         [this] {
             m_model.blanks().select(m_model.suspect().value_or(
                 static_cast<filled::Blank>(m_model.blanks().selected())));
         }}};
    if (run.isAtBlank)
        return {Tone::Info,
                [row = FillProgramModel::rowOf(run.snapshots.back().line)] {
                    return tr("Line %1 has an empty blank, so it cannot run.").arg(row + 1);
                },
                change};
    if (!m_model.rightCount())
        return {Tone::Info, [number = m_model.number()] {
                    return tr("%1 never reaches 495, since its digits are all equal.").arg(number);
                }};
    if (run.printed != m_model.rightCount())
        return {Tone::Problem, [this] { return (failure() + '\n' + advice()).trimmed(); }, change};
    const std::vector<int> failing = m_model.failingInputs();
    if (failing.empty())
        return {Tone::Success, [count = *run.printed] {
                    return tr("Right! It prints %1, and is right for all 648 inputs.").arg(count);
                }};
    return {Tone::Question,
            [count = *run.printed, wrong = static_cast<int>(failing.size())] {
                return tr("It prints %1, which is right. But it fails for %n of the 648 inputs.",
                          nullptr, wrong)
                    .arg(count);
            },
            {{[number = failing.front()] { return tr("Try %1").arg(number); },
              [this, number = failing.front()] {
                  m_model.setNumber(number);
                  m_model.playback().play();
              }}}};
}

QString FillProgramView::advice() const
{
    switch (m_model.suspect().value_or(filled::Ones)) {
    case filled::Start: return tr("Look at where the count starts.");
    case filled::Condition: return tr("Look at the loop’s condition.");
    case filled::Hundreds: return tr("a, b and c are not the three digits of n.");
    case filled::FirstSwap: return tr("The swaps do not always leave a ≤ b ≤ c.");
    case filled::Count: return tr("Look at how a step is counted.");
    default: return {};
    }
}

QString FillProgramView::failure() const
{
    const program::Run &run = m_model.run();
    if (run.printed)
        return tr("It prints %1, but the right count is %2.")
            .arg(*run.printed)
            .arg(m_model.rightCount().value_or(0));
    return std::abs(run.values.back()) > filled::largestValue
               ? tr("n has grown to %1, far from three digits.").arg(run.values.back())
               : tr("n comes back to %1, so the loop never ends.").arg(run.values.back());
}

} // namespace gui

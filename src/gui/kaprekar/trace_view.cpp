#include "gui/kaprekar/trace_view.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/kaprekar/kaprekar_words.h"
#include "gui/kaprekar/table_export.h"
#include "kaprekar/exercises.h"
#include "ui_trace_view.h"

using namespace kaprekar;
using Row = gui::SubtractionView::Row;

namespace gui {
namespace {

constexpr int beatsPerStep = 4;
/// Wider numbers get the table below the cards instead of beside them.
constexpr int maxWidthBesideTable = 6;

} // namespace

TraceView::TraceView(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::TraceView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_playback);
    m_ui->table->attach(*m_ui->stage, m_steps);
    m_ui->random->setIcon(icon(Glyph::Dice));
    m_ui->showKeypad->setIcon(icon(Glyph::Keypad));
    m_ui->keypad->hide();
    m_ui->options->hide();
    setFocusProxy(m_ui->number);
    m_playback.setRate(0.7);

    connect(m_ui->number, &QLineEdit::textChanged, this, &TraceView::traceField);
    connect(m_ui->number, &QLineEdit::returnPressed, this, [this] {
        m_playback.seek(0);
        m_playback.play();
    });
    connect(m_ui->base, &QSpinBox::valueChanged, this, &TraceView::changeBase);
    connect(m_ui->dropZeros, &QCheckBox::toggled, this, &TraceView::traceField);
    connect(m_ui->hideResults, &QCheckBox::toggled, this, &TraceView::traceField);
    connect(m_ui->random, &QPushButton::clicked, this, &TraceView::pickRandomNumber);
    connect(m_ui->showKeypad, &QPushButton::toggled, m_ui->keypad, &QWidget::setVisible);
    connect(m_ui->more, &QPushButton::toggled, m_ui->options, &QWidget::setVisible);
    connect(m_ui->copy, &QPushButton::clicked, this, &TraceView::copy);
    connect(m_ui->save, &QPushButton::clicked, this, &TraceView::saveAs);
    connect(m_ui->table, &QTableView::clicked, this, [this](const QModelIndex &cell) {
        m_playback.seek(cell.row() * beatsPerStep + static_cast<int>(Row::Difference));
    });
    connect(&m_playback, &Playback::moved, this,
            [this](Playback::Index from) { showBeat(m_playback.index() == from + 1); });

    changeBase();
    connect(m_ui->stage, &Stage::rescaled, this, &TraceView::fitNumberFont);
}

TraceView::~TraceView() = default;

void TraceView::setNumber(const Number &number)
{
    m_ui->dropZeros->setChecked(false);
    m_ui->base->setValue(number.base);
    m_ui->number->setText(textOf(number));
    if (number.base != 10)
        m_ui->more->setChecked(true);
}

void TraceView::hideEachResult()
{
    m_ui->hideResults->setChecked(true);
    m_playback.seek(0);
}

bool TraceView::takesLetters() const
{
    return m_ui->base->value() > 10;
}

void TraceView::saveAs()
{
    saveTable(m_steps, QString("kaprekar-%1.csv").arg(textOf(m_trace.path.front())),
              m_ui->stage->banner());
}

void TraceView::copy()
{
    copyTable(m_steps, m_ui->stage->banner());
}

void TraceView::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->keypad->layOut(*m_ui->number, m_ui->base->value());
    m_steps.retranslate();
    checkField();
    showBeat(false);
}

void TraceView::changeBase()
{
    m_ui->keypad->layOut(*m_ui->number, m_ui->base->value());
    traceField();
}

void TraceView::pickRandomNumber()
{
    m_ui->number->setText(
        textOf(randomNumber(m_trace.path.front().width(), m_ui->base->value(), m_random)));
}

std::optional<Number> TraceView::checkField()
{
    const auto read = KaprekarWords::read(m_ui->number->text(), m_ui->base->value());
    const auto *number = std::get_if<Number>(&read);
    m_ui->problem->setVisible(!number);
    m_ui->problem->setText(number ? QString() : std::get<QString>(read));
    m_ui->examNote->setVisible(number && number->width() == 3 && number->base == 10
                               && !number->isDistinct());

    m_ui->zerosNote->setVisible(m_ui->dropZeros->isChecked());
    if (m_ui->dropZeros->isChecked()) {
        static const int equal = countFallingToZero(4, LeadingZeros::Keep);
        static const int others = countFallingToZero(4, LeadingZeros::Drop) - equal;
        m_ui->zerosNote->setText(tr("Besides the %1 with equal digits, %2 four-digit numbers now "
                                    "fall to 0. Try 2111.")
                                     .arg(equal)
                                     .arg(others));
    }
    return number ? std::optional(*number) : std::nullopt;
}

void TraceView::traceField()
{
    const auto number = checkField();
    if (!number)
        return;
    m_trace =
        trace(*number, m_ui->dropZeros->isChecked() ? LeadingZeros::Drop : LeadingZeros::Keep);
    m_ui->split->setDirection(number->width() <= maxWidthBesideTable ? QBoxLayout::LeftToRight
                                                                     : QBoxLayout::TopToBottom);
    m_ui->split->setStretch(0, number->width() <= maxWidthBesideTable ? 1 : 2);
    fitNumberFont();
    m_ui->stage->banner().hide();

    const Playback::Index last = m_trace.steps.size() * beatsPerStep;
    m_playback.pause();
    m_playback.load(last, m_ui->hideResults->isChecked() ? 0 : last);
    emit numberChanged(*number);
}

void TraceView::fitNumberFont()
{
    m_ui->number->setFont(
        fittedFont(codeFont(theme().scaled(28), QFont::Bold), textOf(m_trace.path.front()),
                   QSize(theme().panelWidth - 2 * theme().gap - 4, theme().touchSize)));
}

void TraceView::showBeat(bool animate)
{
    const auto step = static_cast<int>(m_playback.index() / beatsPerStep);
    const auto row = static_cast<Row>(m_playback.index() % beatsPerStep);
    const bool isOver = step == m_trace.stepCount();
    const bool asksClass = row == Row::Low && m_ui->hideResults->isChecked();
    if (asksClass)
        m_playback.pause();

    const int rows = step + (row == Row::Difference || asksClass ? 1 : 0);
    m_steps.setSteps({m_trace.steps.begin(), m_trace.steps.begin() + rows}, asksClass);
    m_ui->table->scrollToBottom();
    m_ui->scenes->setCurrentIndex(isOver ? 1 : 0);
    if (isOver) {
        m_ui->journey->setTrace(m_trace);
        m_ui->stage->setCaption(KaprekarWords::ending(m_trace));
        return;
    }

    m_ui->cards->setStep(m_trace.path[step], row,
                         animate ? m_playback.stepDuration() : std::chrono::milliseconds());
    const std::array captions{
        step == 0 ? tr("Start with this number.") : tr("Go on with the result."),
        tr("Sort its digits from large to small: that is the largest number they make."),
        asksClass ? tr("What is the difference? Step forward to check.")
                  : tr("Sort them from small to large: that is the smallest."),
        tr("Subtract, borrowing from the left where a digit is too small.")};
    m_ui->stage->setCaption(
        tr("Step %1: %2").arg(QString::number(step + 1), captions[static_cast<int>(row)]));
}

} // namespace gui

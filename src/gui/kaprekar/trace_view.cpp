#include "gui/kaprekar/trace_view.h"

#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/kaprekar/kaprekar_words.h"
#include "gui/kaprekar/table_export.h"
#include "ui_trace_view.h"

using namespace kaprekar;

namespace gui {
namespace {

/// Wider numbers get the table below the cards instead of beside them.
constexpr int maxWidthBesideTable = 6;

} // namespace

TraceView::TraceView(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::TraceView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_model.playback());
    m_ui->table->attach(*m_ui->stage, m_steps);
    m_ui->table->wrapCells();
    m_ui->random->setIcon(icon(Glyph::Dice));
    m_ui->showKeypad->setIcon(icon(Glyph::Keypad));
    m_ui->keypad->hide();
    m_ui->options->hide();
    setFirstFocus(m_ui->number);
    connectControls();
    connect(&m_model, &TraceModel::inputChanged, this, &TraceView::showInput);
    connect(&m_model, &TraceModel::moved, this, &TraceView::showBeat);
    connect(&m_model, &TraceModel::traced, this, [this] {
        m_ui->stage->messages().moveOn();
        showTrace();
        emit numberChanged(m_model.trace().path.front());
    });
    connect(m_ui->stage, &Stage::rescaled, this, &TraceView::showTrace);
    showInput();
    showTrace();
    showBeat(false);
}

TraceView::~TraceView() = default;

void TraceView::open(const TraceSetup &setup)
{
    m_model.open(setup);
    if (setup.number.base != 10 || setup.zeros == LeadingZeros::Drop)
        m_ui->more->setChecked(true);
}

void TraceView::saveAs()
{
    saveTable(m_steps, QString("kaprekar-%1.csv").arg(textOf(m_model.trace().path.front())),
              *m_ui->stage);
}

void TraceView::copy()
{
    copyTable(m_steps, *m_ui->stage);
}

void TraceView::retranslate()
{
    m_ui->retranslateUi(this);
    layOutKeypad();
    m_steps.retranslate();
    showInput();
    showBeat(false);
}

void TraceView::connectControls()
{
    connect(m_ui->number, &QLineEdit::textChanged, &m_model, &TraceModel::setText);
    connect(m_ui->number, &QLineEdit::returnPressed, &m_model, &TraceModel::playFromStart);
    connect(m_ui->base, &QSpinBox::valueChanged, &m_model, &TraceModel::setBase);
    connect(m_ui->dropZeros, &QCheckBox::clicked, this, [this](bool drops) {
        m_model.setZeros(drops ? LeadingZeros::Drop : LeadingZeros::Keep);
    });
    connect(m_ui->hideResults, &QCheckBox::clicked, &m_model, &TraceModel::setHidesResults);
    connect(m_ui->cards, &SubtractionView::tapped, &m_model.playback(), &Playback::stepForward);
    connect(m_ui->random, &QPushButton::clicked, &m_model, &TraceModel::pickRandomNumber);
    connect(m_ui->showKeypad, &QPushButton::toggled, m_ui->keypad, &QWidget::setVisible);
    connect(m_ui->more, &QPushButton::toggled, m_ui->options, &QWidget::setVisible);
    connect(m_ui->copy, &QPushButton::clicked, this, &TraceView::copy);
    connect(m_ui->save, &QPushButton::clicked, this, &TraceView::saveAs);
    connect(m_ui->table, &QTableView::clicked, this,
            [this](const QModelIndex &cell) { m_model.seekResult(cell.row()); });
}

void TraceView::layOutKeypad()
{
    m_keypadBase = m_model.base();
    m_ui->keypad->layOut(*m_ui->number, m_keypadBase);
}

void TraceView::showInput()
{
    const bool dropsZeros = m_model.zeros() == LeadingZeros::Drop;
    showText(m_ui->number, m_model.text());
    showValue(m_ui->base, m_model.base());
    m_ui->dropZeros->setChecked(dropsZeros);
    m_ui->hideResults->setChecked(m_model.hidesResults());
    if (m_keypadBase != m_model.base())
        layOutKeypad();

    const auto read = KaprekarWords::read(m_model.text(), m_model.base());
    const auto *number = std::get_if<Number>(&read);
    m_ui->problem->setVisible(!number);
    m_ui->problem->setText(number ? QString() : std::get<QString>(read));
    m_ui->examNote->setVisible(number && number->width() == 3 && number->base == 10
                               && !number->isDistinct());

    m_ui->zerosNote->setVisible(dropsZeros);
    if (dropsZeros) {
        static const int equal = countFallingToZero(4, LeadingZeros::Keep);
        static const int others = countFallingToZero(4, LeadingZeros::Drop) - equal;
        m_ui->zerosNote->setText(tr("Besides the %1 with equal digits, %2 four-digit numbers now "
                                    "fall to 0. Try 2111.")
                                     .arg(equal)
                                     .arg(others));
    }
}

void TraceView::showTrace()
{
    const Number &number = m_model.trace().path.front();
    m_ui->split->setDirection(number.width() <= maxWidthBesideTable ? QBoxLayout::LeftToRight
                                                                    : QBoxLayout::TopToBottom);
    m_ui->split->setStretch(0, number.width() <= maxWidthBesideTable ? 3 : 4);
    m_ui->number->setFont(
        fittedFont(textFont(theme().scaled(30), QFont::Bold), textOf(number),
                   QSize(theme().panelWidth - 6 * theme().gap, theme().touchSize)));
}

void TraceView::showBeat(bool animate)
{
    const Trace &trace = m_model.trace();
    const int step = m_model.stepIndex();
    const TraceModel::Beat row = m_model.beat();
    const bool isOver = m_model.isOver();
    const bool asksClass = m_model.asksClass();

    const int rows = step + (row == TraceModel::Beat::Difference || asksClass ? 1 : 0);
    m_steps.setSteps({trace.steps.begin(), trace.steps.begin() + rows}, asksClass);
    m_ui->table->scrollToBottom();
    m_ui->scenes->setCurrentIndex(isOver ? 1 : 0);
    if (isOver) {
        m_ui->journey->setTrace(trace);
        m_ui->stage->setCaption(KaprekarWords::ending(trace));
        return;
    }

    m_ui->cards->setStep(trace.path[step], row,
                         animate ? m_model.playback().stepDuration() : std::chrono::milliseconds());
    const std::array captions{
        step == 0 ? tr("Start with this number.") : tr("Go on with the result."),
        tr("Sort its digits from large to small: that is the largest number they make."),
        asksClass ? tr("What is the difference? Step forward to check.")
                  : tr("Sort them from small to large: that is the smallest."),
        tr("Subtract. A dot marks each digit that lends one to its right.")};
    m_ui->stage->setCaption(
        tr("Step %1: %2").arg(QString::number(step + 1), captions[static_cast<int>(row)]));
}

} // namespace gui

#include "gui/kaprekar/trace_view.h"

#include "gui/common/confetti.h"
#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/sounds.h"
#include "gui/common/table_export.h"
#include "gui/kaprekar/kaprekar_words.h"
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
    connectControls();
    connectHand();
    connectWall();
    connect(&m_model, &TraceModel::inputChanged, this, &TraceView::showInput);
    connect(&m_model, &TraceModel::moved, this, &TraceView::showBeat);
    connect(&m_model, &TraceModel::traced, this, [this] {
        m_ui->stage->messages().moveOn();
        showMode();
        showTrace();
        m_hand.open(m_model.trace());
        emit numberChanged(m_model.trace().path.front());
    });
    connect(m_ui->stage, &Stage::rescaled, this, &TraceView::showTrace);
    m_hand.open(m_model.trace());
    showInput();
    showTrace();
    showBeat(false);
}

TraceView::~TraceView() = default;

void TraceView::open(const TraceSetup &setup)
{
    m_model.open(setup);
    if (setup.mode == Mode::ByHand)
        m_hand.open(m_model.trace(), setup.step.value_or(0), setup.subtractsOnce);
    if (setup.mode == Mode::Wall)
        m_wall.open(setup);
    if (setup.number.base != 10 || setup.zeros == LeadingZeros::Drop)
        m_ui->more->setChecked(true);
}

std::optional<ViewSetup> TraceView::currentSetup() const
{
    if (m_model.mode() == Mode::Wall)
        return m_wall.currentSetup();
    return TraceSetup{.number = m_model.trace().path.front(),
                      .zeros = m_model.zeros(),
                      .hidesResults = m_model.hidesResults(),
                      .mode = m_model.mode(),
                      .step = m_model.mode() == Mode::ByHand ? m_hand.digitsDone()
                                                             : m_model.beatIndex(),
                      .subtractsOnce = m_hand.subtractsOnce()};
}

bool TraceView::step(Direction direction)
{
    if (m_model.mode() == Mode::ByHand)
        return m_hand.step(direction);
    return (m_model.mode() == Mode::Wall ? m_wall.playback() : m_model.playback()).step(direction);
}

QWidget *TraceView::keyTarget() const
{
    const std::array<QWidget *, 3> targets{nullptr, m_ui->hand, m_ui->wallNumber};
    return targets[static_cast<int>(m_model.mode())];
}

void TraceView::saveAs()
{
    saveTable(m_steps, QString("kaprekar-%1.csv").arg(textOf(m_model.trace().path.front())),
              *m_ui->stage);
}

void TraceView::copy()
{
    copyTable(m_steps, m_ui->stage->messages());
}

void TraceView::retranslate()
{
    m_ui->retranslateUi(this);
    layOutKeypad();
    m_ui->wallKeypad->layOut(*m_ui->wallNumber, 10);
    m_steps.retranslate();
    showInput();
    showBeat(false);
}

std::array<QAbstractButton *, 3> TraceView::modeButtons() const
{
    return {m_ui->cardsMode, m_ui->handMode, m_ui->wallMode};
}

void TraceView::connectControls()
{
    for (int index = 0; const QAbstractButton *button : modeButtons()) {
        connect(button, &QAbstractButton::toggled, this,
                [this, mode = static_cast<Mode>(index++)](bool isChecked) {
                    if (isChecked)
                        m_model.setMode(mode);
                });
    }
    connect(m_ui->number, &QLineEdit::textChanged, &m_model, &TraceModel::setText);
    connect(m_ui->number, &QLineEdit::returnPressed, this, [this] {
        if (m_model.mode() == Mode::Cards)
            m_model.playFromStart();
        else
            takeFocus();
    });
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

void TraceView::connectHand()
{
    m_ui->hand->attach(m_hand);
    m_ui->takeBack->setIcon(icon(Glyph::Undo));
    m_ui->help->setIcon(icon(Glyph::Hint));
    connect(m_ui->takeBack, &QPushButton::clicked, this, [this] { m_hand.step(Direction::Back); });
    connect(m_ui->help, &QPushButton::clicked, this, [this] { m_hand.step(Direction::Forward); });
    connect(&m_hand, &HandModel::changed, this, &TraceView::showHand);
    connect(&m_hand, &HandModel::slipped, this, [] { Sounds::play(Sound::Refusal); });
    connect(&m_hand, &HandModel::finished, this, [] { Sounds::play(Sound::Win); });
    connect(&m_hand, &HandModel::finished, new Confetti(m_ui->hand), &Confetti::start);
}

void TraceView::connectWall()
{
    m_ui->wallTransport->attach(m_wall.playback());
    m_ui->removeLast->setIcon(icon(Glyph::Undo));
    const auto add = [this] {
        m_ui->wallNumber->setText(m_wall.add(m_ui->wallNumber->text()));
        m_ui->wallNumber->selectAll();
    };
    connect(m_ui->wallWidth, &QSpinBox::valueChanged, &m_wall, &WallModel::setWidth);
    connect(m_ui->wallNumber, &QLineEdit::returnPressed, this, add);
    connect(m_ui->add, &QPushButton::clicked, this, add);
    connect(m_ui->removeLast, &QPushButton::clicked, &m_wall, &WallModel::removeLast);
    connect(m_ui->clearWall, &QPushButton::clicked, this, [this] {
        m_wall.clear();
        messages().notify(Tone::Info, [] { return tr("The wall is cleared."); },
                          {{[] { return tr("Undo"); }, [this] { m_wall.undoClear(); }}});
    });

    connect(&m_wall, &WallModel::changed, &m_ui->stage->messages(), &Messages::moveOn);
    connect(&m_wall, &WallModel::changed, this, &TraceView::showWall);
    connect(&m_wall, &WallModel::refused, this,
            [this](const LazyText &cause) { messages().notify(Tone::Problem, cause); });
}

void TraceView::showMode()
{
    const Mode mode = m_model.mode();
    modeButtons()[static_cast<int>(mode)]->setChecked(true);
    setFirstFocus(mode == Mode::Cards ? m_ui->number : keyTarget());
    m_ui->table->setVisible(mode == Mode::Cards && m_model.trace().stepCount() > 0);
    m_ui->transport->setVisible(mode == Mode::Cards);
    m_ui->exports->setVisible(mode == Mode::Cards);
    m_ui->hideResults->setVisible(mode == Mode::Cards);
    m_ui->handButtons->setVisible(mode == Mode::ByHand);
    m_ui->numberCard->setVisible(mode != Mode::Wall);
    m_ui->optionsCard->setVisible(mode != Mode::Wall);
    // Most starts need no wall, and its keys take time to make.
    if (mode == Mode::Wall && m_ui->wallKeypad->layout()->count() == 0)
        m_ui->wallKeypad->layOut(*m_ui->wallNumber, 10);
    m_ui->wallCard->setVisible(mode == Mode::Wall);
    m_ui->wallButtons->setVisible(mode == Mode::Wall);
    showHand();
    showWall();
}

void TraceView::showHand()
{
    if (m_model.mode() != Mode::ByHand)
        return;
    m_ui->scenes->setCurrentWidget(m_ui->hand);
    m_ui->stage->setCaption(m_ui->hand->caption());
    m_ui->takeBack->setEnabled(m_hand.digitsDone() > 0);
    m_ui->help->setEnabled(!m_hand.isOver());
}

void TraceView::showWall()
{
    if (m_model.mode() != Mode::Wall)
        return;
    m_ui->scenes->setCurrentWidget(m_ui->wall);
    m_ui->wall->setPaths(m_wall.numbers(), m_wall.stepsShown());
    showValue(m_ui->wallWidth, m_wall.width());
    m_ui->removeLast->setEnabled(m_wall.hasOwnNumbers());
    m_ui->clearWall->setEnabled(m_wall.hasOwnNumbers());
    m_ui->stage->setCaption(
        KaprekarWords::wall(m_wall.numbers(), m_wall.stepsShown(), m_wall.arrivals()));
}

void TraceView::layOutKeypad()
{
    m_keypadBase = m_model.base();
    m_ui->keypad->layOut(*m_ui->number, m_keypadBase);
}

void TraceView::showInput()
{
    showMode();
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
    if (m_model.mode() != Mode::Cards)
        return;
    const Trace &trace = m_model.trace();
    const int step = m_model.stepIndex();
    const TraceModel::Beat row = m_model.beat();
    const bool isOver = m_model.isOver();
    const bool asksClass = m_model.asksClass();

    const int rows = std::min(trace.stepCount(),
                              step + (row == TraceModel::Beat::Difference || asksClass ? 1 : 0));
    m_steps.setSteps({trace.steps.begin(), trace.steps.begin() + rows},
                     asksClass && !m_model.worksBlackHole());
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
        asksClass ? tr("What is the difference?")
                  : tr("Sort them from small to large: that is the smallest."),
        tr("Subtract. A dot marks each digit that lends one to its right.")};
    if (m_model.worksBlackHole()) {
        const QString hole = textOf(trace.path.back());
        const bool isOwnBeat =
            row == TraceModel::Beat::Number || row == TraceModel::Beat::Difference;
        const QString own = row == TraceModel::Beat::Number ? tr("And what becomes of %1?")
                                                            : tr("%1 again! That is why it stays.");
        return m_ui->stage->setCaption(isOwnBeat ? own.arg(hole) : captions[static_cast<int>(row)]);
    }
    m_ui->stage->setCaption(
        tr("Step %1: %2").arg(QString::number(step + 1), captions[static_cast<int>(row)]));
}

} // namespace gui

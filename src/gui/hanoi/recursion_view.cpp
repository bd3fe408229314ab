#include "gui/hanoi/recursion_view.h"

#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/hanoi/hanoi_words.h"
#include "ui_recursion_view.h"

using hanoi::Recursion;

namespace gui {

RecursionView::RecursionView(QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::RecursionView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_model.playback());
    m_ui->discs->setMaximum(Recursion::maxDiscs);
    m_ui->speed->setMaximum(RecursionModel::speeds.size() - 1);
    m_ui->speed->setValue(m_model.speedNotch());
    setFirstFocus(m_ui->transport->playButton());

    const auto connectStride = [this](QPushButton *back, QPushButton *on,
                                      Recursion::Stride length) {
        back->setIcon(icon(Glyph::Back));
        on->setIcon(icon(Glyph::Forward));
        connect(back, &QPushButton::clicked, this,
                [this, length] { m_model.stride(Direction::Back, length); });
        connect(on, &QPushButton::clicked, this,
                [this, length] { m_model.stride(Direction::Forward, length); });
    };
    connectStride(m_ui->backOver, m_ui->over, Recursion::Stride::Over);
    connectStride(m_ui->backOut, m_ui->out, Recursion::Stride::Out);
    for (int index = 0; const QAbstractButton *button : notationButtons()) {
        connect(button, &QAbstractButton::toggled, this,
                [this, notation = static_cast<Listing::Notation>(index++)](bool isChecked) {
                    if (isChecked)
                        m_model.setNotation(notation);
                });
    }
    connect(m_ui->order, &QComboBox::activated, this,
            [this](int order) { m_model.setOrder(static_cast<Listing::Order>(order)); });
    connect(m_ui->hideCalls, &QCheckBox::clicked, &m_model, &RecursionModel::setHidesComingCalls);
    Playback &playback = m_model.playback();
    connect(m_ui->speed, &QSlider::valueChanged, &m_model, &RecursionModel::setSpeedNotch);
    connect(m_ui->discs, &QSpinBox::valueChanged, &m_model, &RecursionModel::setDiscs);
    connect(m_ui->tree, &CallTreeView::sought, &playback, &Playback::seek);
    connect(&m_model, &RecursionModel::setupChanged, this, &RecursionView::showSetup);
    connect(&playback, &Playback::moved, this, &RecursionView::showStep);
    connect(&playback, &Playback::rateChanged, this,
            [this] { m_ui->tower->retime(m_model.playback().stepDuration()); });

    showSetup();
}

RecursionView::~RecursionView() = default;

void RecursionView::retranslate()
{
    m_ui->retranslateUi(this);
    showSetup();
}

std::array<QAbstractButton *, 3> RecursionView::notationButtons() const
{
    return {m_ui->cpp, m_ui->python, m_ui->flowchart};
}

void RecursionView::showSetup()
{
    showValue(m_ui->discs, m_model.recursion().solution().discCount());
    notationButtons()[static_cast<int>(m_model.notation())]->setChecked(true);
    showChoice(m_ui->order, Listing::orderNames(m_model.notation()),
               static_cast<int>(m_model.order()));
    m_ui->hideCalls->setChecked(m_model.hidesComingCalls());
    showStep();
}

void RecursionView::showStep()
{
    const hanoi::Step step = m_model.playback().index();
    const auto stack = m_model.recursion().stackAt(step);
    const hanoi::Frame &running = stack.back();
    const hanoi::Solution &solution = m_model.recursion().solution();
    const hanoi::MoveCount moves = m_model.recursion().movesAt(step);

    const Listing listing(m_model.notation(), m_model.order());
    m_ui->code->setListing(listing.lines());
    m_ui->code->setRunningLine(listing.rowOf(running.line));
    m_ui->chart->setRunningLine(listing, running.line);
    m_ui->notations->setCurrentIndex(m_model.notation() == Listing::Notation::Flowchart ? 1 : 0);
    m_ui->tower->setScene({.position = solution.positionAfter(moves),
                           .task = running.call.task,
                           .largestInPlay = running.call.discs()},
                          m_model.playback().stepDuration());
    m_ui->stack->setStack(listing, stack, solution.discCount());
    m_ui->tree->setPlace(stack, step, m_model.hidesComingCalls());
    const bool isAboutToCall =
        running.line == hanoi::Line::FirstCall || running.line == hanoi::Line::SecondCall;
    m_ui->stage->setCaption(isAboutToCall && m_model.hidesComingCalls()
                                ? tr("Line %1 makes a call. What are its arguments?")
                                      .arg(listing.rowOf(running.line) + 1)
                                : HanoiWords::story(stack));
    m_ui->stage->setDetails({listing.namedCall(running.call.task)});
    m_ui->counter->setText(tr("Move %1 of %2").arg(grouped(moves), grouped(solution.length())));
}

} // namespace gui

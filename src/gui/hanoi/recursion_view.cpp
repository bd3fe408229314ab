#include "gui/hanoi/recursion_view.h"

#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/hanoi/hanoi_words.h"
#include "ui_recursion_view.h"

using hanoi::Recursion;

namespace gui {
namespace {

struct Listing
{
    QStringList text;
    /// Which of its lines each hanoi::Line is.
    std::array<int, 8> rows;
};

const Listing &cppListing()
{
    static const Listing listing{{
                                     "void hanoi(int n, char from,",
                                     "           char to, char spare) {",
                                     "  if (n == 1) {",
                                     "    move(1, from, to);",
                                     "    return;",
                                     "  }",
                                     "  hanoi(n - 1, from, spare, to);",
                                     "  move(n, from, to);",
                                     "  hanoi(n - 1, spare, to, from);",
                                     "}",
                                 },
                                 {0, 2, 3, 4, 6, 7, 8, 9}};
    return listing;
}

const Listing &pythonListing()
{
    // `from` is a keyword in Python.
    static const Listing listing{{
                                     "def hanoi(n, src, to, spare):",
                                     "    if n == 1:",
                                     "        move(1, src, to)",
                                     "        return",
                                     "    hanoi(n - 1, src, spare, to)",
                                     "    move(n, src, to)",
                                     "    hanoi(n - 1, spare, to, src)",
                                     "    return",
                                 },
                                 {0, 1, 2, 3, 4, 5, 6, 7}};
    return listing;
}

} // namespace

RecursionView::RecursionView(QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::RecursionView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_model.playback());
    m_ui->discs->setMaximum(Recursion::maxDiscs);
    m_ui->speed->setMaximum(RecursionModel::speeds.size() - 1);
    m_ui->speed->setValue(m_model.speedNotch());
    setFirstFocus(m_ui->transport->playButton());
    remember(m_ui->python, "hanoi/python");
    remember(m_ui->flowchart, "hanoi/flowchart");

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
    for (const QRadioButton *notation : {m_ui->cpp, m_ui->python, m_ui->flowchart})
        connect(notation, &QRadioButton::toggled, this, &RecursionView::showStep);
    Playback &playback = m_model.playback();
    connect(m_ui->speed, &QSlider::valueChanged, &m_model, &RecursionModel::setSpeedNotch);
    connect(m_ui->discs, &QSpinBox::valueChanged, &m_model, &RecursionModel::setDiscs);
    connect(m_ui->tree, &CallTreeView::sought, &playback, &Playback::seek);
    connect(&m_model, &RecursionModel::discsChanged, this, &RecursionView::showDiscs);
    connect(&playback, &Playback::moved, this, &RecursionView::showStep);
    connect(&playback, &Playback::rateChanged, this,
            [this] { m_ui->tower->retime(m_model.playback().stepDuration()); });

    showDiscs();
    showStep();
}

RecursionView::~RecursionView() = default;

void RecursionView::retranslate()
{
    m_ui->retranslateUi(this);
    showStep();
}

void RecursionView::showDiscs()
{
    showValue(m_ui->discs, m_model.recursion().solution().discCount());
}

void RecursionView::showStep()
{
    const hanoi::Step step = m_model.playback().index();
    const auto stack = m_model.recursion().stackAt(step);
    const hanoi::Frame &running = stack.back();
    const hanoi::Solution &solution = m_model.recursion().solution();
    const hanoi::MoveCount moves = m_model.recursion().movesAt(step);

    const Listing &listing = m_ui->python->isChecked() ? pythonListing() : cppListing();
    m_ui->code->setListing(listing.text);
    m_ui->code->setRunningLine(listing.rows[static_cast<int>(running.line)]);
    m_ui->chart->setRunningLine(running.line);
    m_ui->notations->setCurrentIndex(m_ui->flowchart->isChecked() ? 1 : 0);
    m_ui->tower->setScene({.position = solution.positionAfter(moves),
                           .task = running.call.task,
                           .largestInPlay = running.call.discs()},
                          m_model.playback().stepDuration());
    m_ui->stack->setStack(stack, solution.discCount());
    m_ui->tree->setPlace(stack, step);
    m_ui->stage->setCaption(HanoiWords::story(stack));
    m_ui->counter->setText(tr("Move %1 of %2").arg(grouped(moves), grouped(solution.length())));
}

} // namespace gui

#include "gui/hanoi/recursion_view.h"

#include "gui/common/icons.h"
#include "gui/common/remember.h"
#include "gui/hanoi/hanoi_words.h"
#include "ui_recursion_view.h"

using hanoi::Recursion;

namespace gui {
namespace {

/// Steps a second at each notch of the slider.
constexpr std::array stepRates{0.3, 0.5, 1.0, 2.0, 4.0, 10.0, 30.0};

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
    m_ui->transport->attach(m_playback);
    m_ui->discs->setMaximum(Recursion::maxDiscs);
    m_ui->speed->setMaximum(stepRates.size() - 1);
    setFocusProxy(m_ui->transport);
    remember(m_ui->discs, "hanoi/recursionDiscs");
    remember(m_ui->python, "hanoi/python");
    remember(m_ui->flowchart, "hanoi/flowchart");

    const auto connectStride = [this](QPushButton *back, QPushButton *on,
                                      Recursion::Stride length) {
        back->setIcon(icon(Glyph::Back));
        on->setIcon(icon(Glyph::Forward));
        connect(back, &QPushButton::clicked, this,
                [this, length] { stride(Direction::Back, length); });
        connect(on, &QPushButton::clicked, this,
                [this, length] { stride(Direction::Forward, length); });
    };
    connectStride(m_ui->backOver, m_ui->over, Recursion::Stride::Over);
    connectStride(m_ui->backOut, m_ui->out, Recursion::Stride::Out);
    for (const QRadioButton *notation : {m_ui->cpp, m_ui->python, m_ui->flowchart})
        connect(notation, &QRadioButton::toggled, this, &RecursionView::showStep);
    const auto applySpeed = [this] {
        m_playback.setRate(stepRates[m_ui->speed->value()]);
        m_ui->tower->retime(m_playback.stepDuration());
    };
    connect(m_ui->speed, &QSlider::valueChanged, this, applySpeed);
    connect(m_ui->discs, &QSpinBox::valueChanged, this, &RecursionView::loadRecursion);
    connect(m_ui->tree, &CallTreeView::sought, &m_playback, &Playback::seek);
    connect(&m_playback, &Playback::moved, this, &RecursionView::showStep);

    applySpeed();
    loadRecursion();
}

RecursionView::~RecursionView() = default;

bool RecursionView::stride(Direction direction, Recursion::Stride stride)
{
    const hanoi::Step from = m_playback.index();
    m_playback.seek(direction == Direction::Back ? m_recursion.before(from, stride)
                                                 : m_recursion.after(from, stride));
    return m_playback.index() != from;
}

void RecursionView::setTower(int discs)
{
    m_playback.pause();
    m_ui->discs->setValue(discs);
    loadRecursion();
}

void RecursionView::retranslate()
{
    m_ui->retranslateUi(this);
    showStep();
}

void RecursionView::loadRecursion()
{
    m_recursion = Recursion(m_ui->discs->value());
    m_playback.load(m_recursion.lastStep());
}

void RecursionView::showStep()
{
    const hanoi::Step step = m_playback.index();
    const auto stack = m_recursion.stackAt(step);
    const hanoi::Frame &running = stack.back();
    const hanoi::Solution &solution = m_recursion.solution();
    const hanoi::MoveCount moves = m_recursion.movesAt(step);

    const Listing &listing = m_ui->python->isChecked() ? pythonListing() : cppListing();
    m_ui->code->setListing(listing.text);
    m_ui->code->setRunningLine(listing.rows[static_cast<int>(running.line)]);
    m_ui->chart->setRunningLine(running.line);
    m_ui->notations->setCurrentIndex(m_ui->flowchart->isChecked() ? 1 : 0);
    m_ui->tower->setScene({.position = solution.positionAfter(moves),
                           .task = running.call.task,
                           .largestInPlay = running.call.discs()},
                          m_playback.stepDuration());
    m_ui->stack->setStack(stack, solution.discCount());
    m_ui->tree->setPlace(stack, step);
    m_ui->stage->setCaption(HanoiWords::story(stack));
    m_ui->counter->setText(tr("Move %1 of %2").arg(grouped(moves), grouped(solution.length())));
}

} // namespace gui

#include "gui/hanoi/watch_view.h"

#include "gui/common/file_dialogs.h"
#include "gui/common/remember.h"
#include "gui/hanoi/hanoi_words.h"
#include "ui_watch_view.h"

#include <QClipboard>

using namespace hanoi;

namespace gui {
namespace {

/// Moves a second at each notch of the slider.
constexpr std::array speeds{0.3, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 30.0, 100.0, 300.0, 1000.0, 5000.0};

constexpr MoveCount maxListedMoves = towerCost(20);

} // namespace

WatchView::WatchView(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::WatchView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_playback);
    m_ui->speed->setMaximum(speeds.size() - 1);
    m_ui->options->hide();
    setFocusProxy(m_ui->transport);
    remember(m_ui->discs, "hanoi/discs");
    remember(m_ui->speed, "hanoi/speed");

    const auto seek = [this](MoveCount moves) { m_playback.seek(stepAt(moves)); };
    connect(m_ui->timeline, &Timeline::sought, this, seek);
    connect(m_ui->moves, &MoveList::sought, this, seek);
    connect(m_ui->moveNumber, &QLineEdit::returnPressed, this, &WatchView::seekTypedMove);
    connect(m_ui->discs, &QSpinBox::valueChanged, this, &WatchView::loadSolution);
    connect(m_ui->speed, &QSlider::valueChanged, this, &WatchView::applySpeed);
    connect(&m_playback, &Playback::playingChanged, this, &WatchView::applySpeed);
    connect(m_ui->more, &QPushButton::toggled, m_ui->options, &QWidget::setVisible);
    connect(m_ui->source, &QComboBox::activated, this, [this] { keepPegsApart(true); });
    connect(m_ui->target, &QComboBox::activated, this, [this] { keepPegsApart(false); });
    connect(m_ui->fourPegs, &QCheckBox::toggled, this, &WatchView::offerPegs);
    connect(m_ui->block, &QCheckBox::toggled, this, [this] { loadSteps(m_shownMoves); });
    connect(m_ui->copy, &QPushButton::clicked, this, &WatchView::copy);
    connect(m_ui->save, &QPushButton::clicked, this, &WatchView::saveAs);
    connect(&m_playback, &Playback::moved, this, [this](Playback::Index from) {
        const Playback::Index to = m_playback.index();
        showStep(std::max(from, to) - std::min(from, to) == 1);
    });

    offerPegs();
    applySpeed();
}

WatchView::~WatchView() = default;

void WatchView::saveAs()
{
    if (const auto list = listOfMoves()) {
        chooseFileToSave(this, QString("hanoi-%1.txt").arg(m_solution.discCount()),
                         {tr("Text (*.txt)")}, [this, text = *list](const QString &path) {
                             writeAndReport(m_ui->stage->banner(), path, text);
                         });
    }
}

void WatchView::copy()
{
    if (const auto list = listOfMoves()) {
        QGuiApplication::clipboard()->setText(*list);
        m_ui->stage->banner().present(Banner::Tone::Success,
                                      [] { return tr("The list of moves is copied."); });
    }
}

void WatchView::setTower(int discs)
{
    m_playback.pause();
    m_ui->block->setChecked(false);
    m_ui->fourPegs->setChecked(false);
    m_ui->discs->setValue(discs);
    offerPegs();
}

void WatchView::showThreeBigMoves()
{
    m_ui->more->setChecked(true);
    m_ui->block->setChecked(true);
}

bool WatchView::runThrough(Direction direction)
{
    constexpr double seconds = 12;
    const Playback::Index end = direction == Direction::Forward ? m_playback.last() : 0;
    if (m_playback.index() == end)
        return false;
    if (m_playback.index() > 0 || m_playback.isPlaying()) {
        m_playback.seek(end);
    } else {
        m_playback.play();
        m_playback.setRate(static_cast<double>(end) / seconds);
    }
    return true;
}

void WatchView::retranslate()
{
    m_ui->retranslateUi(this);
    applySpeed();
    showStep(false);
}

void WatchView::offerPegs()
{
    const int pegs = m_ui->fourPegs->isChecked() ? 4 : 3;
    for (QComboBox *box : {m_ui->source, m_ui->target}) {
        box->clear();
        for (int peg = 0; peg < pegs; ++peg)
            box->addItem(nameOf(static_cast<Peg>(peg)));
    }
    m_ui->target->setCurrentIndex(pegs - 1);
    loadSolution();
}

void WatchView::keepPegsApart(bool sourceChanged)
{
    if (m_ui->source->currentIndex() == m_ui->target->currentIndex()) {
        const Task &old = m_solution.task();
        (sourceChanged ? m_ui->target : m_ui->source)
            ->setCurrentIndex(static_cast<int>(sourceChanged ? old.from : old.to));
    }
    loadSolution();
}

void WatchView::loadSolution()
{
    m_solution = Solution(m_ui->discs->value(), m_ui->source->count(),
                          static_cast<Peg>(m_ui->source->currentIndex()),
                          static_cast<Peg>(m_ui->target->currentIndex()));
    m_ui->block->setEnabled(m_solution.pegCount() == 3 && m_solution.discCount() > 1);
    m_ui->stage->banner().hide();
    loadSteps(0);
}

void WatchView::loadSteps(MoveCount moves)
{
    m_playback.load(stepAt(m_solution.length()), stepAt(moves));
}

void WatchView::applySpeed()
{
    const double speed = speeds[m_ui->speed->value()];
    m_playback.setRate(speed);
    m_ui->tower->retime(m_playback.stepDuration());
    m_ui->speedLabel->setText(speed == 1 ? tr("Speed: 1 move a second")
                                         : tr("Speed: %1 moves a second").arg(speed));
}

bool WatchView::showsBlock() const
{
    return m_ui->block->isChecked() && m_ui->block->isEnabled();
}

MoveCount WatchView::movesDone() const
{
    const Playback::Index step = m_playback.index();
    return showsBlock() && step > 0 ? m_solution.phaseEnds()[step - 1] : step;
}

Playback::Index WatchView::stepAt(MoveCount moves) const
{
    return showsBlock() && moves > 0 ? m_solution.phaseOf(moves) + 1 : moves;
}

void WatchView::seekTypedMove()
{
    bool isNumber = false;
    const MoveCount moves =
        asTyped(m_ui->moveNumber->text()).remove(',').remove(' ').toULongLong(&isNumber);
    if (!isNumber || moves > m_solution.length()) {
        m_ui->stage->banner().present(Banner::Tone::Problem, [last = m_solution.length()] {
            return tr("Type a move number from 0 to %1.").arg(grouped(last));
        });
        return;
    }
    m_ui->stage->banner().hide();
    m_ui->block->setChecked(false);
    m_playback.seek(moves);
}

void WatchView::showStep(bool animate)
{
    m_shownMoves = movesDone();
    const bool underWay = m_shownMoves > 0 && m_shownMoves < m_solution.length();
    const Task &whole = m_solution.task();
    const int blockSize = showsBlock() ? m_solution.discCount() - 1 : 0;
    m_ui->tower->setScene(
        {.position = m_solution.positionAfter(m_shownMoves),
         .pegCount = m_solution.pegCount(),
         .task = underWay ? whole.phases()[m_solution.phaseOf(m_shownMoves)] : whole,
         .blockSize = blockSize,
         .blockLabel = tr("%n disc(s)", nullptr, blockSize)},
        animate ? m_playback.stepDuration() : std::chrono::milliseconds());
    m_ui->timeline->setPlace(m_solution, m_shownMoves);
    m_ui->moves->setPlace(m_solution, m_shownMoves);
    m_ui->stage->setCaption(HanoiWords::progress(m_solution, m_shownMoves));
    m_ui->stage->setFooter(figures());
}

QStringList WatchView::figures() const
{
    const MoveCount total = m_solution.length();
    QStringList lines{tr("Move %1 of %2").arg(grouped(m_shownMoves), grouped(total))};
    if (m_solution.pegCount() == 4) {
        lines << tr("Moves with four pegs: %1. With three: %2.")
                     .arg(grouped(total), grouped(towerCost(m_solution.discCount())));
    } else if (m_solution.discCount() >= 10) {
        lines << tr("At one move a second: %1 so far, of %2.")
                     .arg(HanoiWords::duration(m_shownMoves), HanoiWords::duration(total));
    }
    return lines;
}

std::optional<QByteArray> WatchView::listOfMoves()
{
    if (m_solution.length() > maxListedMoves) {
        m_ui->stage->banner().present(Banner::Tone::Problem, [length = m_solution.length()] {
            return tr("%1 moves are too many to copy or save; the limit is %2. Choose fewer discs.")
                .arg(grouped(length), grouped(maxListedMoves));
        });
        return std::nullopt;
    }
    QByteArray list;
    for (MoveCount number = 1; number <= m_solution.length(); ++number)
        list.append(toText(m_solution.moveAt(number)).c_str()).append('\n');
    return list;
}

} // namespace gui

#include "gui/hanoi/watch_view.h"

#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/hanoi/hanoi_words.h"
#include "ui_watch_view.h"

#include <QClipboard>

using namespace hanoi;

namespace gui {

WatchView::WatchView(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::WatchView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_model.playback());
    m_ui->speed->setMaximum(WatchModel::speeds.size() - 1);
    m_ui->speed->setValue(m_model.speedNotch());
    m_ui->options->hide();
    setFirstFocus(m_ui->transport->playButton());
    connectControls();
    connect(&m_model, &WatchModel::setupChanged, this, &WatchView::showSetup);
    connect(&m_model, &WatchModel::setupChanged, &m_ui->stage->messages(), &Messages::moveOn);
    connect(&m_model, &WatchModel::speedChanged, this, &WatchView::showSpeed);
    connect(&m_model, &WatchModel::moved, this, &WatchView::showStep);
    showSetup();
    showSpeed();
    showStep(false);
}

WatchView::~WatchView() = default;

void WatchView::open(const WatchSetup &setup)
{
    m_model.open(setup);
    if (setup.showsBlock || setup.rule != Rule::Classic)
        m_ui->more->setChecked(true);
}

std::optional<ViewSetup> WatchView::currentSetup() const
{
    WatchSetup setup = m_model.setup();
    setup.movesDone = m_model.movesDone();
    return setup;
}

void WatchView::saveAs()
{
    if (const auto list = listOfMoves()) {
        chooseFileToSave(this, QString("hanoi-%1.txt").arg(m_model.solution().discCount()),
                         {tr("Text (*.txt)")}, [this, text = *list](const QString &path) {
                             writeAndReport(m_ui->stage->messages(), path, text);
                         });
    }
}

void WatchView::copy()
{
    if (const auto list = listOfMoves()) {
        QGuiApplication::clipboard()->setText(*list);
        m_ui->stage->messages().notify(Tone::Success,
                                       [] { return tr("The list of moves is copied."); });
    }
}

void WatchView::retranslate()
{
    m_ui->retranslateUi(this);
    showSetup();
    showSpeed();
    showStep(false);
}

void WatchView::connectControls()
{
    connect(m_ui->timeline, &Timeline::sought, &m_model, &WatchModel::seek);
    connect(m_ui->moves, &MoveList::sought, &m_model, &WatchModel::seek);
    connect(m_ui->moveNumber, &QLineEdit::returnPressed, this, &WatchView::seekTypedMove);
    connect(m_ui->discs, &QSpinBox::valueChanged, &m_model, &WatchModel::setDiscs);
    connect(m_ui->legend, &QPushButton::clicked, &m_model, &WatchModel::setLegend);
    connect(m_ui->speed, &QSlider::valueChanged, &m_model, &WatchModel::setSpeedNotch);
    connect(m_ui->more, &QPushButton::toggled, m_ui->options, &QWidget::setVisible);
    connect(m_ui->source, &QComboBox::activated, this,
            [this](int peg) { m_model.setSource(static_cast<Peg>(peg)); });
    connect(m_ui->target, &QComboBox::activated, this,
            [this](int peg) { m_model.setTarget(static_cast<Peg>(peg)); });
    connect(m_ui->rule, &QComboBox::activated, this,
            [this](int rule) { m_model.setRule(static_cast<Rule>(rule)); });
    connect(m_ui->fourPegs, &QCheckBox::clicked, this,
            [this](bool hasFour) { m_model.setPegs(hasFour ? 4 : 3); });
    connect(m_ui->block, &QCheckBox::clicked, &m_model, &WatchModel::setShowsBlock);
    connect(m_ui->copy, &QPushButton::clicked, this, &WatchView::copy);
    connect(m_ui->save, &QPushButton::clicked, this, &WatchView::saveAs);
}

void WatchView::seekTypedMove()
{
    bool isNumber = false;
    const MoveCount moves =
        asTyped(m_ui->moveNumber->text()).remove(',').remove(' ').toULongLong(&isNumber);
    if (!isNumber || moves > m_model.solution().length()) {
        m_ui->stage->messages().notify(Tone::Problem, [last = m_model.solution().length()] {
            return tr("Type a move number from 0 to %1.").arg(grouped(last));
        });
        return;
    }
    m_ui->stage->messages().moveOn();
    m_model.seekExactly(moves);
}

void WatchView::showSetup()
{
    const WatchSetup &setup = m_model.setup();
    // A smaller maximum would otherwise report a value that the user did not choose.
    const QSignalBlocker blocker(m_ui->discs);
    m_ui->discs->setMaximum(maxDiscsUnder(setup.rule));
    showValue(m_ui->discs, setup.discs);
    showChoice(m_ui->rule, HanoiWords::ruleNames(), static_cast<int>(setup.rule));
    for (QComboBox *box : {m_ui->source, m_ui->target}) {
        box->clear();
        for (int peg = 0; peg < setup.pegs; ++peg)
            box->addItem(nameOf(static_cast<Peg>(peg)));
    }
    m_ui->source->setCurrentIndex(static_cast<int>(setup.from));
    m_ui->target->setCurrentIndex(static_cast<int>(setup.to));
    m_ui->legend->setChecked(m_model.isLegend());
    m_ui->fourPegs->setChecked(setup.pegs == 4);
    m_ui->block->setChecked(setup.showsBlock);
    m_ui->block->setEnabled(m_model.canShowBlock());
}

void WatchView::showSpeed()
{
    const double speed = WatchModel::speeds[m_model.speedNotch()];
    m_ui->tower->retime(m_model.playback().stepDuration());
    m_ui->speedLabel->setText(speed == 1 ? tr("Speed: 1 move a second")
                                         : tr("Speed: %1 moves a second").arg(speed));
}

void WatchView::showStep(bool animate)
{
    const Solution &solution = m_model.solution();
    const MoveCount done = m_model.movesDone();
    // With single discs, pegs that change their roles only puzzle a class.
    const bool showsPhase = m_model.showsBlock() && done > 0 && done < solution.length();
    const Task &whole = solution.task();
    const int blockSize = m_model.showsBlock() ? solution.discCount() - 1 : 0;
    m_ui->tower->setScene({.position = solution.positionAfter(done),
                           .pegCount = solution.pegCount(),
                           .task = showsPhase ? whole.phases()[solution.phaseOf(done)] : whole,
                           .blockSize = blockSize,
                           .blockLabel = tr("%n disc(s)", nullptr, blockSize),
                           .isLegend = m_model.isLegend(),
                           .rule = whole.rule},
                          animate ? m_model.playback().stepDuration()
                                  : std::chrono::milliseconds());
    m_ui->timeline->setPlace(solution, done);
    m_ui->moves->setPlace(solution, done);
    m_ui->stage->setCaption(HanoiWords::progress(solution, done));
    m_ui->stage->setDetails(figures());
}

QStringList WatchView::figures() const
{
    const Solution &solution = m_model.solution();
    const MoveCount done = m_model.movesDone();
    const MoveCount total = solution.length();
    if (m_model.setup().hidesTotal)
        return done == 0 ? QStringList() : QStringList(tr("Moves: %1").arg(grouped(done)));
    QStringList lines{tr("Move %1 of %2").arg(grouped(done), grouped(total))};
    if (solution.pegCount() == 4) {
        lines << tr("Moves with four pegs: %1. With three: %2.")
                     .arg(grouped(total), grouped(towerCost(solution.discCount())));
    } else if (m_model.isLegend() && done == 0) {
        lines << HanoiWords::sumForYears(total);
    } else if (solution.discCount() >= 10) {
        lines << tr("At one move a second: %1 so far, of %2.")
                     .arg(HanoiWords::duration(done), HanoiWords::duration(total));
    }
    return lines;
}

std::optional<QByteArray> WatchView::listOfMoves()
{
    auto list = m_model.listOfMoves();
    if (!list) {
        m_ui->stage->messages().notify(Tone::Problem, [length = m_model.solution().length()] {
            return tr("%1 moves are too many to copy or save; the limit is %2. Choose fewer discs.")
                .arg(grouped(length), grouped(WatchModel::maxListedMoves));
        });
    }
    return list;
}

} // namespace gui

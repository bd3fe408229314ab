#include "gui/hanoi/play_view.h"

#include "gui/common/icons.h"
#include "gui/common/remember.h"
#include "gui/hanoi/confetti.h"
#include "gui/hanoi/hanoi_words.h"
#include "ui_play_view.h"

#include <QShortcut>

using namespace hanoi;

namespace gui {

PlayView::PlayView(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::PlayView>())
{
    m_ui->setupUi(this);
    m_confetti = new Confetti(m_ui->tower);
    m_ui->undo->setIcon(icon(Glyph::Undo));
    m_ui->redo->setIcon(icon(Glyph::Redo));
    m_ui->restart->setIcon(icon(Glyph::ToStart));
    m_ui->hint->setIcon(icon(Glyph::Hint));
    m_ui->finish->setIcon(icon(Glyph::Play));
    // Not as the buttons' own shortcuts, which a change of language would clear.
    new QShortcut(QKeySequence::Undo, m_ui->undo, m_ui->undo, &QPushButton::click);
    new QShortcut(QKeySequence::Redo, m_ui->redo, m_ui->redo, &QPushButton::click);
    setFocusProxy(m_ui->tower);
    remember(m_ui->discs, "hanoi/playDiscs");
    remember(m_ui->pointOutWaste, "hanoi/pointOutWaste");

    connect(m_ui->discs, &QSpinBox::valueChanged, this, &PlayView::beginChosenKind);
    for (const QRadioButton *kind : {m_ui->classic, m_ui->random, m_ui->handSet})
        connect(kind, &QRadioButton::clicked, this, &PlayView::beginChosenKind);
    connect(m_ui->tower, &PuzzleTower::moveAsked, this, &PlayView::moveDisc);
    connect(m_ui->confirm, &QPushButton::clicked, this, &PlayView::confirmSetUp);
    connect(m_ui->undo, &QPushButton::clicked, this, &PlayView::undo);
    connect(m_ui->redo, &QPushButton::clicked, this, &PlayView::redo);
    connect(m_ui->restart, &QPushButton::clicked, this, [this] {
        begin({m_puzzle.start(), m_puzzle.goal()});
    });
    connect(m_ui->hint, &QPushButton::clicked, this, &PlayView::showHint);
    connect(m_ui->finish, &QPushButton::toggled, this, &PlayView::setFinishing);
    connect(&m_finisher, &QTimer::timeout, this, &PlayView::makeBestMove);

    beginChosenKind();
}

PlayView::~PlayView() = default;

bool PlayView::step(Direction direction)
{
    const auto before = m_puzzle.moveCount();
    if (direction == Direction::Back) {
        if (m_puzzle.canUndo())
            undo();
    } else if (m_puzzle.canRedo()) {
        redo();
    } else if (m_mode == Mode::Solving && !m_puzzle.isSolved()) {
        interrupt();
        m_wasFinishedForPupil = true;
        makeBestMove();
    }
    return m_puzzle.moveCount() != before;
}

QWidget *PlayView::keyTarget() const
{
    return m_ui->tower;
}

void PlayView::setTower(int discs)
{
    m_ui->classic->setChecked(true);
    m_ui->discs->setValue(discs);
    beginChosenKind();
}

void PlayView::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->tower->letGo();
    showPuzzle();
}

void PlayView::hideEvent(QHideEvent *)
{
    m_ui->finish->setChecked(false);
}

void PlayView::begin(Puzzle puzzle, Mode mode)
{
    interrupt();
    m_puzzle = std::move(puzzle);
    m_mode = mode;
    m_wasFinishedForPupil = false;
    showPuzzle();
}

void PlayView::beginChosenKind()
{
    const int discs = m_ui->discs->value();
    if (m_ui->random->isChecked())
        begin(Puzzle::random(discs, m_random));
    else
        begin({Position(discs, Peg::A), Position(discs, Peg::C)},
              m_ui->handSet->isChecked() ? Mode::SettingStart : Mode::Solving);
}

void PlayView::confirmSetUp()
{
    if (m_mode == Mode::SettingGoal && m_puzzle.isSolved()) {
        m_ui->stage->banner().present(Banner::Tone::Problem, [] {
            return tr("The goal is the same as the start. Move a disc to make it different.");
        });
        return;
    }
    begin(m_puzzle, m_mode == Mode::SettingStart ? Mode::SettingGoal : Mode::Solving);
    m_ui->tower->setFocus();
}

void PlayView::moveDisc(int disc, Peg to)
{
    interrupt();
    if (m_mode != Mode::Solving) {
        Position start = m_puzzle.start();
        Position goal = m_puzzle.goal();
        (m_mode == Mode::SettingStart ? start : goal).put(disc, to);
        begin({start, goal}, m_mode);
        return;
    }

    Banner &banner = m_ui->stage->banner();
    if (const auto breach = m_puzzle.move(disc, to)) {
        banner.present(Banner::Tone::Problem, [breach] { return HanoiWords::rule(*breach); });
        return;
    }
    showPuzzle();
    if (const int waste = m_puzzle.wasteOfLastMove();
        waste > 0 && m_ui->pointOutWaste->isChecked()) {
        banner.present(
            Banner::Tone::Info,
            [waste] { return tr("That was a detour. It costs %n extra move(s).", nullptr, waste); },
            {{[] { return tr("Take it back"); }, [this] { undo(); }}});
    }
    celebrateIfSolved();
}

void PlayView::undo()
{
    interrupt();
    m_puzzle.undo();
    showPuzzle();
}

void PlayView::redo()
{
    interrupt();
    m_puzzle.redo();
    showPuzzle();
    celebrateIfSolved();
}

void PlayView::showHint()
{
    interrupt();
    const Advice advice = *m_puzzle.remaining().first;
    m_ui->stage->banner().present(
        Banner::Tone::Info, [advice] { return HanoiWords::hint(advice); },
        {{[] { return tr("Do it"); },
          [this, advice] { moveDisc(advice.move.disc, advice.move.to); }}});
}

void PlayView::setFinishing(bool finishing)
{
    m_finisher.stop();
    if (!finishing)
        return;
    m_ui->tower->letGo();
    m_ui->stage->banner().hide();
    m_wasFinishedForPupil = true;
    // A long way is taken faster, so that nobody waits for minutes.
    const auto moves = static_cast<int>(m_puzzle.remaining().length);
    m_finisher.start(std::clamp(20'000 / moves, 30, 550));
    makeBestMove();
}

void PlayView::makeBestMove()
{
    m_ui->tower->letGo();
    const Move best = m_puzzle.remaining().first->move;
    [[maybe_unused]] const auto breach = m_puzzle.move(best.disc, best.to);
    Q_ASSERT(!breach);
    showPuzzle();
    celebrateIfSolved();
}

void PlayView::interrupt()
{
    m_ui->finish->setChecked(false);
    m_ui->tower->letGo();
    m_ui->stage->banner().hide();
}

void PlayView::showPuzzle()
{
    const bool solving = m_mode == Mode::Solving;
    const auto duration = m_finisher.isActive() ? m_finisher.intervalAsDuration() * 9 / 10
                                                : PuzzleTower::moveDuration;
    m_ui->tower->setPicksAnyDisc(!solving);
    m_ui->tower->setScene(
        {.position = m_mode == Mode::SettingGoal ? m_puzzle.goal() : m_puzzle.position(),
         .goal = solving ? std::optional(m_puzzle.goal()) : std::nullopt},
        duration);
    m_ui->goal->setScene({m_puzzle.goal()});

    m_ui->confirm->setVisible(!solving);
    m_ui->confirm->setText(m_mode == Mode::SettingStart ? tr("Next: the goal")
                                                        : tr("Start playing"));
    for (QPushButton *button : {m_ui->undo, m_ui->redo, m_ui->restart, m_ui->hint, m_ui->finish})
        button->setVisible(solving);
    m_ui->undo->setEnabled(m_puzzle.canUndo());
    m_ui->redo->setEnabled(m_puzzle.canRedo());
    m_ui->restart->setEnabled(m_puzzle.canUndo());
    m_ui->hint->setEnabled(!m_puzzle.isSolved());
    m_ui->finish->setEnabled(!m_puzzle.isSolved());

    m_ui->stage->setCaption(caption());
    m_ui->stage->setFooter({tr("Moves: %1 · Fewest possible: %2")
                                .arg(grouped(m_puzzle.moveCount()), grouped(m_puzzle.minimum()))});
}

void PlayView::celebrateIfSolved()
{
    if (!m_puzzle.isSolved())
        return;
    m_ui->finish->setChecked(false);
    const auto moves = static_cast<int>(m_puzzle.moveCount());
    const auto minimum = static_cast<int>(m_puzzle.minimum());
    const auto praise = [moves, minimum, helped = m_wasFinishedForPupil] {
        if (helped)
            return tr("There it is, in %n move(s). Now you try!", nullptr, moves);
        if (moves == minimum)
            return tr("Perfect! Nobody can do it in fewer than %n move(s).", nullptr, moves);
        return tr("You did it in %n move(s)! Can you find the way with %1?", nullptr, moves)
            .arg(minimum);
    };
    std::vector<Banner::Choice> choices{
        {[] { return tr("Again"); }, [this] { m_ui->restart->click(); }}};
    if (m_ui->discs->value() < m_ui->discs->maximum())
        choices.push_back({[] { return tr("One more disc"); }, [this] { m_ui->discs->stepUp(); }});
    m_ui->stage->banner().present(Banner::Tone::Success, praise, std::move(choices));
    m_confetti->start();
}

QString PlayView::caption() const
{
    switch (m_mode) {
    case Mode::SettingStart: return tr("Set up the start: drag any disc to any peg.");
    case Mode::SettingGoal: return tr("Set up the goal: drag any disc to any peg.");
    case Mode::Solving: break;
    }
    if (m_puzzle.isSolved())
        return tr("The goal is reached.");
    return tr("Bring the discs to the dashed places. Move one top disc at a time, and never put a "
              "disc on a smaller one.");
}

} // namespace gui

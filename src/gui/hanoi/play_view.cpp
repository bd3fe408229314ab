#include "gui/hanoi/play_view.h"

#include "gui/common/confetti.h"
#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/common/sounds.h"
#include "gui/hanoi/hanoi_words.h"
#include "ui_play_view.h"

#include <QShortcut>

using namespace hanoi;

namespace gui {

PlayView::PlayView(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::PlayView>())
{
    m_ui->setupUi(this);
    m_ui->discs->setMaximum(PlaySetup::maxDiscs);
    m_ui->pointOutWaste->setChecked(m_model.pointsOutDetours());
    m_ui->undo->setIcon(icon(Glyph::Undo));
    m_ui->redo->setIcon(icon(Glyph::Redo));
    m_ui->restart->setIcon(icon(Glyph::Restart));
    m_ui->hint->setIcon(icon(Glyph::Hint));
    m_ui->finish->setIcon(icon(Glyph::Play));
    // A change of language would clear a button's own shortcut.
    new QShortcut(QKeySequence::Undo, m_ui->undo, m_ui->undo, &QPushButton::click);
    new QShortcut(QKeySequence::Redo, m_ui->redo, m_ui->redo, &QPushButton::click);
    setFirstFocus(m_ui->tower);
    connectControls();
    connectModel();
    refresh();
}

PlayView::~PlayView() = default;

QWidget *PlayView::keyTarget() const
{
    return m_ui->tower;
}

void PlayView::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->tower->letGo();
    refresh();
}

void PlayView::hideEvent(QHideEvent *)
{
    m_model.stopFinishing();
}

void PlayView::connectControls()
{
    for (int index = 0; const QAbstractButton *button : kindButtons()) {
        connect(button, &QAbstractButton::toggled, this,
                [this, kind = static_cast<PlaySetup::Kind>(index++)](bool isChecked) {
                    if (isChecked)
                        m_model.setKind(kind);
                });
    }
    // Choosing the same kind again gives another puzzle of it.
    for (const QAbstractButton *button : kindButtons())
        connect(button, &QAbstractButton::clicked, &m_model, &PlayModel::newPuzzle);
    connect(m_ui->discs, &QSpinBox::valueChanged, &m_model, &PlayModel::setDiscs);
    connect(m_ui->pointOutWaste, &QCheckBox::clicked, &m_model, &PlayModel::setPointsOutDetours);
    connect(m_ui->tower, &PuzzleTower::moveAsked, &m_model, &PlayModel::moveDisc);
    connect(m_ui->confirm, &QPushButton::clicked, &m_model, &PlayModel::confirmSetUp);
    connect(m_ui->undo, &QPushButton::clicked, &m_model, &PlayModel::undo);
    connect(m_ui->redo, &QPushButton::clicked, &m_model, &PlayModel::redo);
    connect(m_ui->restart, &QPushButton::clicked, &m_model, &PlayModel::restart);
    connect(m_ui->hint, &QPushButton::clicked, &m_model, &PlayModel::askForHint);
    connect(m_ui->finish, &QPushButton::clicked, this, [this](bool isChecked) {
        if (isChecked)
            m_model.startFinishing();
        else
            m_model.stopFinishing();
    });
}

void PlayView::connectModel()
{
    connect(&m_model, &PlayModel::aboutToChange, m_ui->tower, &PuzzleTower::letGo);
    connect(&m_model, &PlayModel::aboutToChange, &m_ui->stage->messages(), &Messages::moveOn);
    connect(&m_model, &PlayModel::changed, this, &PlayView::refresh);
    connect(&m_model, &PlayModel::solved, new Confetti(m_ui->tower), &Confetti::start);
    connect(&m_model, &PlayModel::solved, this, [] { Sounds::play(Sound::Win); });
    connect(&m_model, &PlayModel::moveRefused, this, [this](MoveError error) {
        Sounds::play(Sound::Refusal);
        messages().notify(Tone::Problem, [error] { return HanoiWords::rule(error); });
    });
    connect(&m_model, &PlayModel::detourTaken, this, [this](int extra) {
        messages().notify(
            Tone::Info,
            [extra] { return tr("That was a detour. It costs %n extra move(s).", nullptr, extra); },
            {{[] { return tr("Take it back"); }, [this] { m_model.undo(); }}});
    });
    connect(&m_model, &PlayModel::goalRefused, this, [this] {
        messages().notify(Tone::Problem, [] {
            return tr("The goal is the same as the start. Move a disc to make it different.");
        });
    });
}

std::array<QAbstractButton *, 3> PlayView::kindButtons() const
{
    return {m_ui->classic, m_ui->random, m_ui->handSet};
}

void PlayView::refresh()
{
    using Mode = PlayModel::Mode;
    const Puzzle &puzzle = m_model.puzzle();
    const auto pace = m_model.finishingPace();
    const bool solving = m_model.mode() == Mode::Solving;
    const auto duration = pace ? *pace * 9 / 10 : PuzzleTower::moveDuration;
    m_ui->tower->setPicksAnyDisc(!solving);
    m_ui->tower->setScene(
        {.position = m_model.mode() == Mode::SettingGoal ? puzzle.goal() : puzzle.position(),
         .goal = solving ? std::optional(puzzle.goal()) : std::nullopt},
        duration);
    m_ui->goal->setScene({puzzle.goal()});

    showValue(m_ui->discs, m_model.setup().discs);
    kindButtons()[static_cast<int>(m_model.setup().kind)]->setChecked(true);
    m_ui->finish->setChecked(pace.has_value());
    m_ui->confirm->setVisible(!solving);
    m_ui->confirm->setText(m_model.mode() == Mode::SettingStart ? tr("Next: the goal")
                                                                : tr("Start playing"));
    for (QPushButton *button : {m_ui->undo, m_ui->redo, m_ui->restart, m_ui->hint, m_ui->finish})
        button->setVisible(solving);
    m_ui->undo->setEnabled(puzzle.canUndo());
    m_ui->redo->setEnabled(puzzle.canRedo());
    m_ui->restart->setEnabled(puzzle.canUndo());
    m_ui->hint->setEnabled(!puzzle.isSolved());
    m_ui->finish->setEnabled(!puzzle.isSolved());

    m_ui->stage->messages().setPrompt(prompt());
    m_ui->stage->setCaption(caption());
    m_ui->stage->setDetails({tr("Moves: %1 · Fewest possible: %2")
                                 .arg(grouped(puzzle.moveCount()), grouped(puzzle.minimum()))});
}

std::optional<Prompt> PlayView::prompt()
{
    if (const auto advice = m_model.hint()) {
        return Prompt{"hint",
                      {Tone::Info,
                       [advice] { return HanoiWords::hint(*advice); },
                       {{[] { return tr("Do it"); },
                         [this, move = advice->move] { m_model.moveDisc(move.disc, move.to); }}}}};
    }
    if (!m_model.isSolved())
        return std::nullopt;
    const auto moves = static_cast<int>(m_model.puzzle().moveCount());
    const auto minimum = static_cast<int>(m_model.puzzle().minimum());
    const auto praise = [moves, minimum, helped = m_model.wasHelped()] {
        if (helped)
            return tr("There it is, in %n move(s). Now you try!", nullptr, moves);
        if (moves == minimum)
            return tr("Perfect! Nobody can do it in fewer than %n move(s).", nullptr, moves);
        return tr("You did it in %n move(s)! Can you find the way with %1?", nullptr, moves)
            .arg(minimum);
    };
    Message message{
        Tone::Success, praise, {{[] { return tr("Again"); }, [this] { m_model.restart(); }}}};
    if (const int discs = m_model.setup().discs; discs < PlaySetup::maxDiscs)
        message.choices.push_back(
            {[] { return tr("One more disc"); }, [this, discs] { m_model.setDiscs(discs + 1); }});
    if (!m_model.wasHelped())
        message.picture = "art/trophy";
    return Prompt{"solved", message};
}

QString PlayView::caption() const
{
    using Mode = PlayModel::Mode;
    switch (m_model.mode()) {
    case Mode::SettingStart: return tr("Set up the start: drag any disc to any peg.");
    case Mode::SettingGoal: return tr("Set up the goal: drag any disc to any peg.");
    case Mode::Solving: break;
    }
    if (m_model.isSolved())
        return tr("The goal is reached.");
    return tr("Bring the discs to the dashed places. Move one top disc at a time, and never put a "
              "disc on a smaller one.");
}

} // namespace gui

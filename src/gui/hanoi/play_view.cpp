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
namespace {

/// Returns where the discs will be when the hint's present link has come true.
Position subgoalOf(const PlayModel::Hint &hint, Position position)
{
    if (hint.isWhole() || hint.link == 0) {
        const Move move = hint.isWhole() ? hint.advice.move() : hint.advice.chain.front().move;
        position.put(move.disc, hint.isWhole() ? move.to : hint.advice.chain.front().peg);
    } else {
        const Subgoal &subgoal = hint.advice.chain[hint.link];
        position.putRange(1, subgoal.discs, subgoal.peg);
    }
    return position;
}

} // namespace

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

    connectControls();
    connectModel();
    connectActivities();
    refresh();
}

PlayView::~PlayView() = default;

std::optional<ViewSetup> PlayView::currentSetup() const
{
    PlaySetup setup = m_model.currentSetup();
    if (activity() == Activity::Compare) {
        setup.moves = m_comparison.moves(0);
        setup.otherMoves = m_comparison.moves(1);
    } else if (activity() == Activity::Race) {
        setup.moves = m_race.lane(0).moves();
        setup.otherMoves = m_race.lane(1).moves();
    }
    return setup;
}

bool PlayView::step(Direction direction)
{
    if (activity() == Activity::Compare)
        return m_comparison.playback().step(direction);
    return activity() == Activity::Solve && m_model.step(direction);
}

QWidget *PlayView::keyTarget() const
{
    const std::array<QWidget *, 3> targets{m_ui->tower, m_ui->race, nullptr};
    return targets[static_cast<int>(activity())];
}

PlayView::Activity PlayView::activity() const
{
    return m_model.mode() == PlayModel::Mode::Solving ? m_model.setup().activity : Activity::Solve;
}

void PlayView::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->tower->letGo();
    m_ui->race->refresh();
    m_ui->routes->refresh();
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
    connect(m_ui->rule, &QComboBox::activated, this,
            [this](int rule) { m_model.setRule(static_cast<Rule>(rule)); });
    connect(m_ui->showMap, &QCheckBox::clicked, &m_model, &PlayModel::setShowsMap);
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

void PlayView::connectActivities()
{
    m_ui->race->attach(m_race);
    m_ui->routes->attach(m_comparison);
    m_ui->transport->attach(m_comparison.playback());
    for (int index = 0; const QAbstractButton *button : activityButtons()) {
        connect(button, &QAbstractButton::toggled, this,
                [this, chosen = static_cast<Activity>(index++)](bool isChecked) {
                    if (isChecked)
                        m_model.setActivity(chosen);
                });
    }
    connect(&m_model, &PlayModel::begun, this, &PlayView::beginActivity);
    connect(&m_race, &RaceModel::changed, this, &PlayView::showWords);
    connect(&m_race, &RaceModel::finished, this,
            [this](int lane) { m_model.keepAttempt(m_race.lane(lane)); });
    connect(&m_comparison, &CompareModel::changed, this, &PlayView::showWords);
}

void PlayView::beginActivity()
{
    const PlaySetup &setup = m_model.setup();
    if (activity() == Activity::Race) {
        const Puzzle puzzle = m_model.puzzle().restarted();
        m_race.start(puzzle.after(setup.moves), puzzle.after(setup.otherMoves));
    } else if (activity() == Activity::Compare) {
        std::vector examples{setup.moves, setup.otherMoves};
        std::erase(examples, std::vector<Move>());
        m_comparison.load(m_model.puzzle(), m_model.attempts(), examples);
    }
}

std::array<QAbstractButton *, 3> PlayView::activityButtons() const
{
    return {m_ui->solveActivity, m_ui->raceActivity, m_ui->compareActivity};
}

std::array<QAbstractButton *, 3> PlayView::kindButtons() const
{
    return {m_ui->classic, m_ui->random, m_ui->handSet};
}

void PlayView::refresh()
{
    m_ui->activities->setCurrentIndex(static_cast<int>(activity()));
    setFirstFocus(keyTarget() ? keyTarget() : m_ui->transport->playButton());
    showTower();
    showPanel();
    showButtons();
    showWords();
}

void PlayView::showTower()
{
    using Mode = PlayModel::Mode;
    const Puzzle &puzzle = m_model.puzzle();
    const auto pace = m_model.finishingPace();
    const bool solving = m_model.mode() == Mode::Solving;
    TowerView::Scene scene{.position = m_model.mode() == Mode::SettingGoal ? puzzle.goal()
                                                                           : puzzle.position(),
                           .rule = puzzle.rule()};
    if (solving)
        scene.goal = m_model.hint() ? subgoalOf(*m_model.hint(), puzzle.position()) : puzzle.goal();
    scene.marksGoal = m_model.hint().has_value();
    m_ui->tower->setPicksAnyDisc(!solving);
    m_ui->tower->setScene(scene, pace ? *pace * 9 / 10 : PuzzleTower::moveDuration);

    const bool showsMap =
        m_model.setup().showsMap && m_model.setup().discs <= PlaySetup::maxMappedDiscs;
    m_ui->map->setVisible(showsMap);
    if (showsMap)
        m_ui->map->setPuzzle(puzzle);
}

void PlayView::showPanel()
{
    const PlaySetup &setup = m_model.setup();
    const bool isAlone = activity() == Activity::Solve;
    activityButtons()[static_cast<int>(setup.activity)]->setChecked(true);
    showValue(m_ui->discs, setup.discs);
    showChoice(m_ui->rule, HanoiWords::ruleNames(), static_cast<int>(setup.rule));
    kindButtons()[static_cast<int>(setup.kind)]->setChecked(true);
    for (QAbstractButton *button : kindButtons())
        button->setVisible(setup.rule == Rule::Classic);
    m_ui->pointOutWaste->setVisible(isAlone);
    m_ui->showMap->setVisible(isAlone);
    m_ui->showMap->setChecked(setup.showsMap);
    m_ui->showMap->setEnabled(setup.discs <= PlaySetup::maxMappedDiscs);
    // A whole tower's goal is plain from its dashed places.
    m_ui->goal->setScene({m_model.puzzle().goal()});
    m_ui->goal->setVisible(setup.kind != PlaySetup::Kind::Classic);
    m_ui->goalHeading->setVisible(setup.kind != PlaySetup::Kind::Classic);
    const std::array help{tr("Drag a disc, tap two pegs, or press two of the keys A, B and C."),
                          tr("Both may touch at once. Or the left pupil uses the keys 1, 2 and 3, "
                             "and the right pupil 8, 9 and 0."),
                          tr("Every attempt at this puzzle is kept. Choose one above each tower.")};
    m_ui->help->setText(help[static_cast<int>(activity())]);
}

void PlayView::showButtons()
{
    const Puzzle &puzzle = m_model.puzzle();
    const bool isSettingUp = m_model.mode() != PlayModel::Mode::Solving;
    const bool isAlone = !isSettingUp && activity() == Activity::Solve;
    m_ui->confirm->setVisible(isSettingUp);
    m_ui->confirm->setText(m_model.mode() == PlayModel::Mode::SettingStart ? tr("Next: the goal")
                                                                           : tr("Start playing"));
    for (QPushButton *button : {m_ui->undo, m_ui->redo, m_ui->hint, m_ui->finish})
        button->setVisible(isAlone);
    m_ui->restart->setVisible(isAlone || activity() == Activity::Race);
    m_ui->transport->setVisible(activity() == Activity::Compare);
    m_ui->undo->setEnabled(puzzle.canUndo());
    m_ui->redo->setEnabled(puzzle.canRedo());
    m_ui->restart->setEnabled(puzzle.canUndo() || !isAlone);
    m_ui->hint->setEnabled(!puzzle.isSolved());
    m_ui->finish->setEnabled(!puzzle.isSolved());
    m_ui->finish->setChecked(m_model.finishingPace().has_value());
}

void PlayView::showWords()
{
    const Puzzle &puzzle = m_model.puzzle();
    const QString count = m_model.setup().hidesMinimum
                              ? tr("Moves: %1").arg(grouped(puzzle.moveCount()))
                              : tr("Moves: %1 · Fewest possible: %2")
                                    .arg(grouped(puzzle.moveCount()), grouped(puzzle.minimum()));
    m_ui->stage->messages().setPrompt(prompt());
    m_ui->stage->setCaption(caption());
    m_ui->stage->setDetails(activity() == Activity::Solve ? QStringList(count) : QStringList());
}

std::optional<Prompt> PlayView::prompt()
{
    if (activity() != Activity::Solve)
        return std::nullopt;
    if (const auto &hint = m_model.hint())
        return hintPrompt(*hint);
    if (!m_model.isSolved())
        return std::nullopt;
    const auto moves = static_cast<int>(m_model.puzzle().moveCount());
    const auto minimum = static_cast<int>(m_model.puzzle().minimum());
    const auto praise = [moves, minimum, helped = m_model.wasHelped(),
                         isSecret = m_model.setup().hidesMinimum] {
        if (helped)
            return tr("There it is, in %n move(s). Now you try!", nullptr, moves);
        if (isSecret)
            return tr("You did it in %n move(s)! Could it be done in fewer?", nullptr, moves);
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

Prompt PlayView::hintPrompt(const PlayModel::Hint &hint)
{
    const Message::Choice goOn{[] { return tr("So?"); }, [this] { m_model.askForHint(); }};
    const Message::Choice doIt{
        [] { return tr("Do it"); },
        [this, move = hint.advice.move()] { m_model.moveDisc(move.disc, move.to); }};
    return {"hint",
            {Tone::Info,
             [hint, rule = m_model.puzzle().rule()] {
                 return HanoiWords::hint(hint.advice, hint.link, rule);
             },
             {hint.isWhole() ? doIt : goOn}}};
}

QString PlayView::caption() const
{
    if (activity() != Activity::Solve)
        return activity() == Activity::Race ? m_ui->race->caption() : m_ui->routes->caption();
    using Mode = PlayModel::Mode;
    switch (m_model.mode()) {
    case Mode::SettingStart: return tr("Set up the start: drag any disc to any peg.");
    case Mode::SettingGoal: return tr("Set up the goal: drag any disc to any peg.");
    case Mode::Solving: break;
    }
    if (m_model.isSolved())
        return tr("The goal is reached.");
    if (const Rule rule = m_model.puzzle().rule(); rule != Rule::Classic)
        return tr("Bring the discs to the dashed places. %1").arg(HanoiWords::restriction(rule));
    return tr("Bring the discs to the dashed places. Move one top disc at a time, and never put a "
              "disc on a smaller one.");
}

} // namespace gui

#include "gui/gobang/local_view.h"

#include "gobang/engine/levels.h"
#include "gui/common/icons.h"
#include "gui/common/remember.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/terms_dialog.h"
#include "ui_local_view.h"

#include <QFileInfo>
#include <QShortcut>

using namespace gobang;

namespace gui {

LocalView::LocalView(Opponent opponent, const records::Archive &archive, QWidget *parent)
    : MatchView(parent),
      m_ui(std::make_unique<Ui::LocalView>()),
      m_kind(opponent == Opponent::Computer ? "computer" : "friend"),
      m_terms(loadTerms(m_kind)),
      m_saver(archive, m_kind)
{
    m_ui->setupUi(this);
    adopt({m_ui->stage,
           m_ui->board,
           {m_ui->firstCard, m_ui->secondCard},
           {m_ui->firstOnStage, m_ui->secondOnStage},
           m_ui->back,
           m_ui->forward,
           m_ui->pass,
           m_ui->resign});
    m_ui->computerOptions->setVisible(opponent == Opponent::Computer);
    m_ui->friendOptions->setVisible(opponent == Opponent::Person);

    if (!m_table->resume(m_saver.autosave()))
        m_table->startGame(m_terms);
    directClocks();
    if (opponent == Opponent::Computer) {
        seatComputer();
    } else {
        remember(m_ui->firstName, "gobang/firstName");
        remember(m_ui->secondName, "gobang/secondName");
    }
    applyNames();
    m_saver.watch(*m_table, m_table->state().gameNumber);
    connectControls();
    connectHint();
}

LocalView::~LocalView() = default;

void LocalView::setPreferences(const Preferences &preferences)
{
    const bool engineChanged = preferences.enginePath != this->preferences().enginePath;
    MatchView::setPreferences(preferences);
    if (m_computer && engineChanged)
        applyEngine();
}

void LocalView::setCoachAllowed(bool allowed)
{
    MatchView::setCoachAllowed(allowed);
    // Its answers would be as good as hints.
    if (m_computer)
        m_computer->setSuspended(!allowed);
    directClocks();
}

void LocalView::playOn(const Game &game)
{
    m_table->playOn(game);
}

bool LocalView::controls(Seat seat) const
{
    return seat == Seat::First || !m_computer;
}

std::optional<MatchView::Prompt> LocalView::prompt()
{
    if (!m_engineFailure || state().seatToAct() != Seat::Second) {
        m_engineFailure = {};
        if (m_hint) {
            return Prompt{
                "hint",
                Banner::Tone::Info,
                [hint = *m_hint] { return GobangWords::hint(hint); },
                {{[] { return tr("Play it"); }, [this, move = m_hint->move] { play(move); }}}};
        }
        const auto level = state().phase() == Phase::Over ? m_adviser.suggestion() : std::nullopt;
        return level && !usesOtherEngine() ? withLevelAdvice(*MatchView::prompt(), *level)
                                           : MatchView::prompt();
    }
    return Prompt{
        "engine " + m_engineFailure(),
        Banner::Tone::Question,
        m_engineFailure,
        {{[] { return tr("Use Trivium’s engine"); }, [this] { m_ui->otherEngine->click(); }},
         {[] { return tr("Try again"); }, [this] { applyEngine(); }}}};
}

std::vector<Banner::Choice> LocalView::choicesAfterGame()
{
    return {{[] { return tr("New game"); }, [this] { newGame(); }}};
}

QString LocalView::caption() const
{
    if (m_computer && !isCoachAllowed() && state().phase() == Phase::Playing)
        return tr("The computer does not play until your network game is over.");
    if (m_computer && state().seatToAct() == Seat::Second)
        return tr("The computer is thinking…");
    return m_hintAskedOn && !m_hint ? tr("Looking for a hint…") : MatchView::caption();
}

void LocalView::refresh()
{
    applyNames();
    if (m_computer && !usesOtherEngine())
        m_adviser.observe(state(), m_ui->level->value());
    if (m_hintAskedOn && (m_hintAskedOn != state().revision || !mayHint())) {
        m_coach.cancel();
        m_hintAskedOn.reset();
        m_hint.reset();
    }
    showMatch(m_hint && m_hint->move ? std::vector{Advice{*m_hint->move}} : std::vector<Advice>());
    m_ui->hint->setEnabled(mayHint());
    const bool isPlaying = state().phase() == Phase::Playing;
    m_ui->undo->setEnabled(m_table->canUndo(undoingSeat()));
    m_ui->redo->setEnabled(m_table->canRedo());
    m_ui->swapSides->setEnabled(isPlaying);
    (state().black == Seat::First ? m_ui->playBlack : m_ui->playWhite)->setChecked(true);
    m_ui->otherEngine->setVisible(!preferences().enginePath.isEmpty());
    m_ui->level->setEnabled(!usesOtherEngine());
    m_ui->resetScore->setVisible(state().earlierWins != PerSeat<int>());
    m_ui->study->setEnabled(state().game.board().stoneCount() > 0);
    m_ui->summary->setText(GobangWords::summary(state().termsFor(Seat::First)));
}

void LocalView::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void LocalView::showEvent(QShowEvent *)
{
    directClocks();
}

void LocalView::hideEvent(QHideEvent *)
{
    directClocks();
}

void LocalView::connectControls()
{
    m_ui->undo->setIcon(icon(Glyph::Undo));
    m_ui->redo->setIcon(icon(Glyph::Redo));
    // Not as the buttons' own shortcuts, which a change of language would clear.
    new QShortcut(QKeySequence::Undo, m_ui->undo, m_ui->undo, &QPushButton::click);
    new QShortcut(QKeySequence::Redo, m_ui->redo, m_ui->redo, &QPushButton::click);
    connect(m_ui->newGame, &QPushButton::clicked, this, &LocalView::newGame);
    connect(m_ui->undo, &QPushButton::clicked, this, [this] { m_table->undo(undoingSeat()); });
    connect(m_ui->redo, &QPushButton::clicked, m_table.get(), &play::LocalTable::redo);
    connect(m_ui->study, &QPushButton::clicked, this, [this] { emit studyAsked(record()); });
    connect(m_ui->playBlack, &QPushButton::clicked, this, [this] { takeColour(Colour::Black); });
    connect(m_ui->playWhite, &QPushButton::clicked, this, [this] { takeColour(Colour::White); });
    connect(m_ui->swapSides, &QPushButton::clicked, this,
            [this] { takeColour(state().colourOf(Seat::Second)); });
    connect(m_ui->resetScore, &QPushButton::clicked, m_table.get(),
            &play::LocalTable::forgetEarlierGames);
    connect(m_ui->rules, &QPushButton::clicked, this, [this] {
        TermsDialog::ask(this, m_terms, [this](const Terms &terms) { startWith(terms); });
    });
    for (const QLineEdit *name : {m_ui->firstName, m_ui->secondName})
        connect(name, &QLineEdit::textChanged, this, &LocalView::refresh);
    connect(m_table.get(), &play::Table::changed, this, &LocalView::refresh);
    connect(m_table.get(), &play::Table::refused, this, [this](Seat seat, Refusal refusal) {
        if (controls(seat))
            showRefusal(refusal);
    });
}

void LocalView::connectHint()
{
    m_ui->hint->setIcon(icon(Glyph::Hint));
    connect(m_ui->hint, &QPushButton::clicked, this, [this] {
        stopBrowsing();
        m_hintAskedOn = state().revision;
        m_hint.reset();
        m_coach.askForHint(state().game.position());
        m_ui->board->setFocus();
        refresh();
    });
    connect(&m_coach, &play::Coach::hinted, this, [this](const engine::Hint &hint) {
        m_hint = hint;
        refresh();
    });
}

bool LocalView::mayHint() const
{
    const auto seat = state().seatToAct();
    return isCoachAllowed() && seat && controls(*seat) && !state().openingStep();
}

MatchView::Prompt LocalView::withLevelAdvice(Prompt over, int level)
{
    over.key += " advice";
    over.words = [isHarder = level > m_ui->level->value()] {
        return isHarder ? tr("You have won three in a row. Ready for a stronger opponent?")
                        : tr("The computer has won three in a row. How about a gentler opponent?");
    };
    static_assert(play::LevelAdviser::streak == 3, "the sentences say so");
    over.choices.insert(over.choices.begin(), {[level] { return GobangWords::level(level); },
                                               [this, level] {
                                                   m_ui->level->setValue(level);
                                                   newGame();
                                               }});
    return over;
}

void LocalView::seatComputer()
{
    m_ui->level->setRange(engine::minLevel, engine::maxLevel);
    m_ui->level->setValue(engine::gentleLevel);
    remember(m_ui->level, "gobang/level");
    remember(m_ui->otherEngine, "gobang/useOtherEngine");
    m_computer.emplace(*m_table, Seat::Second, m_ui->level->value());
    connect(m_ui->level, &QSpinBox::valueChanged, this, [this](int level) {
        m_computer->setLevel(level);
        refresh();
    });
    connect(m_ui->otherEngine, &QCheckBox::clicked, this, &LocalView::applyEngine);
    connect(&*m_computer, &play::ComputerPlayer::engineFailed, this,
            [this](gomocup::EngineProcess::Failure failure, const QString &detail) {
                m_engineFailure = [failure, detail] {
                    return gomocup::EngineProcess::describe(failure, detail);
                };
                refresh();
            });
}

bool LocalView::usesOtherEngine() const
{
    return m_ui->otherEngine->isChecked() && !preferences().enginePath.isEmpty();
}

void LocalView::applyEngine()
{
    m_engineFailure = {};
    refresh();
    using Config = gomocup::EngineProcess::Config;
    m_computer->setEngine(usesOtherEngine() ? std::optional(Config{preferences().enginePath})
                                            : std::nullopt);
}

void LocalView::applyNames()
{
    const auto nameOr = [](const QString &name, const QString &standIn) {
        return name.trimmed().isEmpty() ? standIn : name.trimmed();
    };
    if (!m_computer) {
        m_table->setNames({nameOr(m_ui->firstName->text(), m_ui->firstName->placeholderText()),
                           nameOr(m_ui->secondName->text(), m_ui->secondName->placeholderText())});
        return;
    }
    m_table->setNames({nameOr(preferences().playerName, tr("You")),
                       usesOtherEngine() ? QFileInfo(preferences().enginePath).completeBaseName()
                                         : GobangWords::level(m_ui->level->value())});
}

std::optional<Seat> LocalView::undoingSeat() const
{
    return m_computer ? std::optional(Seat::First) : std::nullopt;
}

void LocalView::newGame()
{
    // Two people take turns to start.
    Terms terms = m_terms;
    if (!m_computer && state().phase() == Phase::Over)
        terms.colour = state().colourOf(Seat::Second);
    startWith(terms);
}

void LocalView::startWith(const Terms &terms)
{
    const bool wasUnfinished = state().phase() == Phase::Playing && state().game.moveCount() > 1;
    m_terms = terms;
    storeTerms(m_kind, terms);
    m_table->startGame(terms);
    m_ui->board->setFocus();
    if (wasUnfinished) {
        notify(Banner::Tone::Info,
               [] { return tr("The unfinished game is kept in your list of games."); },
               {{[] { return tr("Show the list"); }, [this] { emit archiveAsked(); }}});
    }
}

void LocalView::takeColour(Colour colour)
{
    m_terms.colour = colour;
    storeTerms(m_kind, m_terms);
    if (state().colourOf(Seat::First) == colour)
        return;
    if (state().phase() == Phase::Playing)
        m_table->submit(Seat::First, action::SwapSides{});
    else
        startWith(m_terms);
}

/// Nobody loses on time while looking at another tab, or while the computer may not play.
void LocalView::directClocks()
{
    const bool isPaused = !isVisible() || (m_computer && !isCoachAllowed());
    if (m_table->state().isPaused != isPaused && (m_table->state().clocks || !isPaused))
        m_table->submit(Seat::First, action::Pause{isPaused});
}

} // namespace gui

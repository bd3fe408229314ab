#include "gui/gobang/local_view.h"

#include "gui/common/controls.h"
#include "gui/gobang/coach_words.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/opponent_picker.h"
#include "gui/gobang/terms_dialog.h"
#include "ui_local_view.h"

#include <QShortcut>

using namespace gobang;

namespace gui {

using play::LocalGame;

LocalView::LocalView(const records::Archive &archive, play::Progress &progress,
                     std::optional<Seat> computerSeat, QWidget *parent)
    : MatchView(parent),
      m_ui(std::make_unique<Ui::LocalView>()),
      m_game(archive, progress, computerSeat)
{
    m_ui->setupUi(this);
    m_ui->stage->adopt({m_ui->board, m_ui->left, nullptr, m_ui->controls, m_ui->gameControls});
    adopt(m_game,
          {m_ui->stage, m_ui->board,
           computerSeat == Seat::Second ? PerSeat<PlayerCard *>{m_ui->lowerCard, m_ui->upperCard}
                                        : PerSeat<PlayerCard *>{m_ui->upperCard, m_ui->lowerCard},
           m_ui->back, m_ui->forward, m_ui->pass, m_ui->resign});
    m_ui->computerOptions->setVisible(m_game.hasComputer());
    m_ui->friendOptions->setVisible(!m_game.hasComputer());
    m_ui->profile->setVisible(m_game.hasComputer());
    m_ui->profile->attach(progress);
    connectGameControls();
    connectPlayerControls();
    connect(&m_game, &LocalGame::unfinishedGameShelved, this, [this] {
        messages().notify(Tone::Info,
                          [] { return tr("The unfinished game is kept in your list of games."); },
                          {{[] { return tr("Show the list"); }, [this] { emit archiveAsked(); }}});
    });
}

LocalView::~LocalView() = default;

void LocalView::setPreferences(const play::Preferences &preferences)
{
    MatchView::setPreferences(preferences);
    m_game.setPreferences(preferences);
}

std::optional<Prompt> LocalView::prompt()
{
    if (const auto &failure = m_game.engineFailure())
        return enginePrompt(*failure);
    if (m_game.hint() && !m_game.isBrowsing())
        return hintPrompt(*m_game.hint());
    if (m_game.blunder())
        return blunderPrompt(*m_game.blunder());
    if (m_game.isNewcomer()) {
        const auto learn = [this] {
            m_game.setLevel(engine::minLevel);
            emit courseAsked();
        };
        return Prompt{"newcomer",
                      {Tone::Info,
                       [] { return tr("New to Gobang?"); },
                       {{[] { return tr("Learn to play"); }, learn}}}};
    }
    const auto usual = MatchView::prompt();
    const auto level = m_game.suggestedLevel();
    return usual && level ? withLevelAdvice(*usual, *level) : usual;
}

std::vector<Message::Choice> LocalView::choicesAfterGame()
{
    std::vector<Message::Choice> choices{{[] { return tr("New game"); }, [this] { newGame(); }}};
    const auto winner = state().game.outcome()->winner;
    const int next = m_game.level() + 1;
    if (m_game.hasComputer() && winner == state().colourOf(m_game.userSeat())
        && !m_game.isPractice() && !m_game.usesOtherEngine() && next <= engine::maxLevel
        && !m_game.suggestedLevel())
        choices.push_back(opponentChoice(next));
    return choices;
}

MatchView::Status LocalView::status() const
{
    Status usual = MatchView::status();
    if (m_game.hasComputer() && state().phase() == Phase::Playing) {
        if (!m_game.isCoachAllowed())
            return {tr("Paused"),
                    tr("The computer does not play until your network game is over.")};
        if (!m_game.isOwnTurn())
            usual.headline = tr("Thinking…");
    }
    if (m_game.isLookingForHint())
        usual.detail = tr("Looking for a hint…");
    return usual;
}

PlayerCard::Player LocalView::playerAt(Seat seat) const
{
    if (!m_game.hasComputer())
        return MatchView::playerAt(seat);
    if (m_game.controls(seat))
        return {table().nameOf(seat), GobangWords::colour(state().colourOf(seat))};
    const int opponent = m_game.opponent();
    const auto [wins, losses] = m_game.scoreAgainst(opponent);
    QString score =
        wins + losses == 0 ? tr("first game") : tr("tied %1 to %2").arg(wins).arg(losses);
    if (wins != losses)
        score = (wins > losses ? tr("you lead %1 to %2") : tr("you trail %1 to %2"))
                    .arg(wins)
                    .arg(losses);
    if (m_game.isPractice())
        score = tr("practice, not scored");
    if (opponent == play::outsideEngine)
        return {table().nameOf(seat), tr("Other engine · %1").arg(score), faceOf(opponent)};
    return {LocalGame::animalOf(opponent),
            tr("Level %1 · %2").arg(QString::number(opponent), score), faceOf(opponent)};
}

void LocalView::decorate(BoardScene &scene) const
{
    if (m_game.hint())
        showHint(scene, *m_game.hint());
    if (m_game.blunder())
        scene.figure = {m_game.blunder()->figure.rows};
}

void LocalView::refresh()
{
    showMatch();
    m_ui->hint->setEnabled(m_game.mayHint());
    m_ui->undo->setEnabled(m_game.canUndo());
    m_ui->redo->setVisible(m_game.canRedo());
    m_ui->browsing->setVisible(state().game.board().stoneCount() > 0 || m_game.canRedo());

    (state().black == m_game.userSeat() ? m_ui->playBlack : m_ui->playWhite)->setChecked(true);
    m_ui->otherEngine->setVisible(m_game.hasOtherEngine());
    m_ui->otherEngine->setChecked(m_game.usesOtherEngine());
    m_ui->teaching->setChecked(m_game.isTeaching());
    m_ui->teaching->setEnabled(!state().clocks && !m_game.usesOtherEngine());
    if (m_game.hasComputer())
        m_ui->faces->showLadder(m_game);
    // Against the computer, the user's own card would only repeat the caption.
    m_ui->lowerCard->setVisible(!m_game.hasComputer() || state().clocks);
    const PerSeat<QLineEdit *> names{m_ui->firstName, m_ui->secondName};
    for (const Seat seat : bothSeats) {
        showText(names[seat], m_game.typedName(seat));
        names[seat]->setPlaceholderText(LocalGame::standInName(seat));
    }
    m_ui->resetScore->setVisible(state().earlierWins != PerSeat<int>());
    m_ui->study->setEnabled(state().game.board().stoneCount() > 0);
    m_ui->summary->setText(GobangWords::summary(state().termsFor(m_game.userSeat())));
}

void LocalView::retranslate()
{
    m_ui->retranslateUi(this);
    m_game.retranslate();
}

void LocalView::showEvent(QShowEvent *)
{
    m_game.setWatched(true);
}

void LocalView::hideEvent(QHideEvent *)
{
    // A minimised window is still visible in this sense, and its clocks run on.
    m_game.setWatched(isVisible());
}

void LocalView::connectGameControls()
{
    // A change of language would clear a button's own shortcut.
    new QShortcut(QKeySequence::Undo, m_ui->undo, m_ui->undo, &QPushButton::click);
    new QShortcut(QKeySequence::Redo, m_ui->redo, m_ui->redo, &QPushButton::click);
    connect(m_ui->newGame, &QPushButton::clicked, this, &LocalView::newGame);
    connect(m_ui->undo, &QPushButton::clicked, &m_game, &LocalGame::undo);
    connect(m_ui->redo, &QPushButton::clicked, &m_game, &LocalGame::redo);
    connect(m_ui->hint, &QPushButton::clicked, &m_game, &LocalGame::askForHint);
    connect(m_ui->hint, &QPushButton::clicked, m_ui->board, qOverload<>(&QWidget::setFocus));
    connect(m_ui->study, &QPushButton::clicked, this, [this] {
        m_game.noteHelp();
        emit studyAsked(record(), ownColour());
    });
    connect(m_ui->resetScore, &QPushButton::clicked, this, [this] {
        messages().notify(Tone::Info, [] { return tr("Start this score again from 0 to 0?"); },
                          {{[] { return tr("Reset"); }, [this] { m_game.resetScore(); }},
                           {[] { return tr("Keep it"); }, [] {}}});
    });
    connect(m_ui->rules, &QPushButton::clicked, this, [this] {
        TermsDialog::ask(
            this, m_game.terms(),
            [this](const Terms &terms) {
                m_game.startWith(terms);
                m_ui->board->setFocus();
            },
            m_game.hasComputer() ? QString() : shortName(m_game.userSeat()));
    });
}

void LocalView::connectPlayerControls()
{
    connect(m_ui->playBlack, &QPushButton::clicked, this,
            [this] { m_game.takeColour(Colour::Black); });
    connect(m_ui->playWhite, &QPushButton::clicked, this,
            [this] { m_game.takeColour(Colour::White); });
    connect(m_ui->swapSides, &QPushButton::clicked, this,
            [this] { m_game.takeColour(opposite(state().colourOf(m_game.userSeat()))); });
    connect(m_ui->faces, &OpponentPicker::picked, this, &LocalView::pickOpponent);
    connect(m_ui->teaching, &QCheckBox::clicked, &m_game, &LocalGame::setTeaching);
    connect(m_ui->otherEngine, &QCheckBox::clicked, &m_game, &LocalGame::setUsesOtherEngine);
    connect(m_ui->firstName, &QLineEdit::textChanged, this,
            [this](const QString &name) { m_game.setTypedName(Seat::First, name); });
    connect(m_ui->secondName, &QLineEdit::textChanged, this,
            [this](const QString &name) { m_game.setTypedName(Seat::Second, name); });
}

Prompt LocalView::enginePrompt(const LocalGame::EngineFailure &failure)
{
    return {
        "engine",
        {Tone::Question,
         [failure] { return gomocup::EngineProcess::describe(failure.kind, failure.detail); },
         {{[] { return tr("Use Trivium’s engine"); }, [this] { m_game.setUsesOtherEngine(false); }},
          {[] { return tr("Try again"); }, [this] { m_game.restartEngine(); }}}}};
}

Prompt LocalView::hintPrompt(const teaching::SteppedHint &hint)
{
    Message card = HintWords::card(
        hint,
        [hint, opponent = opposite(state().game.toMove())] {
            return HintWords::step(hint, opponent);
        },
        [this] { m_game.askForHint(); });
    if (hint.isWhole()) {
        card.choices.push_back(
            {[] { return tr("Play it"); }, [this, move = hint.hint().move] { m_game.play(move); }});
    }
    return {QString("hint %1").arg(hint.number()), card};
}

Prompt LocalView::blunderPrompt(const teaching::Slip &blunder)
{
    Message question =
        messageOf(Tone::Question, [blunder] { return CoachWords::blunder(blunder); });
    question.picture = faceOf(m_game.opponent());
    question.choices = {{[] { return tr("Take it back"); }, [this] { m_game.undo(); }},
                        {[] { return tr("Play on"); }, [this] { m_game.keepBlunder(); }}};
    return {"blunder", question};
}

Prompt LocalView::withLevelAdvice(Prompt over, int level)
{
    over.id += " advice";
    over.message.text = [ending = over.message.text, isHarder = level > m_game.level()] {
        return tr("%1 %2").arg(
            ending(), isHarder ? tr("That is three wins running. Ready for a stronger opponent?")
                               : tr("That is three losses running. How about a gentler opponent?"));
    };
    static_assert(play::LevelAdviser::streak == 3, "the sentences say so");
    over.message.choices.insert(over.message.choices.begin(), opponentChoice(level));
    return over;
}

Message::Choice LocalView::opponentChoice(int level)
{
    return {[level] { return tr("Play %1").arg(LocalGame::levelName(level)); },
            [this, level] { m_game.setLevel(level); }};
}

void LocalView::pickOpponent(int level)
{
    refresh();
    if (level == m_game.level())
        return;
    if (!m_game.isUnderWay())
        return m_game.setLevel(level);
    messages().notify(
        Tone::Info,
        [level] { return tr("Start a new game against %1?").arg(LocalGame::animalOf(level)); },
        {{[] { return tr("New game"); }, [this, level] { m_game.setLevel(level); }},
         {[] { return tr("Play on"); }, [] {}}});
}

void LocalView::newGame()
{
    m_game.newGame();
    m_ui->board->setFocus();
}

} // namespace gui

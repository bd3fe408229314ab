#include "gui/gobang/study_view.h"

#include "gobang/records/read_error.h"
#include "gui/common/icons.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/refusal_report.h"
#include "ui_study_view.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QShortcut>

using namespace gobang;
using Node = play::Study::Node;

namespace gui {

StudyView::StudyView(const records::Archive &archive, QWidget *parent)
    : GobangView(parent),
      m_ui(std::make_unique<Ui::StudyView>()),
      m_study(archive),
      m_coach(m_study),
      m_line(m_study)
{
    m_ui->setupUi(this);
    m_ui->stage->adopt({m_ui->board, m_ui->left, m_ui->right, m_ui->controls});
    m_ui->moves->setModel(&m_line);
    setFirstFocus(m_ui->moves);
    connectNavigation();
    connectEditing();
    connectHistory();
    connectSetUp();
    connectCoach();
    connect(&m_study, &play::Study::changed, &m_ui->stage->messages(), &Messages::moveOn);
    connect(&m_study, &play::Study::changed, this, &StudyView::refresh);
    connect(m_ui->stage, &Stage::rescaled, this, [this] {
        m_ui->notes->setFont(textFont(m_ui->stage->textSize()));
        m_ui->movesCard->setFont(
            textFont(std::max(theme().bodySize, m_ui->stage->textSize() * 9 / 10)));
        showPanel();
    });
}

StudyView::~StudyView()
{
    // The study saves as it goes, and half of this view is gone by then.
    m_study.disconnect(this);
}

void StudyView::open(const StudySetup &setup)
{
    if (setup.game)
        m_study.load(records::Record::of(*setup.game, {}, {}), play::Study::Source::Stored);
    if (setup.game && setup.movesShown)
        m_study.step(*setup.movesShown - setup.game->moveCount());
    m_coach.setPanel(setup.panel);
}

void StudyView::load(records::Record record, play::Study::Source source, const QString &path)
{
    m_study.load(std::move(record), source, path);
    m_coach.setPanel(StudySetup::Panel::Moves);
    setLearner(std::nullopt);
}

void StudyView::setRule(Rule rule)
{
    m_study.setRule(rule);
    messages().notify(Tone::Info, [rule] { return GobangWords::explanation(rule); });
}

bool StudyView::step(Direction direction)
{
    const Node before = m_study.cursor();
    m_study.step(signOf(direction));
    return m_study.cursor() != before;
}

BoardView &StudyView::board() const
{
    return *m_ui->board;
}

records::Record StudyView::shownLine() const
{
    return m_study.record().lineTo(m_study.line().back());
}

QString StudyView::proposedFile() const
{
    const QString source = m_study.sourceFile();
    return source.endsWith(".sgf", Qt::CaseInsensitive) ? source : GobangView::proposedFile();
}

QStringList StudyView::earlierFingerprints()
{
    return {m_study.fingerprints().rbegin(), m_study.fingerprints().rend()};
}

void StudyView::refresh()
{
    const GameTree &tree = m_study.tree();
    const Node cursor = m_study.cursor();
    const Game &game = m_study.replay().game;
    const Game line = m_study.lineGame();
    showPanel();
    showBoard();
    m_ui->stage->messages().setPrompt(prompt());
    showStatus(line);
    m_ui->description->setText(GobangWords::description(m_study.record()));
    m_ui->description->setVisible(!m_study.record().isEmpty());
    m_ui->rule->setCurrentIndex(static_cast<int>(tree.rule()));
    m_ui->toMove->setCurrentIndex(static_cast<int>(game.toMove()));

    m_line.reload();
    m_ui->moves->setCurrentIndex(m_line.indexOf(cursor));
    // The editor rewrites some characters, so the text that it was given is compared instead.
    if (const QString comment = QString::fromStdString(tree.notes(cursor).comment);
        comment != m_shownComment) {
        const QSignalBlocker notAnEdit(m_ui->comment);
        m_shownComment = comment;
        m_ui->comment->setPlainText(comment);
        if (m_ui->comment->hasFocus())
            m_ui->comment->moveCursor(QTextCursor::End);
    }
    showNotes();

    const auto parent = tree.parent(cursor);
    const bool canGoOn = !m_study.replay().impossible && !game.outcome();
    for (QPushButton *button : {m_ui->toStart, m_ui->back})
        button->setEnabled(parent.has_value());
    for (QPushButton *button : {m_ui->forward, m_ui->toEnd})
        button->setEnabled(tree.firstChild(cursor).has_value());
    m_ui->studyControls->setVisible(!m_study.isSettingUp());
    m_ui->setUpControls->setVisible(m_study.isSettingUp());
    m_ui->undo->setEnabled(m_study.canUndo());
    m_ui->redo->setEnabled(m_study.canRedo());
    m_ui->playOn->setEnabled(canGoOn);
    m_ui->computerAction->setEnabled(m_coach.isAllowed());
    m_ui->passAction->setEnabled(canGoOn && tree.rule() == Rule::Renju);
    m_ui->variationAction->setEnabled(parent && tree.children(*parent).size() > 1);
    m_ui->promoteAction->setEnabled(std::ranges::count(tree.pathTo(tree.endOfLine()), cursor) == 0);
    m_ui->cutAction->setEnabled(parent.has_value());
}

void StudyView::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void StudyView::showEvent(QShowEvent *)
{
    m_coach.setWatched(true);
}

void StudyView::hideEvent(QHideEvent *)
{
    m_coach.setWatched(false);
}

bool StudyView::eventFilter(QObject *watched, QEvent *event)
{
    // The comment has no history of its own, so it leaves these keys to the study's.
    if (watched == m_ui->comment) {
        const auto *press =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
        return press && (press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo));
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Left && key != Qt::Key_Right)
        return false;
    m_study.switchVariation(key == Qt::Key_Left ? -1 : 1);
    return true;
}

void StudyView::connectNavigation()
{
    const auto connectStep = [this](QPushButton *button, Glyph glyph, int count) {
        button->setIcon(icon(glyph));
        connect(button, &QPushButton::clicked, this, [this, count] { m_study.step(count); });
    };
    connectStep(m_ui->toStart, Glyph::ToStart, -records::maxNodes);
    connectStep(m_ui->back, Glyph::Back, -1);
    connectStep(m_ui->forward, Glyph::Forward, 1);
    connectStep(m_ui->toEnd, Glyph::ToEnd, records::maxNodes);

    m_ui->moves->installEventFilter(this);
    connect(m_ui->moves->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &row) {
                if (row.isValid() && m_line.nodeAt(row.row()) != m_study.cursor())
                    m_study.goTo(m_line.nodeAt(row.row()));
            });
    connect(
        m_ui->moves->verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] { m_ui->moves->scrollTo(m_ui->moves->currentIndex()); }, Qt::QueuedConnection);
    connect(m_ui->open, &QPushButton::clicked, this, &StudyView::fileAsked);
    connect(m_ui->archive, &QPushButton::clicked, this, &StudyView::archiveAsked);
    connect(m_ui->variationAction, &QAction::triggered, this,
            [this] { m_study.switchVariation(1); });

    m_ui->playOn->setMenu(new QMenu(this));
    for (QAction *action : {m_ui->computerAction, m_ui->friendAction}) {
        m_ui->playOn->menu()->addAction(action);
        connect(action, &QAction::triggered, this, [this, action] {
            emit playOnAsked(m_study.replay().game, action == m_ui->computerAction);
        });
    }
}

void StudyView::connectEditing()
{
    m_ui->edit->setMenu(new QMenu(this));
    m_ui->edit->menu()->addActions({m_ui->variationAction, m_ui->promoteAction, m_ui->cutAction,
                                    m_ui->passAction, m_ui->emptyAction});
    connect(m_ui->board, &BoardView::chosen, this, [this](Point point) { choose(point); });
    connect(m_ui->passAction, &QAction::triggered, this, [this] { choose(pass); });
    connect(m_ui->promoteAction, &QAction::triggered, &m_study, &play::Study::promote);
    connect(m_ui->cutAction, &QAction::triggered, this, &StudyView::cutBranch);
    connect(m_ui->emptyAction, &QAction::triggered, &m_study, &play::Study::clearBoard);
    connect(m_ui->rule, &QComboBox::activated, this,
            [this](int index) { setRule(static_cast<Rule>(index)); });
    connect(m_ui->comment, &QPlainTextEdit::textChanged, this, [this] {
        m_shownComment = m_ui->comment->toPlainText();
        m_study.setComment(m_shownComment);
    });
}

void StudyView::connectHistory()
{
    m_ui->undo->setIcon(icon(Glyph::Undo));
    m_ui->redo->setIcon(icon(Glyph::Redo));
    m_ui->comment->setUndoRedoEnabled(false);
    m_ui->comment->installEventFilter(this);
    connect(m_ui->undo, &QPushButton::clicked, &m_study, &play::Study::undo);
    connect(m_ui->redo, &QPushButton::clicked, &m_study, &play::Study::redo);
    new QShortcut(QKeySequence::Undo, this, &m_study, &play::Study::undo);
    new QShortcut(QKeySequence::Redo, this, &m_study, &play::Study::redo);
}

void StudyView::connectSetUp()
{
    connect(m_ui->setUp, &QPushButton::clicked, &m_study, &play::Study::beginSetUp);
    connect(m_ui->done, &QPushButton::clicked, &m_study, &play::Study::finishSetUp);
    connect(m_ui->cancel, &QPushButton::clicked, &m_study, &play::Study::cancelSetUp);
    new QShortcut(QKeySequence::Cancel, m_ui->cancel, m_ui->cancel, &QPushButton::click);
    connect(m_ui->toMove, &QComboBox::activated, this,
            [this](int index) { m_study.setToMove(static_cast<Colour>(index)); });
    for (const QPushButton *tool : {m_ui->blackTool, m_ui->whiteTool})
        connect(tool, &QPushButton::toggled, this, &StudyView::showBoard);
}

void StudyView::connectCoach()
{
    m_ui->analysis->attach(m_coach.analysis());
    m_ui->review->attach(m_coach.review());
    for (int index = 0; const QPushButton *button : panelButtons()) {
        connect(button, &QPushButton::toggled, this,
                [this, panel = static_cast<StudySetup::Panel>(index++)](bool isChecked) {
                    if (isChecked && panel != m_coach.panel())
                        m_coach.setPanel(panel);
                });
    }
    connect(m_ui->showReview, &QPushButton::clicked, &m_coach.review(), &play::GameReview::start);
    connect(&m_coach, &play::StudyCoach::changed, this, &StudyView::refresh);
    connect(&m_coach.analysis(), &play::PositionAnalysis::changed, this, &StudyView::showBoard);
    connect(&m_coach.review(), &play::GameReview::changed, this, &StudyView::refresh);
    connect(m_ui->review, &ReviewPanel::positionAsked, &m_study, &play::Study::goToMove);
    connect(m_ui->review, &ReviewPanel::practiceAsked, this, &StudyView::practiceAsked);
    connect(m_ui->review, &ReviewPanel::retryAsked, this,
            [this](const Game &game) { emit playOnAsked(game, true); });
}

std::array<QPushButton *, 3> StudyView::panelButtons() const
{
    return {m_ui->showMoves, m_ui->showAnalysis, m_ui->showReview};
}

void StudyView::showPanel()
{
    const auto index = static_cast<int>(m_coach.panel());
    panelButtons()[index]->setChecked(true);
    for (int page = 0; QWidget * widget :
                       std::array<QWidget *, 3>{m_ui->recordPage, m_ui->analysis, m_ui->review})
        widget->setVisible(page++ == index);
    // In one column there is room for the list or for the coach, but not for both.
    m_ui->movesCard->setVisible(!m_ui->stage->isFolded()
                                || m_coach.panel() == StudySetup::Panel::Moves);
    for (QPushButton *button : {m_ui->open, m_ui->archive})
        button->setVisible(!m_ui->stage->isFolded() || m_study.record().isEmpty());
    // A finding names its own move, and needs the room.
    m_ui->stage->setShowsStatus(!m_coach.showsFinding());
    m_ui->pageChoice->setEnabled(m_coach.isAllowed());
    m_ui->coachNote->setVisible(!m_coach.isAllowed());
}

/// The audience sees neither the review's panel, the comment's editor nor the description.
void StudyView::showNotes()
{
    if (m_coach.showsFinding())
        m_ui->notes->setPlainText(m_ui->review->findingInWords());
    else
        m_ui->notes->setPlainText(m_shownComment.isEmpty() ? m_ui->description->text()
                                                           : m_shownComment);
}

std::optional<Prompt> StudyView::prompt()
{
    if (!m_study.hasAnnotatedCopy())
        return std::nullopt;
    return Prompt{
        "annotated copy",
        {Tone::Question,
         [] { return tr("You have worked on this game here before. This is the original."); },
         {{[] { return tr("Open my version"); }, [this] { m_study.openAnnotatedCopy(); }},
          {[] { return tr("Stay with this"); }, [this] { m_study.declineAnnotatedCopy(); }}}}};
}

void StudyView::choose(Move move)
{
    const Board &stones = m_study.replay().game.board();
    if (!m_study.isSettingUp()) {
        if (const auto refusal = m_study.play(move))
            reportRefusal(board(), messages(), *refusal, move);
    } else if (stones.contains(*move)) {
        const Colour tool = m_ui->blackTool->isChecked() ? Colour::Black : Colour::White;
        m_study.setStone(*move, stones.at(*move) ? std::nullopt : std::optional(tool));
    }
}

void StudyView::cutBranch()
{
    m_study.cut();
    messages().notify(Tone::Info,
                      [] { return tr("The move and all that followed it are deleted."); },
                      {{[] { return tr("Put them back"); }, [this] { m_study.undo(); }}});
}

void StudyView::showBoard()
{
    const GameTree &tree = m_study.tree();
    const GameTree::Replay &replay = m_study.replay();
    BoardScene scene{replay.game, preferences().showsNumbers, preferences().marksThreats,
                     records::labelsOf(tree, m_study.cursor())};
    // Where the record branches and has no labels of its own, letters mark the next moves.
    if (const auto children = tree.children(m_study.cursor());
        children.size() > 1 && scene.labels.empty()) {
        for (std::size_t index = 0; index < std::min<std::size_t>(children.size(), 400); ++index) {
            if (const auto &turn = tree.turn(children[index]); turn && turn->move)
                scene.labels.emplace_back(*turn->move,
                                          index < 26 ? QChar('A' + static_cast<int>(index)) : u'·');
        }
    }
    if (m_coach.panel() == StudySetup::Panel::Analysis)
        m_ui->analysis->decorate(scene);
    if (m_coach.panel() == StudySetup::Panel::Review)
        m_ui->review->decorate(scene);
    const Colour tool = m_ui->blackTool->isChecked() ? Colour::Black : Colour::White;
    m_ui->board->setScene(std::move(scene),
                          replay.impossible
                              ? std::nullopt
                              : std::optional(m_study.isSettingUp() ? tool : replay.game.toMove()));
}

void StudyView::showStatus(const Game &line)
{
    const GameTree::Replay &replay = m_study.replay();
    const Game &game = replay.game;
    const auto show = [this](const QString &caption, const QString &detail,
                             std::optional<Colour> stone = {}) {
        m_ui->stage->setCaption(caption);
        m_ui->stage->setDetails({detail});
        m_ui->stage->setTurn(stone, StatusCard::Emphasis::None);
    };
    if (m_study.isSettingUp())
        return show(tr("Set up a position"),
                    tr("Tap a point to put a stone there, or a stone to take it away."));
    if (replay.impossible) {
        const QString move = GobangWords::move(m_study.tree().turn(*replay.impossible)->move);
        return show(tr("This line is impossible"),
                    (replay.fault == MoveFault::GameOver ? tr("At %1 the game was already over.")
                                                         : tr("At %1 the point was taken."))
                        .arg(move));
    }
    if (m_study.record().isEmpty())
        return show(tr("Study a game"), tr("Open, drop or paste one, or place stones here."));
    QString place = GobangWords::place(game, std::max(line.moveCount(), game.moveCount()));
    // The description names only the main line's opening.
    if (game.moveCount() == 3)
        place = (place + ' ' + GobangWords::opening(game)).trimmed();
    const bool isAtEnd = m_study.cursor() == m_study.tree().endOfLine();
    if (const auto outcome =
            game.outcome() || !isAtEnd ? game.outcome() : m_study.record().recordedOutcome())
        return show(GobangWords::outcome(*outcome, game.winningRow()), place, outcome->winner);
    show(tr("%1 to move").arg(GobangWords::colour(game.toMove())), place, game.toMove());
}

} // namespace gui

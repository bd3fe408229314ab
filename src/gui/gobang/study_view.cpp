#include "gui/gobang/study_view.h"

#include "gobang/records/read_error.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/icons.h"
#include "gui/gobang/diagram_dialog.h"
#include "gui/gobang/game_info_dialog.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/refusal_report.h"
#include "gui/gobang/study_scene.h"
#include "gui/gobang/study_words.h"
#include "ui_study_view.h"

#include <QMenu>
#include <QShortcut>

using namespace gobang;
using Node = play::Study::Node;

namespace gui {

StudyView::StudyView(const records::Archive &archive, QWidget *parent)
    : GobangView(parent),
      m_ui(std::make_unique<Ui::StudyView>()),
      m_study(archive),
      m_coach(m_study),
      m_explorer(m_study)
{
    m_ui->setupUi(this);
    m_ui->stage->adopt({m_ui->board, m_ui->left, m_ui->right, m_ui->controls});
    m_ui->movesPanel->attach(m_study);
    m_ui->tools->attach(m_study);
    setFirstFocus(m_ui->movesPanel);
    connectNavigation();
    connectEditing();
    connectHistory();
    connectSharing();
    connectExplorer();
    connectCoach();
    connect(&m_study, &play::Study::changed, &m_ui->stage->messages(), &Messages::moveOn);
    connect(&m_study, &play::Study::changed, this, &StudyView::refresh);
    connect(&m_study, &play::Study::stored, this, &StudyView::refresh);
    connect(&m_ui->stage->messages(), &Messages::shownChanged, this, &StudyView::showPanel);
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
    m_ui->stage->messages().disconnect(this);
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
    const bool hadWork = m_study.hasUnsavedWork();
    m_study.load(std::move(record), source, path);
    m_coach.setPanel(StudySetup::Panel::Moves);
    if (hadWork && !m_study.canUndo() && !offersAnnotatedCopy())
        messages().notify(Tone::Info, [] { return tr("Your last study is kept in Your games."); });
    setLearner(std::nullopt);
}

void StudyView::openCollection(std::shared_ptr<const records::Collection> games,
                               const QString &path)
{
    m_explorer.setCollection(std::move(games), path);
    m_coach.setPanel(StudySetup::Panel::Moves);
    m_ui->explorer->showList();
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

void StudyView::saveAs()
{
    if (m_study.isReadOnly())
        offerBranch();
    else
        GobangView::saveAs();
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
    return source.endsWith(".sgf", Qt::CaseInsensitive)
               ? source
               : fileNameFrom(StudyWords::title(m_study.record()), GobangView::proposedFile());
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
    m_ui->description->setText(StudyWords::description(m_study));
    showPanel();
    showBoard();
    m_ui->stage->messages().setPrompt(prompt());
    m_ui->rule->setCurrentIndex(static_cast<int>(tree.rule()));
    showNotes();

    const auto parent = tree.parent(cursor);
    const bool canGoOn = !m_study.replay().impossible && !game.outcome();
    for (QPushButton *button : {m_ui->toStart, m_ui->back})
        button->setEnabled(parent.has_value());
    for (QPushButton *button : {m_ui->forward, m_ui->toEnd})
        button->setEnabled(tree.firstChild(cursor).has_value());
    m_ui->studyControls->setVisible(!m_study.isSettingUp());
    m_ui->editControls->setVisible(!m_study.isMarking());
    m_ui->undo->setEnabled(m_study.canUndo());
    m_ui->redo->setEnabled(m_study.canRedo());
    m_ui->playOn->setEnabled(canGoOn);
    m_ui->computerAction->setEnabled(m_coach.isAllowed());
    m_ui->passAction->setEnabled(canGoOn && tree.rule() == Rule::Renju);
    m_ui->variationAction->setEnabled(parent && tree.children(*parent).size() > 1);
    m_ui->promoteAction->setEnabled(std::ranges::count(tree.pathTo(tree.endOfLine()), cursor) == 0);
    m_ui->cutAction->setEnabled(parent.has_value());
    m_ui->marks->setEnabled(!m_study.isSettingUp());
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

    connect(m_ui->board, &BoardView::wheeled, &m_study, &play::Study::step);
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
    m_ui->edit->menu()->addActions(
        {m_ui->variationAction, m_ui->promoteAction, m_ui->cutAction, m_ui->passAction});
    m_ui->edit->menu()->addSeparator();
    m_ui->edit->menu()->addActions({m_ui->marksAction, m_ui->detailsAction, m_ui->diagramAction});
    m_ui->edit->menu()->addSeparator();
    m_ui->edit->menu()->addActions({m_ui->branchAction, m_ui->emptyAction});
    connect(m_ui->setUp, &QPushButton::clicked, &m_study, &play::Study::beginSetUp);
    connect(m_ui->tools, &BoardTools::stoneChanged, this, &StudyView::showBoard);
    connect(m_ui->board, &BoardView::chosen, this, [this](Point point) { choose(point); });
    connect(m_ui->passAction, &QAction::triggered, this, [this] { choose(pass); });
    connect(m_ui->promoteAction, &QAction::triggered, &m_study, &play::Study::promote);
    connect(m_ui->cutAction, &QAction::triggered, this, &StudyView::cutBranch);
    connect(m_ui->emptyAction, &QAction::triggered, &m_study, &play::Study::clearBoard);
    connect(m_ui->rule, &QComboBox::activated, this,
            [this](int index) { setRule(static_cast<Rule>(index)); });
}

void StudyView::connectHistory()
{
    m_ui->undo->setIcon(icon(Glyph::Undo));
    m_ui->redo->setIcon(icon(Glyph::Redo));
    connect(m_ui->undo, &QPushButton::clicked, &m_study, &play::Study::undo);
    connect(m_ui->redo, &QPushButton::clicked, &m_study, &play::Study::redo);
    new QShortcut(QKeySequence::Undo, this, &m_study, &play::Study::undo);
    new QShortcut(QKeySequence::Redo, this, &m_study, &play::Study::redo);
}

void StudyView::connectSharing()
{
    for (const auto &[button, action] : {std::pair(m_ui->marks, m_ui->marksAction),
                                         {m_ui->details, m_ui->detailsAction},
                                         {m_ui->diagram, m_ui->diagramAction}})
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(m_ui->marksAction, &QAction::triggered, this,
            [this] { m_study.setMarking(!m_study.isMarking()); });
    connect(m_ui->detailsAction, &QAction::triggered, this, &StudyView::askForDetails);
    connect(m_ui->diagramAction, &QAction::triggered, this, &StudyView::makeDiagram);
    connect(m_ui->branchAction, &QAction::triggered, this, &StudyView::copyBranch);
    connect(&m_study, &play::Study::editRefused, this, &StudyView::offerBranch);
}

void StudyView::connectExplorer()
{
    m_ui->explorer->attach(m_explorer);
    connect(&m_explorer, &play::Explorer::collectionChanged, this, &StudyView::refresh);
    connect(m_ui->explorer, &ExplorerPanel::moveChosen, this, [this](Point move) { choose(move); });
    connect(m_ui->explorer, &ExplorerPanel::gameChosen, this,
            [this](int game, std::optional<int> stones) {
                emit gameChosen(m_explorer.collection()->record(game), m_explorer.path());
                if (stones)
                    m_study.goToMove(*stones - m_study.replay().game.start().board.stoneCount());
            });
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
    connect(m_ui->analysis, &AnalysisPanel::lineAsked, this, &StudyView::addLine);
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

    // One column cannot hold everything, so what matters least at the moment gives way.
    const bool isFolded = m_ui->stage->isFolded();
    const Message *message = m_ui->stage->messages().shown();
    const bool isAsking = isFolded && message && !message->choices.empty();
    const bool isCrowded =
        isAsking || (isFolded && (m_explorer.collection() || m_ui->tools->isInUse()));
    m_ui->movesCard->setVisible(!isFolded || m_coach.panel() != StudySetup::Panel::Review);
    m_ui->movesPanel->setCompact(isFolded);
    m_ui->explorer->setCompact(isFolded);
    m_ui->analysis->setCompact(isFolded);
    m_ui->recordTools->setVisible(!isCrowded);
    m_ui->description->setVisible(!m_ui->description->text().isEmpty() && !isAsking);
    for (QPushButton *button : {m_ui->open, m_ui->archive})
        button->setVisible(m_study.record().isEmpty() || (!isFolded && !m_explorer.collection()));
    m_ui->pageChoice->setEnabled(m_coach.isAllowed());
    m_ui->coachNote->setVisible(!m_coach.isAllowed());
    showStatus();
}

void StudyView::showStatus()
{
    const StudyWords::Status status = StudyWords::status(m_study);
    m_ui->stage->setCaption(status.caption);
    m_ui->stage->setDetails({status.detail});
    m_ui->stage->setTurn(status.stone, StatusCard::Emphasis::None);
    // A finding names its own move, and the list the place in the game.
    const bool repeatsList = m_ui->stage->isFolded() && m_ui->movesCard->isVisibleTo(this)
                             && m_ui->coachCard->isVisibleTo(this) && status.isOnlyPlace;
    m_ui->stage->setShowsStatus(!m_coach.showsFinding() && !repeatsList);
}

/// The audience sees neither the review's panel, the comment's editor nor the description.
void StudyView::showNotes()
{
    const auto comment = QString::fromStdString(m_study.tree().notes(m_study.cursor()).comment);
    if (m_coach.showsFinding())
        m_ui->notes->setPlainText(m_ui->review->findingInWords());
    else
        m_ui->notes->setPlainText(comment.isEmpty() ? StudyWords::summary(m_study.record())
                                                    : comment);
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
    if (move && m_ui->tools->isInUse())
        m_ui->tools->use(*move);
    else if (const auto refusal = m_study.play(move))
        reportRefusal(board(), messages(), *refusal, move);
}

void StudyView::cutBranch()
{
    if (m_study.isReadOnly())
        return offerBranch();
    m_study.cut();
    messages().notify(Tone::Info,
                      [] { return tr("The move and all that followed it are deleted."); },
                      {{[] { return tr("Put them back"); }, [this] { m_study.undo(); }}});
}

void StudyView::offerBranch()
{
    messages().notify(Tone::Info,
                      [] {
                          return tr("This library is too large to change or save. Copy the branch "
                                    "from here to work on it.");
                      },
                      {{[] { return tr("Copy this branch out"); }, [this] { copyBranch(); }}});
}

void StudyView::copyBranch()
{
    const bool isWhole = m_study.copyBranch();
    messages().notify(Tone::Success, [isWhole] {
        return isWhole ? tr("This is a copy of the branch. Undo returns to the full record.")
                       : tr("The branch has over %1 moves, so only this line is copied. Undo "
                            "returns to the full record.")
                             .arg(grouped(play::Study::maxEditableNodes));
    });
}

void StudyView::addLine(const std::vector<Point> &line)
{
    if (m_study.isReadOnly())
        return offerBranch();
    // A new line shows in the list, and a notice would push the list out of view.
    if (!m_study.addLine(line))
        messages().notify(Tone::Info, [] { return tr("The record has this line already."); });
}

void StudyView::askForDetails()
{
    if (m_study.isReadOnly())
        return offerBranch();
    auto *dialog = new GameInfoDialog(m_study.record(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_study.setInfo(dialog->info()); });
    dialog->open();
}

void StudyView::makeDiagram()
{
    // The style is kept from one diagram to the next, since a document has many.
    if (const Game &game = m_study.replay().game; std::exchange(m_diagramGame, game) != game) {
        m_diagram.caption = StudyWords::title(m_study.record());
        m_diagram.firstNumbered = m_diagram.firstNumbered ? std::optional(1) : std::nullopt;
    }
    auto *dialog = new DiagramDialog(board().scene(), m_diagram, messages(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::finished, this, [this, dialog] {
        m_diagram = dialog->options();
        m_diagram.store();
    });
    dialog->open();
}

void StudyView::showBoard()
{
    const GameTree::Replay &replay = m_study.replay();
    BoardScene scene = sceneOf(m_study, preferences());
    // Advice would hide the points that are to be marked.
    if (!m_study.isMarking()) {
        switch (m_coach.panel()) {
        case StudySetup::Panel::Moves: m_ui->explorer->decorate(scene); break;
        case StudySetup::Panel::Analysis: m_ui->analysis->decorate(scene); break;
        case StudySetup::Panel::Review: m_ui->review->decorate(scene); break;
        }
    }
    const std::optional<Colour> ghost =
        m_ui->tools->isInUse() ? m_ui->tools->stone() : replay.game.toMove();
    m_ui->board->setScene(std::move(scene), replay.impossible ? std::nullopt : ghost);
}

} // namespace gui

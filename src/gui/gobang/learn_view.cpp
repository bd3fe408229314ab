#include "gui/gobang/learn_view.h"

#include "gui/common/confetti.h"
#include "gui/common/sounds.h"
#include "gui/gobang/coach_words.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/refusal_report.h"
#include "ui_learn_view.h"

using play::Course;
using play::Exercise;
using play::Learning;
using teaching::Goal;

namespace gui {

LearnView::LearnView(play::Progress &progress, QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::LearnView>()), m_learning(progress)
{
    m_ui->setupUi(this);
    m_ui->stage->adopt({m_ui->board, m_ui->contents, nullptr, m_ui->controls});
    m_ui->profile->attach(progress);
    setFirstFocus(m_ui->board);
    connectControls();
    markMoments();
    connect(&m_exercise, &Exercise::changed, &m_ui->stage->messages(), &Messages::moveOn);
    connect(&m_exercise, &Exercise::changed, this, &LearnView::refresh);
    connect(&m_exercise, &Exercise::refused, this,
            [this](gobang::Refusal refusal, gobang::Point point) {
                reportRefusal(*m_ui->board, messages(), refusal, point);
            });
    connect(&m_learning, &Learning::moved, this, [this] {
        // The new task's prompt may have the same id as the old one's.
        messages().setPrompt(std::nullopt);
        refresh();
    });
    connect(&progress, &play::Progress::changed, this,
            [this] { m_ui->stages->showStages(m_learning); });
    refresh();
}

LearnView::~LearnView() = default;

void LearnView::setPreferences(const play::Preferences &preferences)
{
    m_ui->board->setConfirmsTaps(preferences.confirmsTaps);
}

std::optional<ViewSetup> LearnView::currentSetup() const
{
    if (m_learning.isOwnPosition())
        return gobang::StudySetup{.game = gobang::Game(m_exercise.task().position)};
    return m_learning.setup();
}

void LearnView::present(const Presentation &presentation)
{
    View::present(presentation);
    m_isOnPage = presentation.isOnPage;
    refresh();
}

bool LearnView::step(Direction direction)
{
    if (stepInLesson(direction))
        return true;
    const bool isForward = direction == Direction::Forward;
    if (isForward ? m_learning.isOwnPosition() : !m_learning.hasPrevious())
        return false;
    if (isForward)
        m_learning.next();
    else
        m_learning.previous();
    return true;
}

bool LearnView::stepInLesson(Direction direction)
{
    return direction == Direction::Forward ? m_exercise.showStep() : m_exercise.hideStep();
}

QWidget *LearnView::keyTarget() const
{
    return m_ui->board;
}

bool LearnView::takesArrows() const
{
    return m_exercise.phase() == Exercise::Phase::Asking;
}

void LearnView::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void LearnView::connectControls()
{
    connect(m_ui->board, &BoardView::chosen, &m_exercise, &Exercise::choose);
    connect(m_ui->course, &QPushButton::clicked, this,
            [this] { m_learning.showPart(Learning::Part::Course); });
    connect(m_ui->puzzles, &QPushButton::clicked, this,
            [this] { m_learning.showPart(Learning::Part::Puzzles); });
    connect(m_ui->stages, &StagePicker::picked, &m_learning, &Learning::showStage);
    connect(m_ui->previous, &QPushButton::clicked, &m_learning, &Learning::previous);
    connect(m_ui->restart, &QPushButton::clicked, &m_exercise, &Exercise::restart);
    connect(m_ui->hint, &QPushButton::clicked, &m_exercise, &Exercise::askForHint);
    connect(m_ui->next, &QPushButton::clicked, this, &LearnView::goOn);
    for (const QPushButton *button : {m_ui->previous, m_ui->restart, m_ui->hint})
        connect(button, &QPushButton::clicked, this, &View::takeFocus);
}

void LearnView::markMoments()
{
    connect(&m_exercise, &Exercise::stonePlaced, this, [this] {
        if (isVisible())
            Sounds::play(Sound::Stone);
    });
    connect(&m_exercise, &Exercise::missed, this, [] { Sounds::play(Sound::Refusal); });
    connect(&m_exercise, &Exercise::solved, this, [this, confetti = new Confetti(m_ui->board)] {
        Sounds::play(Sound::Win);
        if (m_learning.hasFinishedTopic() || m_learning.hasRisen())
            confetti->start();
    });
}

void LearnView::refresh()
{
    showBoard();
    showTask();
    m_ui->stage->messages().setPrompt(prompt());
    (m_learning.setup().part == Learning::Part::Course ? m_ui->course : m_ui->puzzles)
        ->setChecked(true);
    m_ui->stages->showStages(m_learning);
    m_ui->previous->setVisible(m_learning.hasPrevious() && !m_isOnPage);
    m_ui->restart->setEnabled(!m_exercise.isUntouched());
    m_ui->hint->setEnabled(m_exercise.mayHint());
    m_ui->next->setVisible(!m_isOnPage);
    m_ui->next->setText(m_learning.isOwnPosition() || m_exercise.phase() == Exercise::Phase::Solved
                            ? nextLabel()
                            : tr("Skip"));
}

void LearnView::showBoard()
{
    const gobang::Game &game = m_exercise.game();
    const bool asksForFouls = m_exercise.task().goal == Goal::Fouls;
    const bool isSolved = m_exercise.phase() == Exercise::Phase::Solved;
    BoardScene scene{.game = game,
                     .showsNumbers = game.moveCount() > 1,
                     .figure = m_exercise.figure(),
                     .fouls = asksForFouls && !isSolved ? BoardScene::Fouls::Hidden
                                                        : BoardScene::Fouls::Always};
    for (const gobang::Point point : m_exercise.found()) {
        if (game.board().isFree(point) && !(asksForFouls && isSolved))
            scene.advice.push_back({.point = point, .kind = Advice::Kind::Found});
    }
    if (m_exercise.hint())
        showHint(scene, *m_exercise.hint());
    // No stone is previewed on a forbidden point, which would give it away.
    m_ui->board->setScene(std::move(scene), takesArrows() && !asksForFouls
                                                ? std::optional(game.toMove())
                                                : std::nullopt);
}

void LearnView::showTask()
{
    const gobang::Start &position = m_exercise.task().position;
    const QString rule =
        position.rule == gobang::Rule::Freestyle ? QString() : GobangWords::rule(position.rule);
    Remark task{
        tr("Find the better move"),
        tr("This is from your game. You have %1.").arg(GobangWords::colour(position.toMove))};
    QStringList notes;
    if (const Course::Screen *screen = m_learning.screen()) {
        task = {Course::tr(screen->heading), Course::tr(screen->text)};
    } else if (const teaching::Puzzle *puzzle = m_learning.puzzle()) {
        task = CoachWords::puzzle(*puzzle);
        notes = {tr("Level %1, puzzle %2").arg(puzzle->level).arg(m_learning.setup().number), rule,
                 m_learning.isSecondVisit() ? tr("second try") : QString()};
        notes.removeAll(QString());
    }
    m_ui->stage->setCaption(task.title);
    m_ui->stage->setDetails(notes.isEmpty() ? QStringList{task.text}
                                            : QStringList{task.text, notes.join(" · ")});
    // A screen's words need the room that the stone would take.
    const bool isAsking = m_exercise.phase() == Exercise::Phase::Asking && !m_learning.screen();
    m_ui->stage->setTurn(m_learning.screen() ? std::nullopt : std::optional(position.toMove),
                         isAsking ? StatusCard::Emphasis::Gold : StatusCard::Emphasis::None);
}

std::optional<Prompt> LearnView::prompt()
{
    if (m_exercise.phase() == Exercise::Phase::Solved)
        return solvedPrompt();
    if (m_exercise.hint())
        return hintPrompt(*m_exercise.hint());
    if (!m_exercise.miss())
        return instructionPrompt();
    Message wrong =
        messageOf(Tone::Warning, [miss = *m_exercise.miss(), goal = m_exercise.task().goal] {
            return CoachWords::miss(miss, goal);
        });
    if (const Course::Screen *screen = m_learning.screen())
        wrong.overline = [screen] { return Course::tr(screen->instruction); };
    wrong.choices = {{[] { return tr("Try again"); },
                      [this] {
                          m_exercise.takeBack();
                          m_ui->board->setFocus();
                      }}};
    return Prompt{"wrong", wrong};
}

std::optional<Prompt> LearnView::instructionPrompt() const
{
    const int turns = m_exercise.turnsTaken();
    const Course::Screen *screen = m_learning.screen();
    // Where a page leaves the caption out, the instruction would answer the page's question.
    if ((!screen && turns == 0) || (!m_ui->stage->showsCaption() && m_exercise.isUntouched()))
        return std::nullopt;
    const auto remark = [this, screen] {
        return Remark{screen && !m_exercise.hasTakenOtherWay() ? Course::tr(screen->instruction)
                      : screen                                 ? tr("That wins too")
                                                               : tr("Good so far"),
                      progressNote()};
    };
    return Prompt{QString("asking %1 %2").arg(turns).arg(m_exercise.found().size()),
                  messageOf(Tone::Question, remark)};
}

QString LearnView::progressNote() const
{
    const gobang::Colour colour = m_exercise.task().position.toMove;
    if (m_exercise.answers().size() > 1)
        return tr("Found: %1 of %2")
            .arg(m_exercise.found().size())
            .arg(m_exercise.answers().size());
    if (m_exercise.turnsTaken() == 0)
        return tr("You have %1.").arg(GobangWords::colour(colour));
    if (const auto block = m_exercise.forbiddenBlock())
        return tr("Black may not block on %1: it is a foul.").arg(GobangWords::move(block));
    return tr("%1 has answered. What comes next?").arg(GobangWords::colour(opposite(colour)));
}

Prompt LearnView::hintPrompt(const teaching::SteppedHint &hint)
{
    const Course::Screen *question = m_exercise.task().isQuestion() ? m_learning.screen() : nullptr;
    const auto remark = [hint, question, opponent = opposite(m_exercise.game().toMove())] {
        if (!question)
            return HintWords::step(hint, opponent);
        return Remark{Course::tr(question->instruction),
                      hint.isWhole()
                          ? tr("Try the star, on %1.").arg(GobangWords::move(hint.hint().move))
                          : tr("Look along the outline.")};
    };
    return {QString("hint %1").arg(hint.number()),
            HintWords::card(hint, remark, [this] { m_exercise.askForHint(); })};
}

Prompt LearnView::solvedPrompt()
{
    Message done{.tone = Tone::Success,
                 .text = [this] { return praise(); },
                 .title = [] { return tr("Right!"); }};
    if (m_exercise.isShown()) {
        done.tone = Tone::Info;
        done.title = [] { return tr("The solution"); };
    } else if (m_learning.hasFinishedTopic() && !m_isOnPage) {
        done.title = [isAll = m_learning.hasFinishedCourse()] {
            return isAll ? tr("Course finished!") : tr("Topic finished!");
        };
        done.picture = "art/trophy";
    } else if (m_learning.hasRisen()) {
        done.title = [level = m_learning.profile().puzzles.level] {
            return tr("On to level %1!").arg(level);
        };
        done.picture = "art/trophy";
    }
    if (!m_isOnPage)
        done.choices.push_back({[this] { return nextLabel(); }, [this] { goOn(); }});
    if (m_learning.isAtEndOfTopic() && !m_isOnPage)
        done.choices.push_back({[] { return tr("Play a game"); }, [this] { emit gameAsked(); }});
    return {QString("solved %1").arg(done.choices.size()), done};
}

QString LearnView::praise() const
{
    if (m_learning.screen() && m_exercise.hasTakenOtherWay())
        return tr("You won in another way. Start again to find the one that was asked for.");
    if (const Course::Screen *screen = m_learning.screen())
        return Course::tr(screen->moral);
    const gobang::Game &game = m_exercise.game();
    if (m_exercise.task().isLostAnyway()) {
        return tr("%1 stops that threat, though the game was probably lost already.")
            .arg(GobangWords::move(game.moves().front()));
    }
    QString outcome =
        game.outcome() ? GobangWords::outcome(*game.outcome(), game.winningRow())
                       : tr("%1 stops that threat.").arg(GobangWords::move(game.moves().front()));
    if (m_learning.puzzle() && (m_exercise.wasMissed() || m_exercise.wasHelped())
        && !m_exercise.isShown())
        return tr("%1 This puzzle will come back. It counts once you solve it at the first try, "
                  "with no hint.")
            .arg(outcome);
    return outcome;
}

QString LearnView::nextLabel() const
{
    if (m_learning.isOwnPosition())
        return tr("Back to the review");
    if (m_learning.isAtEndOfCourse())
        return tr("Try the puzzles");
    return m_learning.isAtEndOfTopic() ? tr("Next topic") : tr("Next");
}

void LearnView::goOn()
{
    const bool wasFromReview = m_learning.isOwnPosition();
    m_learning.next();
    m_ui->board->setFocus();
    if (wasFromReview)
        emit reviewAsked();
}

} // namespace gui

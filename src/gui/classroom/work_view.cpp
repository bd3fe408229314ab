#include "gui/classroom/work_view.h"

#include "classroom/tournament.h"
#include "gui/classroom/class_session.h"
#include "gui/common/icons.h"
#include "ui_work_view.h"

#include <QInputDialog>
#include <QMenu>

namespace gui {

WorkView::WorkView(ClassSession &session, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::WorkView>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->back->setIcon(icon(Glyph::Back));
    m_ui->transport->attach(m_playback);
    m_ui->board->setFocusPolicy(Qt::NoFocus);
    m_playback.setRate(1.6);
    connect(&m_playback, &Playback::moved, this, &WorkView::showStep);
    connect(m_ui->back, &QPushButton::clicked, this, &WorkView::closed);
    connect(m_ui->uncover, &QPushButton::clicked, this, [this] {
        m_isUncovered = true;
        refresh();
    });
    for (const auto &[button, list] : {std::pair(m_ui->manage, &WorkView::listPupilCommands),
                                       {m_ui->decide, &WorkView::listDecisions}}) {
        auto *menu = new QMenu(button);
        button->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, fill = list] {
            menu->clear();
            (this->*fill)(*menu);
        });
    }
}

WorkView::~WorkView() = default;

void WorkView::open(Subject subject)
{
    m_subject = subject;
    m_isUncovered = false;
    m_playback.pause();
    m_playback.load(0);
    refresh();
    // The class should see a puzzle before its solution.
    if (subject.kind == Subject::Kind::Puzzle)
        m_playback.seek(0);
    m_ui->back->setFocus();
}

bool WorkView::refresh()
{
    const std::optional<Work> work = workOf(m_session, m_subject);
    if (!work)
        return false;
    m_work = *work;
    m_ui->manage->setVisible(m_subject.kind == Subject::Kind::Pupil);
    m_ui->decide->setVisible(m_work.openGame.has_value());
    m_ui->uncover->setVisible(isCovered());
    m_ui->transport->setVisible(
        !isCovered()
        && m_work.stepCount() > (std::holds_alternative<QStringList>(m_work.steps) ? 1 : 0));

    const auto last = static_cast<Playback::Index>(m_work.stepCount());
    if (last != m_playback.last())
        m_playback.load(last, m_playback.index() == m_playback.last()
                                  ? last
                                  : std::min(last, m_playback.index()));
    showStep();
    return true;
}

void WorkView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    QWidget::changeEvent(event);
}

void WorkView::showStep()
{
    const int step =
        isCovered() ? 0 : std::min(static_cast<int>(m_playback.index()), m_work.stepCount());
    const auto *tower = std::get_if<Work::Tower>(&m_work.steps);
    const auto *lines = std::get_if<QStringList>(&m_work.steps);
    QString note = m_work.note;
    if (isCovered() && !tower && !lines)
        note = tr("The moves are hidden, since they would give the answer away.");
    else if (tower && !isCovered() && step < m_work.stepCount())
        note = tr("Move %1 of %2").arg(step).arg(m_work.stepCount());
    m_ui->heading->setWords(m_work.title, note);

    if (const auto *played = std::get_if<gobang::Game>(&m_work.steps)) {
        gobang::Game game = *played;
        if (step < game.moveCount())
            game.rewindTo(step);
        m_ui->board->setScene({.game = game, .showsNumbers = game.start().board.stoneCount() > 0},
                              std::nullopt);
        m_ui->pictures->setCurrentWidget(m_ui->board);
    } else if (tower && !isCovered()) {
        hanoi::Position position = tower->start;
        for (const hanoi::Move &move : std::span(tower->moves).first(step))
            position.put(move.disc, move.to);
        if (position != m_ui->tower->scene().position || tower->rule != m_ui->tower->scene().rule)
            m_ui->tower->setScene({.position = position, .rule = tower->rule},
                                  std::chrono::milliseconds(isVisible() ? 350 : 0));
        m_ui->pictures->setCurrentWidget(m_ui->tower);
    } else {
        if (isCovered())
            m_ui->placard->setContent(
                {"art/faces/owl", tr("This work would give the answer away.")});
        else if (lines->isEmpty())
            m_ui->placard->setContent({"art/faces/owl", tr("There is no work to show yet.")});
        else
            m_ui->placard->setContent({.lines = lines->first(step)});
        m_ui->pictures->setCurrentWidget(m_ui->placard);
    }
}

void WorkView::listPupilCommands(QMenu &menu)
{
    const int pupil = m_subject.index;
    const auto offer = [this, pupil](QMenu &place, const QString &text, classroom::Entry entry) {
        entry["pupil"] = pupil;
        return place.addAction(text, &m_session.host(),
                               [this, entry] { m_session.command(entry); });
    };
    menu.addAction(tr("Rename…"), &m_session.host(), [this, pupil] { askForName(pupil); });
    if (m_session.roster()[pupil].isReleased)
        menu.addAction(tr("May now join from another device, by the same name"))->setEnabled(false);
    else
        offer(menu, tr("Let them join from another device"), {{"do", "release"}});
    if (const auto *event = m_session.shownAs<classroom::Tournament>();
        event && m_session.showsPresent())
        offer(menu, event->isResting(pupil) ? tr("Pair them again") : tr("Let them sit out"),
              {{"do", "rest"}, {"resting", !event->isResting(pupil)}});
    offer(*menu.addMenu(icon(Glyph::Trash), tr("Remove from the class")),
          tr("Remove the pupil and their results"), {{"do", "remove"}});
}

void WorkView::listDecisions(QMenu &menu)
{
    for (const auto &[text, word] : {std::pair(tr("Black wins"), "black"),
                                     {tr("A draw"), "draw"},
                                     {tr("White wins"), "white"}}) {
        menu.addAction(text, &m_session.host(), [this, game = m_work.openGame, winner = word] {
            if (game && game == m_work.openGame)
                m_session.decide(*game, winner);
        });
    }
}

void WorkView::askForName(int pupil)
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename"));
    dialog->setLabelText(tr("The pupil’s name"));
    dialog->setTextValue(m_session.roster()[pupil].name);
    connect(dialog, &QInputDialog::textValueSelected, &m_session.host(),
            [this, pupil](const QString &name) {
                m_session.command({{"do", "rename"}, {"pupil", pupil}, {"name", name.trimmed()}});
            });
    dialog->open();
}

} // namespace gui

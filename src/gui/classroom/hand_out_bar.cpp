#include "gui/classroom/hand_out_bar.h"

#include "classroom/question.h"
#include "gui/classroom/class_session.h"
#include "gui/classroom/class_words.h"
#include "gui/classroom/join_panel.h"
#include "gui/classroom/wall_buttons.h"
#include "gui/common/icons.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace gui {

HandOutBar::HandOutBar(ClassSession &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_progress(new QLabel(this)),
      m_hand(new QPushButton(icon(Glyph::Class, &Theme::accent), {}, this)),
      m_wallButtons(new WallButtons(this)),
      m_eyesFront(new QPushButton(this)),
      m_more(new QPushButton(this))
{
    m_hand->setObjectName("handOut");
    m_eyesFront->setObjectName("eyesFront");
    m_more->setObjectName("moreOfClass");
    auto *more = new QMenu(m_more);
    m_more->setMenu(more);
    connect(more, &QMenu::aboutToShow, this, [this, more] { listMore(*more); });
    m_progress->setProperty("role", "heading");
    m_progress->setTextFormat(Qt::PlainText);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setWordWrap(true);
    m_wallButtons->attach(session);
    auto *row = new QHBoxLayout(this);
    row->addWidget(m_progress, 1);
    row->addWidget(m_wallButtons);
    row->addWidget(m_hand);
    row->addWidget(m_eyesFront);
    row->addWidget(m_more);

    connect(m_hand, &QPushButton::clicked, this,
            [this] { activity() ? setShowsWall(!m_showsWall) : handOut(); });
    connect(m_eyesFront, &QPushButton::clicked, &session, &ClassSession::toggleEyesFront);
    connect(&session, &ClassSession::changed, this, &HandOutBar::refresh);
    connect(&session, &ClassSession::refused, this, [this] { m_isHandingOut = false; });
    connect(&session, &ClassSession::activityStarted, this, [this] {
        // Pupils may need the page's picture to answer its question.
        setShowsWall(std::exchange(m_isHandingOut, false) && activity()
                     && !std::holds_alternative<lessons::QuestionTask>(*m_task));
    });
    refresh();
}

void HandOutBar::setPage(const QString &name, const std::optional<lessons::ClassTask> &task)
{
    // An edited lesson may have another task in the same place.
    m_page = task ? name + ' ' + lessons::taskToText(*task) : QString();
    m_task = task;
    setShowsWall(false);
}

bool HandOutBar::revealResults()
{
    if (!activity() || std::holds_alternative<lessons::TournamentTask>(*m_task)
        || m_session.classroom().activity(*activity()).isRevealed())
        return false;
    setShowsWall(true);
    m_session.reveal();
    return true;
}

void HandOutBar::setShowsWall(bool shows)
{
    if (std::exchange(m_showsWall, shows) != shows)
        emit showsWallChanged();
    if (shows && m_session.shownIndex() != activity())
        m_session.showActivity(activity());
    refresh();
}

void HandOutBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QWidget::changeEvent(event);
}

std::optional<int> HandOutBar::activity() const
{
    return m_session.isOpen() && m_task ? m_session.classroom().activityFrom(m_page) : std::nullopt;
}

void HandOutBar::handOut()
{
    if (!std::exchange(m_isHandingOut, true))
        m_session.start(*m_task, m_page);
}

void HandOutBar::listMore(QMenu &menu)
{
    menu.clear();
    menu.addAction(tr("How to join"), this, &HandOutBar::showHowToJoin);
    menu.addAction(m_session.showsNames() ? tr("Hide names") : tr("Show names"), this,
                   [this] { m_session.setShowsNames(!m_session.showsNames()); });
    if (activity())
        menu.addAction(tr("Hand it out afresh"), this, &HandOutBar::handOut);
}

void HandOutBar::showHowToJoin()
{
    auto *panel = new JoinPanel(this);
    panel->setWindowFlags(Qt::Popup);
    panel->setAttribute(Qt::WA_DeleteOnClose);
    panel->setGeometry(
        {window()->mapToGlobal(QPoint()), QSize(window()->height() * 2 / 5, window()->height())});
    panel->attach(m_session);
    panel->show();
}

void HandOutBar::refresh()
{
    setVisible(m_session.isOpen());
    if (!m_session.isOpen()) {
        m_isHandingOut = false;
        if (std::exchange(m_showsWall, false))
            emit showsWallChanged();
        return;
    }
    layout()->setContentsMargins(3 * theme().margin, 0, theme().margin, theme().gap / 2);
    const bool isPaused = m_session.classroom().isPaused();
    const bool isOnWall = activity() && m_session.shownIndex() == activity();
    m_progress->setText(isOnWall || isPaused ? ClassWords::progress(m_session) : QString());
    m_wallButtons->setVisible(m_showsWall);
    m_hand->setVisible(m_task.has_value());
    m_hand->setText(m_showsWall  ? tr("Back to the page")
                    : activity() ? tr("The class’s work")
                                 : tr("Hand to the class"));
    m_eyesFront->setText(isPaused ? tr("Back to work") : tr("Eyes front"));
    m_more->setText(tr("More"));
}

} // namespace gui

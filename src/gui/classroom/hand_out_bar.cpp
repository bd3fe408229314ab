#include "gui/classroom/hand_out_bar.h"

#include "classroom/question.h"
#include "gui/classroom/class_session.h"
#include "gui/classroom/class_words.h"
#include "gui/classroom/wall_buttons.h"
#include "gui/common/icons.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace gui {

HandOutBar::HandOutBar(ClassSession &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_progress(new QLabel(this)),
      m_hand(new QPushButton(icon(Glyph::Class, &Theme::accent), {}, this)),
      m_wallButtons(new WallButtons(this)),
      m_eyesFront(new QPushButton(this))
{
    m_hand->setObjectName("handOut");
    m_eyesFront->setObjectName("eyesFront");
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

    connect(m_hand, &QPushButton::clicked, this,
            [this] { isHandedOut() ? setShowsWall(!m_showsWall) : handOut(); });
    connect(m_eyesFront, &QPushButton::clicked, &session, &ClassSession::toggleEyesFront);
    connect(&session, &ClassSession::changed, this, &HandOutBar::refresh);
    connect(&session, &ClassSession::refused, this, [this] { m_pageBeingHandedOut.reset(); });
    connect(&session, &ClassSession::activityStarted, this, [this] {
        const std::optional<int> page = std::exchange(m_pageBeingHandedOut, std::nullopt);
        if (page)
            m_activityOfPage[*page] = m_session.classroom().activityCount() - 1;
        setShowsWall(page == m_page);
    });
    refresh();
}

void HandOutBar::setPage(int page, const std::optional<lessons::ClassTask> &task)
{
    m_page = page;
    m_task = task;
    setShowsWall(false);
}

void HandOutBar::noteStep(bool showsAnswer)
{
    const bool isOpen = isHandedOut() && m_session.shownIndex() == m_activityOfPage[m_page]
                        && !m_session.shown()->isRevealed();
    if (showsAnswer && isOpen)
        m_session.reveal();
    else
        setShowsWall(false);
}

void HandOutBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QWidget::changeEvent(event);
}

bool HandOutBar::isHandedOut() const
{
    return m_activityOfPage.contains(m_page);
}

void HandOutBar::handOut()
{
    if (!std::exchange(m_pageBeingHandedOut, m_page))
        m_session.start(*m_task);
}

void HandOutBar::setShowsWall(bool shows)
{
    if (std::exchange(m_showsWall, shows) != shows)
        emit showsWallChanged();
    if (shows && m_session.shownIndex() != m_activityOfPage[m_page])
        m_session.showActivity(m_activityOfPage[m_page]);
    refresh();
}

void HandOutBar::refresh()
{
    setVisible(m_session.isOpen());
    if (!m_session.isOpen()) {
        m_activityOfPage.clear();
        m_pageBeingHandedOut.reset();
        if (std::exchange(m_showsWall, false))
            emit showsWallChanged();
        return;
    }
    layout()->setContentsMargins(3 * theme().margin, 0, theme().margin, theme().gap / 2);
    const bool isPaused = m_session.classroom().isPaused();
    const bool isOnWall = isHandedOut() && m_session.shownIndex() == m_activityOfPage[m_page];
    m_progress->setText(isOnWall || isPaused ? ClassWords::progress(m_session) : QString());
    m_wallButtons->setVisible(m_showsWall);
    m_hand->setVisible(m_task.has_value());
    m_hand->setText(m_showsWall     ? tr("Back to the page")
                    : isHandedOut() ? tr("The class’s work")
                                    : tr("Hand to the class"));
    m_eyesFront->setText(isPaused ? tr("Back to work") : tr("Eyes front"));
}

} // namespace gui

#include "gui/classroom/wall_buttons.h"

#include "classroom/puzzle_set.h"
#include "classroom/question.h"
#include "classroom/tournament.h"
#include "gui/classroom/class_session.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>

namespace gui {

WallButtons::WallButtons(QWidget *parent)
    : QWidget(parent), m_reveal(new QPushButton(this)), m_turn(new QPushButton(this))
{
    m_reveal->setObjectName("reveal");
    m_turn->setObjectName("turn");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_turn);
    row->addWidget(m_reveal);
}

void WallButtons::attach(ClassSession &session)
{
    m_session = &session;
    connect(&session, &ClassSession::changed, this, &WallButtons::refresh);
    connect(m_reveal, &QPushButton::clicked, this, [&session] {
        if (session.shown())
            session.reveal();
    });
    connect(m_turn, &QPushButton::clicked, this,
            [&session] { session.setShowsResults(!session.showsResults()); });
    refresh();
}

void WallButtons::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QWidget::changeEvent(event);
}

void WallButtons::refresh()
{
    if (!m_session || !m_session->isOpen())
        return;
    const bool isTournament = m_session->shownAs<classroom::Tournament>() != nullptr;
    const bool isQuestion = m_session->shownAs<classroom::Question>() != nullptr;
    const bool isPuzzles = m_session->shownAs<classroom::PuzzleSet>() != nullptr;
    m_reveal->setVisible(m_session->shown() && !m_session->shown()->isRevealed() && !isTournament);
    m_reveal->setText(isQuestion || isPuzzles ? tr("Show the answers") : tr("Show the results"));

    m_turn->setVisible(m_session->hasResults());
    if (m_session->showsResults())
        m_turn->setText(isTournament ? tr("Boards") : tr("Each pupil"));
    else if (isTournament)
        m_turn->setText(tr("Standings"));
    else if (isPuzzles)
        m_turn->setText(tr("Each puzzle"));
    else
        m_turn->setText(m_session->shown() && m_session->shown()->isRevealed() ? tr("Results")
                                                                               : tr("The choices"));
}

} // namespace gui

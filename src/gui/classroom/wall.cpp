#include "gui/classroom/wall.h"

#include "gui/classroom/class_session.h"
#include "gui/classroom/class_words.h"
#include "gui/classroom/placard.h"
#include "gui/classroom/wall_grid.h"
#include "gui/classroom/wall_results.h"
#include "gui/classroom/work_view.h"
#include "gui/kaprekar/flow_view.h"

#include <QEvent>

namespace gui {

void Wall::attach(ClassSession &session)
{
    m_session = &session;
    addWidget(m_grid = new WallGrid(this));
    addWidget(m_chart = new BarChart(this));
    addWidget(m_flow = new FlowView(this));
    addWidget(m_placard = new Placard(this));
    addWidget(m_work = new WorkView(session, this));
    m_chart->unsetCursor();
    m_flow->unsetCursor();

    connect(&session, &ClassSession::changed, this, &Wall::refresh);
    connect(m_grid, &WallGrid::chosen, this, [this](const Subject &subject) {
        m_work->open(subject);
        setCurrentWidget(m_work);
    });
    connect(m_work, &WorkView::closed, this, [this] {
        setCurrentWidget(m_grid);
        refresh();
    });
}

bool Wall::step(Direction direction)
{
    return currentWidget() == m_work && m_work->step(direction);
}

void Wall::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QStackedWidget::changeEvent(event);
}

void Wall::refresh()
{
    if (!isVisible() || !m_session->isOpen())
        return;
    for (QWidget *picture : std::initializer_list<QWidget *>{m_grid, m_chart, m_flow})
        picture->setAccessibleName(tr("The class’s work"));
    const std::pair side(m_session->shownIndex(), m_session->showsResults());
    if (std::exchange(m_side, side) == side && currentWidget() == m_work && m_work->refresh())
        return;
    if (m_session->showsResults())
        return showResults();
    if (m_session->roster().size() == 0)
        return showEmptyRoom();
    m_grid->setCards(cardsOfEveryone(*m_session));
    setCurrentWidget(m_grid);
}

void Wall::showEmptyRoom()
{
    if (m_session->isStillEmpty() || !m_session->isOnNetwork())
        m_placard->setContent({"art/no-tables", tr("If nobody gets in, check these"),
                               ClassWords::checklist(*m_session)});
    else
        m_placard->setContent({"art/faces/owl", tr("Names appear here as pupils join.")});
    setCurrentWidget(m_placard);
}

void Wall::showResults()
{
    const WallResults results = resultsOf(*m_session);
    if (std::visit([](const auto &list) { return list.empty(); }, results)) {
        m_placard->setContent({"art/faces/owl", tr("There are no results yet.")});
        setCurrentWidget(m_placard);
    } else if (const auto *cards = std::get_if<QList<WallCard>>(&results)) {
        m_grid->setCards(*cards);
        setCurrentWidget(m_grid);
    } else if (const auto *bars = std::get_if<QList<BarChart::Bar>>(&results)) {
        m_chart->setBars(*bars, tr("Pupils, by the moves of their best try"));
        setCurrentWidget(m_chart);
    } else {
        // No number of three or four digits needs more steps.
        constexpr int longestPath = 8;
        const auto &starts = std::get<std::vector<kaprekar::Number>>(results);
        if (std::exchange(m_starts, starts) != starts)
            m_flow->setPaths(starts, longestPath);
        setCurrentWidget(m_flow);
    }
}

} // namespace gui

#include "gui/code/blanks_view.h"

#include "gui/common/painting.h"

#include <QMouseEvent>

namespace gui {

BlanksView::BlanksView(QWidget *parent) : CodeView(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void BlanksView::attach(Blanks &blanks)
{
    m_blanks = &blanks;
    connect(&blanks, &Blanks::changed, this, &BlanksView::refresh);
    refresh();
}

void BlanksView::setRun(std::optional<int> runningLine, const QList<int> &suspectLines)
{
    m_isRunning = runningLine.has_value();
    m_suspectLines = suspectLines;
    setRunningLine(runningLine.value_or(-1));
}

QRectF BlanksView::rectOfBlank(int blank) const
{
    const Blanks::Place &place = *std::ranges::find(m_places, blank, &Blanks::Place::blank);
    const QRectF letters = rectOf(place.line, place.start, place.length);
    const qreal side = letters.width() / place.length / 4;
    return letters.adjusted(side, letters.height() / 14, -side, -letters.height() / 14);
}

void BlanksView::paintBehindText(QPainter &painter) const
{
    for (const Blanks::Place &place : m_places) {
        const bool isEmpty = !m_blanks->filling()[place.blank];
        QColor fill = isEmpty ? theme().surface : theme().accentSoft;
        QPen edge = isEmpty ? QPen(theme().accent, 1.5, Qt::DashLine) : QPen(theme().rim);
        if (m_suspectLines.contains(place.line)) {
            fill = theme().dangerSoft;
            edge = QPen(theme().danger, 2.5);
        } else if (place.blank == m_blanks->selected() && !m_isRunning) {
            fill = theme().highlight;
            edge = QPen(theme().highlightEdge, 3);
        }
        drawRounded(painter, rectOfBlank(place.blank), fill, edge, 6);
    }
}

/// The nearest blank is taken, since a blank can be smaller than a finger.
void BlanksView::mousePressEvent(QMouseEvent *event)
{
    const auto distance = [&](const Blanks::Place &place) {
        const QRectF box = rectOfBlank(place.blank);
        const QPointF tap = event->position();
        return (tap - QPointF(std::clamp(tap.x(), box.left(), box.right()), box.center().y()))
            .manhattanLength();
    };
    if (const Blanks::Place nearest = std::ranges::min(m_places, {}, distance);
        distance(nearest) < theme().touchSize)
        m_blanks->select(nearest.blank);
}

void BlanksView::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Up: return m_blanks->selectNeighbour(-1);
    case Qt::Key_Right:
    case Qt::Key_Down: return m_blanks->selectNeighbour(1);
    default: CodeView::keyPressEvent(event);
    }
}

void BlanksView::refresh()
{
    const Blanks::Text text = m_blanks->text();
    m_places = text.places;
    setListing(text.lines);
}

} // namespace gui

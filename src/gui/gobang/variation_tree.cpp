#include "gui/gobang/variation_tree.h"

#include "gui/common/painting.h"
#include "gui/gobang/board_painter.h"
#include "gui/gobang/gobang_words.h"

#include <QMouseEvent>
#include <QScrollBar>

using namespace gobang;
using play::VariationPlace;

namespace gui {

VariationTree::VariationTree(QWidget *parent) : QAbstractScrollArea(parent)
{
    viewport()->setAutoFillBackground(false);
}

void VariationTree::reload()
{
    m_places = play::layOutVariations(m_study->tree(), m_study->line().back());
    m_grid = {0, 0};
    for (const VariationPlace &place : m_places)
        m_grid = m_grid.expandedTo({place.column + 1, place.row + 1});
    followCursor();
    viewport()->update();
}

QRect VariationTree::rectOf(play::Study::Node node) const
{
    const auto place = std::ranges::find(m_places, node, &VariationPlace::node);
    return place == m_places.end() ? QRect() : cellAt(place->column, place->row);
}

void VariationTree::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    drawRounded(painter, inset(rectOf(m_study->cursor()), 1), theme().highlight,
                QPen(theme().highlightEdge, 1.5));
    const std::vector<play::Study::Node> line = m_study->line();
    // The line that is shown is drawn last, since its links overlap those of its siblings.
    for (const bool isOnLine : {false, true}) {
        for (const VariationPlace &place : m_places) {
            if (isOnLine == (place.column < std::ssize(line) && line[place.column] == place.node))
                paintLink(painter, place, isOnLine);
        }
    }
    for (const VariationPlace &place : m_places) {
        if (cellAt(place.column, place.row).intersects(viewport()->rect()))
            paintNode(painter, place);
    }
}

void VariationTree::resizeEvent(QResizeEvent *)
{
    followCursor();
}

void VariationTree::mouseReleaseEvent(QMouseEvent *event)
{
    const auto tapped = std::ranges::find_if(m_places, [&](const VariationPlace &place) {
        return cellAt(place.column, place.row).contains(event->position().toPoint());
    });
    if (event->button() == Qt::LeftButton && tapped != m_places.end())
        m_study->goTo(tapped->node);
}

void VariationTree::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left: return m_study->step(-1);
    case Qt::Key_Right: return m_study->step(1);
    case Qt::Key_Up: return m_study->switchVariation(-1);
    case Qt::Key_Down: return m_study->switchVariation(1);
    default: event->ignore();
    }
}

QRect VariationTree::cellAt(int column, int row) const
{
    const int side = theme().touchSize;
    return {column * side - horizontalScrollBar()->value(),
            row * side - verticalScrollBar()->value(), side, side};
}

void VariationTree::followCursor()
{
    if (!m_study)
        return;
    const int side = theme().touchSize;
    const auto follow = [side](QScrollBar &bar, int cells, int room, int centre) {
        const int place = bar.value() + centre;
        // A neighbour stays in sight where there is room for one.
        const int margin = std::min(room / 2, 3 * side / 2);
        bar.setRange(0, std::max(0, cells * side - room));
        bar.setPageStep(room);
        bar.setSingleStep(side);
        bar.setValue(std::clamp(bar.value(), place + margin - room, place - margin));
    };
    follow(*horizontalScrollBar(), m_grid.width(), viewport()->width(),
           rectOf(m_study->cursor()).center().x());
    follow(*verticalScrollBar(), m_grid.height(), viewport()->height(),
           rectOf(m_study->cursor()).center().y());
}

void VariationTree::paintLink(QPainter &painter, const VariationPlace &place, bool isOnLine) const
{
    const QRectF cell = cellAt(place.column, place.row);
    const QRectF parent = cellAt(place.column - 1, place.parentRow);
    if (place.column == 0 || !cell.united(parent).intersects(viewport()->rect()))
        return;
    painter.setPen(
        QPen(isOnLine ? theme().accent : theme().outline, theme().scaled(isOnLine ? 3 : 1.5)));
    const QPointF bend =
        cellAt(place.column - 1, std::max(place.parentRow, place.row - 1)).toRectF().center();
    painter.drawPolyline(QPolygonF{parent.center(), bend, cell.center()});
    if (place.isFolded) {
        painter.setPen(QPen(theme().outline, theme().scaled(1.5), Qt::DotLine));
        painter.drawLine(cell.center(), cell.center() + QPointF(0.7 * cell.width(), 0));
    }
}

void VariationTree::paintNode(QPainter &painter, const VariationPlace &place) const
{
    const QPointF centre = cellAt(place.column, place.row).toRectF().center();
    const qreal radius = 0.37 * theme().touchSize;
    if (const std::optional<Turn> turn = m_study->tree().turn(place.node)) {
        paintStoneOnCard(painter, centre, radius, turn->colour);
        // The moves of a fork all have the same number, so they show their points.
        const GameTree &tree = m_study->tree();
        const bool isAtFork =
            turn->move && tree.nextSibling(*tree.firstChild(*tree.parent(place.node)));
        drawLabel(painter, squareAround(centre, 0.9 * radius),
                  isAtFork ? GobangWords::move(turn->move) : QString::number(place.moveNumber),
                  textFont(theme().smallSize, QFont::DemiBold),
                  turn->colour == Colour::Black ? theme().whiteStone : theme().blackStone);
    } else {
        drawRounded(painter, squareAround(centre, radius / 2), theme().outline, Qt::NoPen, 2);
    }
    if (!m_study->tree().notes(place.node).comment.empty())
        drawRounded(painter, squareAround(centre + QPointF(radius, -radius) * 0.9, radius / 3.5),
                    theme().accent, QPen(theme().surface), 1);
}

} // namespace gui

#include "gui/hanoi/puzzle_tower.h"

#include <QApplication>
#include <QMouseEvent>

using hanoi::Peg;

namespace gui {

PuzzleTower::PuzzleTower(QWidget *parent) : TowerView(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
}

void PuzzleTower::letGo()
{
    m_pressedAt.reset();
    if (const auto disc = std::exchange(m_inHand, std::nullopt))
        fly(*disc, routeHome(*disc, drawnSpot(*disc)), moveDuration);
}

void PuzzleTower::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->position();
    m_isDragging = false;
}

void PuzzleTower::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressedAt)
        return;
    const TowerLayout layout = towerLayout();
    if (!m_isDragging) {
        // A drag needs twice the usual distance, because a finger on a whiteboard slips.
        if (QLineF(*m_pressedAt, event->position()).length()
            < 2 * QApplication::startDragDistance())
            return;
        const auto pressed = discAt(*m_pressedAt);
        const auto disc = pressed ? pressed : scene().position.topDisc(layout.pegAt(*m_pressedAt));
        if (!disc)
            return;
        m_inHand = disc;
        m_isDragging = true;
    }
    hold(*m_inHand, layout.spotToPixel().inverted().map(event->position()) - QPointF(0, 0.5));
}

void PuzzleTower::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_pressedAt, std::nullopt))
        return;
    const Peg peg = towerLayout().pegAt(event->position());
    if (m_isDragging)
        dropOn(peg);
    else
        tap(peg, m_picksAnyDisc ? discAt(event->position()) : std::nullopt);
}

void PuzzleTower::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const int index = key >= Qt::Key_A ? key - Qt::Key_A : key - Qt::Key_1;
    if (index >= 0 && index < scene().pegCount
        && !event->modifiers().testFlag(Qt::ControlModifier)) {
        m_pressedAt.reset();
        tap(static_cast<Peg>(index), std::nullopt);
    } else if (key == Qt::Key_Escape) {
        letGo();
    } else {
        TowerView::keyPressEvent(event);
    }
}

std::optional<int> PuzzleTower::discAt(QPointF pixel) const
{
    for (int disc = 1; disc <= scene().position.discCount(); ++disc) {
        if (discRect(disc).contains(pixel))
            return disc;
    }
    return std::nullopt;
}

void PuzzleTower::tap(Peg peg, std::optional<int> disc)
{
    if (m_inHand) {
        dropOn(peg);
        return;
    }
    m_inHand = disc ? disc : scene().position.topDisc(peg);
    if (m_inHand) {
        hold(*m_inHand, {static_cast<qreal>(scene().position.pegOf(*m_inHand)),
                         TowerLayout::liftLevel(scene().position.discCount())});
    }
}

void PuzzleTower::dropOn(Peg peg)
{
    const int disc = *std::exchange(m_inHand, std::nullopt);
    const QPointF from = drawnSpot(disc);
    if (scene().position.pegOf(disc) != peg)
        emit moveAsked(disc, peg);
    const bool refused = scene().position.pegOf(disc) != peg;
    fly(disc, routeHome(disc, from, peg), refused ? 2 * moveDuration : moveDuration);
}

} // namespace gui

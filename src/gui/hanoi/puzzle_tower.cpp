#include "gui/hanoi/puzzle_tower.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "hanoi/puzzle.h"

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

QList<Peg> PuzzleTower::landings() const
{
    QList<Peg> pegs;
    for (int index = 0; m_inHand && index < scene().pegCount; ++index) {
        const auto peg = static_cast<Peg>(index);
        if (peg != scene().position.pegOf(*m_inHand)
            && (m_picksAnyDisc || !hanoi::checkMove(scene().position, *m_inHand, peg)))
            pegs << peg;
    }
    return pegs;
}

void PuzzleTower::paintEvent(QPaintEvent *event)
{
    TowerView::paintEvent(event);
    const TowerLayout layout = towerLayout();
    QPainter painter(this);
    for (const Peg peg : landings()) {
        hanoi::Position after = scene().position;
        after.put(*m_inHand, peg);
        const QRectF place = layout.discRect(*m_inHand, TowerLayout::spotOf(after, *m_inHand));
        // The disc itself hides the mark that it is held over.
        if (place.intersects(discRect(*m_inHand)))
            continue;
        drawPill(painter, place.adjusted(2, 2, -2, -2), theme().successSoft,
                 QPen(theme().success, std::max(2.0, place.height() / 20)));
        icon(Glyph::Down, &Theme::success)
            .paint(&painter, squareAround(place.center(), place.height() * 0.4).toRect());
    }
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

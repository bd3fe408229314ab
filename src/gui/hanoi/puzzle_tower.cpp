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
    // Qt makes mouse events of only one finger, and in a race two pupils touch at once.
    setAttribute(Qt::WA_AcceptTouchEvents);
}

void PuzzleTower::letGo()
{
    m_pressedAt.reset();
    if (const auto disc = std::exchange(m_inHand, std::nullopt))
        fly(*disc, routeHome(*disc, drawnSpot(*disc)), moveDuration);
}

void PuzzleTower::tapPeg(Peg peg)
{
    m_pressedAt.reset();
    tap(peg, std::nullopt);
}

QList<Peg> PuzzleTower::landings() const
{
    QList<Peg> pegs;
    for (int index = 0; m_inHand && index < scene().pegCount; ++index) {
        const auto peg = static_cast<Peg>(index);
        if (peg != scene().position.pegOf(*m_inHand)
            && (m_picksAnyDisc
                || !hanoi::checkMove(scene().position, *m_inHand, peg, scene().rule)))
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

bool PuzzleTower::event(QEvent *event)
{
    if (event->type() == QEvent::TouchCancel)
        letGo();
    if (!event->isPointerEvent() || event->isSinglePointEvent() || !isEnabled())
        return TowerView::event(event);
    for (const QEventPoint &finger : static_cast<QPointerEvent *>(event)->points()) {
        if (finger.state() == QEventPoint::Pressed && !m_pressedAt) {
            m_finger = finger.id();
            press(finger.position());
        } else if (finger.id() == m_finger && finger.state() == QEventPoint::Released) {
            release(finger.position());
        } else if (finger.id() == m_finger) {
            drag(finger.position());
        }
    }
    return true;
}

void PuzzleTower::mousePressEvent(QMouseEvent *event)
{
    press(event->position());
}

void PuzzleTower::mouseMoveEvent(QMouseEvent *event)
{
    drag(event->position());
}

void PuzzleTower::mouseReleaseEvent(QMouseEvent *event)
{
    release(event->position());
}

void PuzzleTower::press(QPointF pixel)
{
    m_pressedAt = pixel;
    m_isDragging = false;
}

void PuzzleTower::drag(QPointF pixel)
{
    if (!m_pressedAt)
        return;
    const TowerLayout layout = towerLayout();
    if (!m_isDragging) {
        // A drag needs twice the usual distance, because a finger on a whiteboard slips.
        if (QLineF(*m_pressedAt, pixel).length() < 2 * QApplication::startDragDistance())
            return;
        const auto pressed = discAt(*m_pressedAt);
        const auto disc = pressed ? pressed : scene().position.topDisc(layout.pegAt(*m_pressedAt));
        if (!disc)
            return;
        m_inHand = disc;
        m_isDragging = true;
    }
    hold(*m_inHand, layout.spotToPixel().inverted().map(pixel) - QPointF(0, 0.5));
}

void PuzzleTower::release(QPointF pixel)
{
    if (!std::exchange(m_pressedAt, std::nullopt))
        return;
    const Peg peg = towerLayout().pegAt(pixel);
    if (m_isDragging)
        dropOn(peg);
    else
        tap(peg, m_picksAnyDisc ? discAt(pixel) : std::nullopt);
}

void PuzzleTower::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const int index = key >= Qt::Key_A ? key - Qt::Key_A : key - Qt::Key_1;
    if (index >= 0 && index < scene().pegCount
        && !event->modifiers().testFlag(Qt::ControlModifier)) {
        tapPeg(static_cast<Peg>(index));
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

#include "gui/kaprekar/journey_view.h"

#include "gui/common/painting.h"
#include "gui/kaprekar/kaprekar_words.h"
#include "gui/kaprekar/space.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace gui {
namespace {

/// At most `room` entries: the first ones, an ellipsis, and the last.
QStringList shortened(const QStringList &numbers, int room)
{
    if (numbers.size() <= room)
        return numbers;
    if (room < 3)
        return QStringList{numbers.first(), "…"}.mid(0, room);
    return numbers.mid(0, room - 2) << "…" << numbers.last();
}

/// Where the line from the middle of `box` towards `target` leaves it.
QPointF edgeTowards(const QRectF &box, QPointF target)
{
    const QPointF way = target - box.center();
    return box.center()
           + way
                 / std::max(std::abs(way.x()) / (box.width() / 2 + 3),
                            std::abs(way.y()) / (box.height() / 2 + 3));
}

} // namespace

void JourneyView::setTrace(const kaprekar::Trace &trace)
{
    m_wayIn.clear();
    m_ring.clear();
    std::ranges::transform(trace.path, std::back_inserter(m_wayIn), textOf<kaprekar::Number>);
    std::ranges::transform(trace.cycle, std::back_inserter(m_ring), textOf<kaprekar::Number>);
    std::rotate(m_ring.begin(), m_ring.begin() + m_ring.indexOf(m_wayIn.takeLast()), m_ring.end());
    setAccessibleDescription((m_wayIn + m_ring).join(" → "));
    update();
}

void JourneyView::paintEvent(QPaintEvent *)
{
    if (m_ring.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal top = m_wayIn.isEmpty() ? margin() : margin() + pillSize().height() * 2;
    const QRectF area = QRectF(rect()).adjusted(margin(), top, -margin(), -margin());
    paintWayIn(painter, m_ring.size() == 1 ? paintHole(painter, area) : paintRing(painter, area));
}

qreal JourneyView::textSize() const
{
    const auto digits = static_cast<qreal>((m_wayIn + m_ring).first().size());
    const int sideBySide = m_ring.size() > 2 || m_wayIn.size() > 1 ? 2 : 1;
    return std::clamp(std::min(height() / 15.0, width() / (sideBySide * (0.65 * digits + 7))), 9.0,
                      44.0);
}

QSizeF JourneyView::pillSize() const
{
    const auto digits = static_cast<qreal>((m_wayIn + m_ring).first().size());
    return QSizeF(0.68 * digits + 0.9, 1.5) * textSize();
}

QPointF JourneyView::paintHole(QPainter &painter, const QRectF &area) const
{
    const qreal radius = std::min(area.width(), area.height()) / 3.6;
    const QPointF centre = area.center();
    drawSpace(painter, rect(), centre, radius);

    // The arrow that leaves the number comes back to it.
    const QRectF orbit = squareAround(centre, radius * 0.86);
    QPainterPath loop;
    loop.arcMoveTo(orbit, 68);
    loop.arcTo(orbit, 68, -316);
    drawArrow(painter, loop, theme().seriesColour(2), std::max(2.0, radius / 36));

    if (pillSize().width() < radius * 2) {
        drawLabel(painter, rectAround(centre, {radius * 1.45, radius}), m_ring.first(),
                  textFont(radius * 0.7, QFont::Bold), theme().onNight);
    } else {
        drawFloatingNumber(painter, rectAround(centre, pillSize()), m_ring.first(), true);
    }
    return centre - QPointF(0, radius * 0.7);
}

QPointF JourneyView::paintRing(QPainter &painter, const QRectF &area) const
{
    const QSizeF size = pillSize();
    const int rows = std::max(2, static_cast<int>((area.height() / size.height() + 0.7) / 1.7));
    const QStringList members = shortened(m_ring, 2 * rows - 2);
    const auto count = static_cast<int>(members.size());
    const int lastRow = count / 2;
    const qreal pitch = std::min((area.height() - size.height()) / lastRow, 4 * size.height());
    const qreal top = area.center().y() - pitch * lastRow / 2;

    // Down the right side and up the left, with even spacing, so that wide numbers never touch.
    const qreal reach =
        std::min((area.width() - size.width()) / 2, size.width() / 2 + 5 * textSize());
    const qreal least = std::min(reach, size.width() / 2 + textSize());
    QList<QRectF> pills;
    for (int index = 0; index < count; ++index) {
        const qreal bulge = std::sin(2 * std::numbers::pi * index / count);
        const bool centred = index == 0 || 2 * index == count;
        const qreal x =
            centred ? 0 : std::copysign(std::max(least, std::abs(bulge) * reach), bulge);
        pills << rectAround({area.center().x() + x, top + pitch * std::min(index, count - index)},
                            size);
    }
    drawSpace(painter, rect(), area.center(), std::min(reach, pitch * lastRow / 2) / 4);
    for (int index = 0; index < count; ++index) {
        const QRectF &from = pills[index];
        const QRectF &to = pills[(index + 1) % count];
        const QPointF apart(count == 2 ? (0.5 - index) * size.width() / 2 : 0, 0);
        drawArrow(painter, edgeTowards(from, to.center()) + apart,
                  edgeTowards(to, from.center()) + apart, theme().seriesColour(2),
                  std::max(2.0, textSize() / 9));
        drawFloatingNumber(painter, from, members[index], true);
    }
    return {area.center().x(), pills.first().top() - 3};
}

void JourneyView::paintWayIn(QPainter &painter, QPointF entrance) const
{
    if (m_wayIn.isEmpty())
        return;
    const QSizeF size = pillSize();
    const qreal gap = 1.3 * textSize();
    const qreal pitch = size.width() + gap;
    const QStringList numbers =
        shortened(m_wayIn, std::max(1, static_cast<int>((width() + gap - 2 * margin()) / pitch)));
    const qreal stroke = std::max(2.0, textSize() / 9);

    QRectF pill({(width() + gap - pitch * static_cast<qreal>(numbers.size())) / 2, margin()}, size);
    for (qsizetype index = 0; index + 1 < numbers.size(); ++index, pill.translate(pitch, 0)) {
        drawFloatingNumber(painter, pill, numbers[index], false);
        const QPointF edge(pill.right() + 3, pill.center().y());
        drawArrow(painter, edge, edge + QPointF(gap - 6, 0), theme().onNight, stroke);
    }
    drawFloatingNumber(painter, pill, numbers.last(), false);
    const QPointF start(pill.center().x(), pill.bottom() + 3);
    const qreal drop = entrance.y() - start.y();
    QPainterPath fall(start);
    fall.cubicTo(start + QPointF(0, drop * 0.7), entrance - QPointF(0, drop), entrance);
    drawArrow(painter, fall, theme().onNight, stroke);
}

} // namespace gui

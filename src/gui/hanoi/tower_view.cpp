#include "gui/hanoi/tower_view.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/sounds.h"
#include "gui/hanoi/hanoi_words.h"
#include "gui/hanoi/tower_parts.h"

using hanoi::Peg;

namespace gui {
namespace {

/// Thinner discs cannot carry their numbers.
constexpr qreal labelledThickness = 13;
/// The sounds of quicker moves would run together into a rattle.
constexpr std::chrono::milliseconds quickestHeard(150);

} // namespace

TowerView::TowerView(QWidget *parent) : QWidget(parent), m_animation(this, "progress")
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setEasingCurve(QEasingCurve::InOutSine);
    connect(&m_animation, &QAbstractAnimation::finished, this, &TowerView::land);
}

void TowerView::setScene(Scene scene, std::chrono::milliseconds duration)
{
    const auto disc = duration.count() > 0 ? discMovedIn(scene) : std::nullopt;
    const QPointF from = disc ? drawnSpot(*disc) : QPointF();
    const bool flightGoesOn =
        isAnimating() && scene.position == m_scene.position && scene.blockSize == m_scene.blockSize;
    m_scene = std::move(scene);
    if (disc) {
        m_isLandingHeard = duration >= quickestHeard && isVisible();
        fly(*disc, routeHome(*disc, from), duration);
    } else if (!flightGoesOn) {
        m_animation.stop();
        m_isLandingHeard = false;
        land();
    }
    setAccessibleDescription(HanoiWords::position(m_scene.position, m_scene.pegCount));
    update();
}

void TowerView::retime(std::chrono::milliseconds duration)
{
    if (!isAnimating())
        return;
    const auto total = static_cast<int>(std::max<qint64>(1, duration.count()));
    const int elapsed = m_animation.currentTime() * total / m_animation.duration();
    m_animation.setCurrentTime(0);
    m_animation.setDuration(total);
    m_animation.setCurrentTime(elapsed);
}

TowerLayout TowerView::towerLayout() const
{
    return {m_scene.isLegend ? towerInTemple(rect()) : rect(), m_scene.position.discCount(),
            m_scene.pegCount, std::max(1, m_scene.blockSize)};
}

QRectF TowerView::discRect(int disc) const
{
    return towerLayout().discRect(disc, drawnSpot(disc));
}

void TowerView::setProgress(qreal progress)
{
    m_progress = progress;
    update();
}

QPainterPath TowerView::routeHome(int disc, QPointF from, std::optional<Peg> via) const
{
    const QPointF home = TowerLayout::spotOf(m_scene.position, disc);
    const qreal lift = TowerLayout::liftLevel(m_scene.position.discCount());
    QPainterPath route(from);
    const auto crossTo = [&](qreal x) {
        const QPointF here = route.currentPosition();
        if (qFuzzyIsNull(x - here.x()))
            return;
        route.lineTo(here.x(), std::max(here.y(), lift));
        route.cubicTo({here.x(), lift + 0.5}, {x, lift + 0.5}, {x, lift});
    };
    if (via)
        crossTo(static_cast<int>(*via));
    crossTo(home.x());
    route.lineTo(home);
    return route;
}

void TowerView::fly(int disc, const QPainterPath &route, std::chrono::milliseconds duration)
{
    m_animation.stop();
    if (theme().reducesMotion)
        return land();
    m_flight = Flight{disc, route};
    m_animation.setDuration(static_cast<int>(duration.count()));
    m_animation.start();
}

void TowerView::hold(int disc, QPointF spot)
{
    m_animation.stop();
    m_flight = Flight{disc, QPainterPath(spot)};
    update();
}

QPointF TowerView::drawnSpot(int disc) const
{
    const int carrier = std::max(disc, m_scene.blockSize);
    if (!m_flight || m_flight->disc != carrier)
        return TowerLayout::spotOf(m_scene.position, disc);
    if (m_flight->route.isEmpty())
        return m_flight->route.currentPosition();
    // Speed is even in pixels, not in spots.
    const QTransform toPixel = towerLayout().spotToPixel();
    const QPointF pixel = toPixel.map(m_flight->route).pointAtPercent(m_progress);
    return toPixel.inverted().map(pixel) + QPointF(0, carrier - disc);
}

void TowerView::paintEvent(QPaintEvent *)
{
    if (m_scene.position.discCount() == 0)
        return;
    const TowerLayout layout = towerLayout();
    QPainter painter(this);
    paintFrame(painter, layout);
    if (m_scene.rule != hanoi::Rule::Classic)
        paintRule(painter, layout);
    if (m_scene.goal)
        paintGoal(painter, layout);

    const int flying = m_flight ? m_flight->disc : 0;
    for (int disc = m_scene.position.discCount(); disc > m_scene.blockSize; --disc) {
        if (disc != flying)
            paintDisc(painter, layout, disc);
    }
    if (m_scene.blockSize > 0)
        paintBlock(painter, layout);
    if (flying > m_scene.blockSize)
        paintDisc(painter, layout, flying);
    if (m_scene.refusedMove && m_scene.refusedMove->from != Peg::D
        && m_scene.refusedMove->to != Peg::D)
        paintRefusal(painter, layout);
}

void TowerView::land()
{
    m_flight.reset();
    update();
    if (std::exchange(m_isLandingHeard, false))
        Sounds::play(Sound::Disc);
}

std::optional<int> TowerView::discMovedIn(const Scene &next) const
{
    const int discs = next.position.discCount();
    if (discs != m_scene.position.discCount() || next.blockSize != m_scene.blockSize)
        return std::nullopt;
    std::optional<int> moved;
    for (int disc = std::max(1, next.blockSize); disc <= discs; ++disc) {
        if (next.position.pegOf(disc) == m_scene.position.pegOf(disc))
            continue;
        if (moved)
            return std::nullopt;
        moved = disc;
    }
    return moved;
}

void TowerView::paintFrame(QPainter &painter, const TowerLayout &layout) const
{
    if (m_scene.isLegend)
        drawTemple(painter, rect());
    drawStand(painter, layout, m_scene.pegCount, m_scene.isLegend);
    for (int index = 0; index < m_scene.pegCount; ++index) {
        const auto peg = static_cast<Peg>(index);
        drawLabel(painter, layout.letterRect(peg), nameOf(peg),
                  textFont(layout.textSize() * 1.2, QFont::Bold), theme().woodInk);
        if (!m_scene.isLegend)
            drawLabel(painter, layout.roleRect(peg), roleOf(peg), textFont(layout.textSize()),
                      theme().mutedText);
    }
}

void TowerView::paintRule(QPainter &painter, const TowerLayout &layout) const
{
    const qreal stroke = layout.textSize() / 7;
    const QRectF base = layout.baseRect();
    const QPointF half(std::min(base.width() / 12, 3 * layout.textSize()), 0);
    for (const Peg peg : {Peg::A, Peg::B}) {
        const QPointF middle(layout.letterRect(peg).right(), base.center().y());
        drawArrow(painter, middle - half, middle + half, theme().woodInk, stroke);
        if (m_scene.rule == hanoi::Rule::Adjacent)
            drawArrow(painter, middle, middle - half * 1.1, theme().woodInk, stroke);
    }
    if (m_scene.rule != hanoi::Rule::Cyclic)
        return;
    // The way from C back to A is drawn as leaving at the right and coming in at the left.
    const QPointF right(base.right() - stroke, base.center().y());
    const QPointF left(base.left() + stroke, base.center().y());
    drawArrow(painter, right - half, right, theme().woodInk, stroke);
    drawArrow(painter, left, left + half, theme().woodInk, stroke);
}

void TowerView::paintGoal(QPainter &painter, const TowerLayout &layout) const
{
    for (int disc = 1; disc <= m_scene.goal->discCount(); ++disc) {
        const QRectF shape = layout.discRect(disc, TowerLayout::spotOf(*m_scene.goal, disc));
        if (!m_scene.marksGoal)
            drawDiscOutline(painter, shape, theme().seriesColour(disc - 1));
        else if (m_scene.goal->pegOf(disc) != m_scene.position.pegOf(disc))
            drawPill(painter, inset(shape, -3), theme().highlight,
                     QPen(theme().highlightEdge, 3, Qt::DashLine));
    }
}

void TowerView::paintRefusal(QPainter &painter, const TowerLayout &layout) const
{
    const qreal lift = TowerLayout::liftLevel(m_scene.position.discCount());
    const auto over = [&](Peg peg, qreal rise) {
        return layout.spotToPixel().map(QPointF(static_cast<int>(peg), lift + rise));
    };
    const auto [from, to, disc] = *m_scene.refusedMove;
    QPainterPath way(over(from, -0.15));
    way.cubicTo(over(from, 0.6), over(to, 0.6), over(to, -0.15));
    if (from != to)
        drawArrow(painter, way, theme().danger, layout.textSize() / 5);
    const QRectF badge = squareAround(way.pointAtPercent(0.5), 0.8 * layout.textSize());
    drawPill(painter, badge, theme().danger);
    icon(Glyph::Close, &Theme::surface).paint(&painter, badge.toRect());
}

void TowerView::paintDisc(QPainter &painter, const TowerLayout &layout, int disc) const
{
    const QRectF shape = layout.discRect(disc, drawnSpot(disc));
    if (m_scene.isLegend)
        return drawGoldenDisc(painter, shape);
    const bool inPlay = disc <= m_scene.largestInPlay;
    drawDisc(painter, shape, inPlay ? theme().seriesColour(disc - 1) : theme().control);

    const bool isLargest = disc == m_scene.position.discCount();
    const QString label =
        isLargest && !m_scene.largestLabel.isEmpty() ? m_scene.largestLabel : QString::number(disc);
    if (shape.height() >= labelledThickness) {
        drawLabel(painter, shape, label,
                  textFont(std::max(11.0, shape.height() * 0.56), QFont::Bold),
                  inPlay ? theme().onSeries : theme().text);
    } else if (isLargest || disc % 8 == 0) {
        const QRectF tag = rectAround(shape.center(), {26, 15});
        drawRounded(painter, tag, theme().surface, QPen(theme().outline, 1), 5);
        drawLabel(painter, tag, label, textFont(12, QFont::Bold));
    }
}

void TowerView::paintBlock(QPainter &painter, const TowerLayout &layout) const
{
    for (int disc = m_scene.blockSize; disc >= 1; --disc)
        drawDisc(painter, discRect(disc), theme().seriesColour(6));
    const QRectF whole = discRect(1) | discRect(m_scene.blockSize);
    const QFont font = textFont(layout.textSize() * 1.3, QFont::Bold);
    const QSizeF size(QFontMetricsF(font).horizontalAdvance(m_scene.blockLabel)
                          + 1.4 * layout.textSize(),
                      2 * layout.textSize());
    const QRectF plate =
        rectAround(whole.center(), size.boundedTo({layout.spotToPixel().m11(), whole.height()}));
    drawRounded(painter, plate, theme().surface, QPen(theme().accent, 2));
    drawLabel(painter, inset(plate, 3), m_scene.blockLabel, font);
}

QString TowerView::roleOf(Peg peg) const
{
    if (!m_scene.task)
        return {};
    if (peg == m_scene.task->from)
        return tr("source");
    if (peg == m_scene.task->to)
        return tr("target");
    return peg == m_scene.task->spare || peg == m_scene.task->secondSpare ? tr("spare") : QString();
}

} // namespace gui

#include "gui/kaprekar/flow_view.h"

#include "gui/common/painting.h"
#include "gui/kaprekar/kaprekar_words.h"
#include "gui/kaprekar/space.h"

#include <QMouseEvent>
#include <QPainterPath>

#include <cmath>
#include <numeric>
#include <span>

using kaprekar::FlowNode;

namespace gui {
namespace {

/// Moves rising levels apart until they are `spacing` from each other, within `reach` of zero.
void spreadOut(std::vector<qreal> &levels, qreal spacing, qreal reach)
{
    // The mean of pushing them all down and pushing them all up leaves each group centred.
    std::vector<qreal> lowered = levels;
    for (std::size_t index = 1; index < levels.size(); ++index) {
        const std::size_t mirror = levels.size() - 1 - index;
        lowered[index] = std::max(lowered[index], lowered[index - 1] + spacing);
        levels[mirror] = std::min(levels[mirror], levels[mirror + 1] - spacing);
    }
    const qreal slack = 2 * reach - spacing * static_cast<qreal>(levels.size() - 1);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const qreal highest = spacing * static_cast<qreal>(index) - reach;
        levels[index] = std::max(
            highest, std::min(std::midpoint(levels[index], lowered[index]), highest + slack));
    }
}

} // namespace

FlowView::FlowView(QWidget *parent) : QWidget(parent)
{
    setCursor(Qt::PointingHandCursor);
}

void FlowView::setFlow(int width, std::vector<kaprekar::Number> lit)
{
    if (!std::exchange(m_distances, {}).empty() || m_nodes.empty()
        || m_nodes.front().number.width() != width)
        m_nodes = kaprekar::flowToBlackHole(width);
    const bool isNextStep = lit.size() == m_lit.size() + 1
                            && std::ranges::equal(m_lit, std::span(lit).first(m_lit.size()));
    m_fall.start(std::chrono::milliseconds(isNextStep && isVisible() ? 500 : 0));
    m_lit = std::move(lit);
    QStringList arrows;
    for (const FlowNode &node : m_nodes)
        arrows << textOf(node.number) + " → " + textOf(m_nodes[node.next].number);
    setAccessibleDescription(arrows.join('\n'));
    update();
}

void FlowView::setPaths(const std::vector<kaprekar::Number> &starts, int steps)
{
    m_nodes = starts.empty() ? std::vector<FlowNode>() : kaprekar::flowFrom(starts);
    m_lit = starts;
    m_fall.start(std::chrono::milliseconds(steps == m_stepsShown + 1 && isVisible() ? 700 : 0));
    m_stepsShown = steps;

    // A node comes after the one that it steps to.
    m_distances.assign(m_nodes.size(), std::numeric_limits<int>::max() - 1);
    QStringList arrows;
    for (std::size_t index = m_nodes.size(); index-- > 0;) {
        const FlowNode &node = m_nodes[index];
        if (isLit(node))
            m_distances[index] = 0;
        m_distances[node.next] = std::min(m_distances[node.next], m_distances[index] + 1);
        if (m_distances[index] <= steps)
            arrows << textOf(node.number)
                          + (m_distances[index] < steps ? " → " + textOf(m_nodes[node.next].number)
                                                        : "");
    }
    setAccessibleDescription(starts.empty() ? tr("The wall is empty.") : arrows.join('\n'));
    update();
}

std::vector<QRectF> FlowView::places() const
{
    const int orbits = m_nodes.back().stepsLeft;
    std::vector<int> sizes(orbits + 1);
    for (const FlowNode &node : m_nodes)
        ++sizes[node.stepsLeft];

    const QRectF sky = inset(rect(), height() / 60.0);
    const qreal radius = std::min(sky.height() / 5.5, sky.width() / 13);
    const QPointF hole(sky.right() - 1.25 * radius, sky.center().y());
    const qreal pitch = (hole.x() - 1.3 * radius - sky.left()) / std::max(orbits, 2);
    const qreal aspect = 0.48 * m_nodes.front().number.width() + 0.35;
    const qreal tall = std::min(
        {0.9 * sky.height() / std::ranges::max(sizes), 0.6 * pitch / aspect, sky.height() / 7});
    const qreal reach = (sky.height() - tall) / 2;

    std::vector<QRectF> result{squareAround(hole, radius)};
    for (int orbit = 1; orbit <= orbits; ++orbit) {
        // Each number stays level with the one that it falls to, and a sparse orbit near the
        // middle.
        std::vector<qreal> levels;
        for (const FlowNode &node : std::span(m_nodes).subspan(result.size(), sizes[orbit]))
            levels.push_back((result[node.next].center().y() - hole.y())
                             * (sizes[orbit] <= 3 ? 0.4 : 1));
        const qreal roomiest = 2 * reach / std::max(1, sizes[orbit] - 1);
        spreadOut(levels, std::min(roomiest, sizes[orbit] <= 3 ? 0.7 * reach : 1.15 * tall), reach);
        for (const qreal y : levels) {
            // Each orbit bends towards the hole at its ends.
            const qreal bend = 0.3 * pitch * std::pow(y / reach, 2);
            const qreal x = sky.left() + (orbits - orbit) * pitch + aspect * tall / 2 + bend;
            result.push_back(rectAround({x, hole.y() + y}, {aspect * tall, tall}));
        }
    }
    return result;
}

void FlowView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_nodes.empty())
        return drawSpace(painter, rect(), rect().center(), std::min(width(), height()) / 6.0);
    const std::vector<QRectF> boxes = places();
    if (!m_distances.empty())
        return paintPaths(painter, boxes);
    drawCached(painter, rect(), QString("flow %1").arg(m_nodes.size()),
               [&](QPainter &picture) { paintUnlit(picture, boxes); });

    const qreal stroke = boxes.back().height() / 7;
    for (std::size_t index = 1; index < m_nodes.size(); ++index) {
        const FlowNode &node = m_nodes[index];
        if (!isLit(node))
            continue;
        if (isLit(m_nodes[node.next]))
            drawArrow(painter, edgeFrom(index, boxes), theme().seriesColour(2), stroke);
        drawFloatingNumber(painter, boxes[index], textOf(node.number), true);
        if (m_fall.isRunning() && m_nodes[node.next].number == m_lit.back()) {
            const QPointF spark = edgeFrom(index, boxes).pointAtPercent(m_fall.progress());
            drawPill(painter, squareAround(spark, 2.5 * stroke), theme().onNight);
        }
    }
    const QRectF &hole = boxes.front();
    drawLabel(painter, inset(hole, hole.width() / 12), textOf(m_nodes.front().number),
              textFont(hole.width() / 3, QFont::Bold),
              isLit(m_nodes.front()) ? theme().seriesColour(2) : theme().onNight);
}

void FlowView::mousePressEvent(QMouseEvent *event)
{
    if (m_nodes.empty())
        return;
    const std::vector<QRectF> boxes = places();
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        if (boxes[index].contains(event->position()))
            return emit chosen(m_nodes[index].number);
    }
}

bool FlowView::isLit(const FlowNode &node) const
{
    return std::ranges::find(m_lit, node.number) != m_lit.end();
}

QPainterPath FlowView::edgeFrom(std::size_t index, const std::vector<QRectF> &boxes) const
{
    const QPointF from(boxes[index].right(), boxes[index].center().y());
    const QRectF &target = boxes[m_nodes[index].next];
    QPainterPath edge(from);
    if (m_nodes[index].next == 0) {
        QLineF spoke(target.center(), from);
        spoke.setLength(target.width() / 2);
        edge.lineTo(spoke.p2());
        return edge;
    }
    const QPointF to(target.left(), target.center().y());
    const QPointF pull(target.height() * 0.5, 0);
    edge.cubicTo(from + pull, to - 1.6 * pull, to - pull * 0.7);
    edge.lineTo(to);
    return edge;
}

void FlowView::paintPaths(QPainter &painter, const std::vector<QRectF> &boxes) const
{
    const QRectF &hole = boxes.front();
    drawSpace(painter, rect(), hole.center(), hole.width() / 2);
    const qreal stroke = std::max(2.0, boxes.back().height() / 11);
    const int arrived = m_stepsShown - (m_fall.isRunning() ? 1 : 0);
    for (std::size_t index = 1; index < m_nodes.size(); ++index) {
        if (m_distances[index] < m_stepsShown)
            drawArrow(painter, edgeFrom(index, boxes), theme().seriesColour(7), stroke);
    }
    for (std::size_t index = 1; index < m_nodes.size(); ++index) {
        if (m_distances[index] <= arrived)
            drawFloatingNumber(painter, boxes[index], textOf(m_nodes[index].number),
                               m_distances[index] == 0);
    }
    // A ring marks where each number has come to, so that every step shows, also on a known path.
    for (std::size_t start = 0; start < m_nodes.size() && m_stepsShown > 0; ++start) {
        std::size_t index = m_distances[start] == 0 ? start : 0;
        for (int step = 0; step < arrived; ++step)
            index = m_nodes[index].next;
        if (index > 0 && m_fall.isRunning())
            drawPill(painter,
                     squareAround(edgeFrom(index, boxes).pointAtPercent(m_fall.progress()),
                                  2.5 * stroke),
                     theme().onNight);
        else if (index > 0)
            drawPill(painter, boxes[index], Qt::NoBrush,
                     QPen(theme().seriesColour(4), 1.5 * stroke));
    }
    drawLabel(painter, inset(hole, hole.width() / 12),
              m_distances.front() <= arrived ? textOf(m_nodes.front().number) : "?",
              textFont(hole.width() / 3, QFont::Bold), theme().onNight);
}

void FlowView::paintUnlit(QPainter &painter, const std::vector<QRectF> &boxes) const
{
    drawSpace(painter, rect(), boxes.front().center(), boxes.front().width() / 2);
    for (std::size_t index = 1; index < m_nodes.size(); ++index)
        drawArrow(painter, edgeFrom(index, boxes), theme().seriesColour(7),
                  boxes.back().height() / 13);
    for (std::size_t index = 1; index < m_nodes.size(); ++index)
        drawFloatingNumber(painter, boxes[index], textOf(m_nodes[index].number), false);
}

} // namespace gui

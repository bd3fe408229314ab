#include "gui/kaprekar/flow_view.h"

#include "gui/common/painting.h"
#include "gui/kaprekar/kaprekar_words.h"

#include <QPainterPath>

using kaprekar::FlowNode;

namespace gui {

void FlowView::setFlow(int width, std::vector<kaprekar::Number> lit)
{
    if (m_nodes.empty() || m_nodes.front().number.width() != width)
        m_nodes = kaprekar::flowToBlackHole(width);
    m_lit = std::move(lit);
    QStringList arrows;
    for (const FlowNode &node : m_nodes)
        arrows << textOf(node.number) + " → " + textOf(m_nodes[node.next].number);
    setAccessibleDescription(arrows.join('\n'));
    update();
}

void FlowView::paintEvent(QPaintEvent *)
{
    if (m_nodes.empty())
        return;
    const std::vector<QRectF> places = boxes();
    QPainter painter(this);
    for (const bool lit : {false, true}) {
        for (std::size_t index = 1; index < m_nodes.size(); ++index) {
            const FlowNode &node = m_nodes[index];
            if ((isLit(node) && isLit(m_nodes[node.next])) != lit)
                continue;
            const QPointF from(places[index].right(), places[index].center().y());
            const QPointF to(places[node.next].left(), places[node.next].center().y());
            const QPointF pull((to.x() - from.x()) * 0.4, 0);
            QPainterPath edge(from);
            edge.cubicTo(from + pull / 2, to - 2 * pull, to - pull * 0.7);
            edge.lineTo(to);
            drawArrow(painter, edge, lit ? theme().danger : theme().outline, lit ? 3 : 1.3);
        }
    }
    for (std::size_t index = 0; index < m_nodes.size(); ++index)
        paintNode(painter, places[index], m_nodes[index]);
}

std::vector<QRectF> FlowView::boxes() const
{
    const int layers = m_nodes.back().stepsLeft + 1;
    std::vector<int> sizes(layers);
    for (const FlowNode &node : m_nodes)
        ++sizes[node.stepsLeft];

    // This is a share of a column's width. The arrows need the rest.
    constexpr qreal share = 0.56;
    const qreal pitch = static_cast<qreal>(width() - 4) / (layers - 1 + share);
    const qreal tightest = static_cast<qreal>(height()) / std::ranges::max(sizes);
    const QSizeF size(pitch * share, std::min(tightest - 4, pitch * 0.54));
    std::vector<int> placed(layers);
    std::vector<QRectF> result;
    for (const FlowNode &node : m_nodes) {
        const int layer = node.stepsLeft;
        const qreal spread =
            std::min(static_cast<qreal>(height()) / sizes[layer], 2.6 * size.height());
        const qreal y = height() / 2.0 + (placed[layer]++ - (sizes[layer] - 1) / 2.0) * spread;
        result.push_back(rectAround({width() - 2 - layer * pitch - size.width() / 2, y}, size));
    }
    return result;
}

bool FlowView::isLit(const FlowNode &node) const
{
    return std::ranges::find(m_lit, node.number) != m_lit.end();
}

void FlowView::paintNode(QPainter &painter, const QRectF &box, const FlowNode &node) const
{
    const bool isHole = node.stepsLeft == 0;
    const QColor fill = isLit(node) ? theme().highlight : theme().accentSoft;
    drawCard(painter, box, isHole ? theme().text : fill,
             isLit(node) ? QPen(theme().danger, 3) : QPen(theme().accent, 1), box.height() / 6);

    QRectF number = box.adjusted(3, 1, -3, -1);
    QRectF count = number;
    number.setHeight(number.height() * 0.58);
    count.setTop(number.bottom());
    drawLabel(painter, number, textOf(node.number), codeFont(number.height() * 0.9, QFont::Bold),
              isHole ? theme().onAccent : theme().text);
    drawLabel(painter, count, QString("×%1").arg(node.sources),
              textFont(std::min(count.height() * 0.9, box.width() / 4.5)),
              isHole ? theme().onAccent : theme().mutedText);
}

} // namespace gui

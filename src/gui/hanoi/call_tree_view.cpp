#include "gui/hanoi/call_tree_view.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/hanoi/hanoi_words.h"

#include <QMouseEvent>

#include <cmath>

namespace gui {
namespace {

constexpr int shownLevels = 4;

} // namespace

CallTreeView::CallTreeView(QWidget *parent) : QWidget(parent)
{
    setCursor(Qt::PointingHandCursor);
}

void CallTreeView::setPlace(std::vector<hanoi::Frame> stack, hanoi::Step step,
                            bool hidesComingCalls)
{
    const auto childrenOf = [](const hanoi::Call &call) -> std::vector<hanoi::Call> {
        if (call.discs() == 1)
            return {};
        return {call.children()[0], call.children()[1]};
    };
    const int height = stack.front().call.discs();
    m_hidesComingCalls = hidesComingCalls;
    setPlace(std::move(stack), step, Shape{height, childrenOf});
}

void CallTreeView::setPlace(std::vector<hanoi::Frame> stack, hanoi::Step step, Shape shape)
{
    m_shape = std::move(shape);
    m_stack = std::move(stack);
    m_step = step;
    setAccessibleDescription(tr("The present call is on level %1.").arg(m_stack.size()));
    update();
}

std::vector<CallTreeView::Node> CallTreeView::nodes() const
{
    if (m_stack.empty())
        return {};
    const int height = m_shape.height;
    const int levels = std::min(height, shownLevels);
    const bool whole = height <= shownLevels;
    // The present call has its children below it, where it has any, and its callers above.
    const int top = std::clamp(static_cast<int>(m_stack.size()) + 1 - levels, 0, height - levels);

    const qreal margin = whole ? 0 : textSize() * 0.8;
    const qreal pitch = (rect().height() - 2 * margin) / std::max(levels, 3);
    const QSizeF size(whole ? std::min(width() / std::pow(2, levels - 1) - 6, 4.6 * textSize())
                            : 4.6 * textSize(),
                      std::min(pitch * 0.76, 2.9 * textSize()));

    std::vector<Node> result{
        {m_stack[top].call, rectAround({width() / 2.0, margin + pitch / 2}, size), std::nullopt}};
    for (std::size_t index = 0; index < result.size(); ++index) {
        const Node node = result[index];
        const int level = node.level;
        const std::vector<hanoi::Call> children = m_shape.childrenOf(node.call);
        if (children.empty())
            continue;
        if (!whole && (level + 1 == levels || !node.call.contains(m_step))) {
            result[index].isFolded = true;
            continue;
        }
        qreal offset = whole ? -width() / std::pow(2, level + 2) : -width() / 8.5;
        for (const hanoi::Call &child : children) {
            result.push_back(
                {child, node.rect.translated(offset, pitch), node.rect.center(), level + 1});
            offset = -offset;
        }
    }
    return result;
}

void CallTreeView::paintEvent(QPaintEvent *)
{
    const std::vector<Node> shown = nodes();
    if (shown.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (shown.front().call.firstStep > 0) {
        painter.setPen(QPen(theme().accent, 3, Qt::DotLine));
        painter.drawLine(shown.front().rect.center(), QPointF(shown.front().rect.center().x(), 0));
    }
    for (const Node &node : shown) {
        painter.setPen(node.call.contains(m_step) ? QPen(theme().accent, textSize() / 6)
                                                  : QPen(theme().outline, textSize() / 12));
        if (node.parent)
            painter.drawLine(*node.parent, node.rect.center());
    }
    for (const Node &node : shown)
        paintNode(painter, node);
}

void CallTreeView::mousePressEvent(QMouseEvent *event)
{
    for (const Node &node : nodes()) {
        if (node.rect.adjusted(-3, -6, 3, 6).contains(event->position()))
            emit sought(node.call.firstStep);
    }
}

qreal CallTreeView::textSize() const
{
    return std::max<qreal>(theme().bodySize, std::min(height() / 15.0, width() / 28.0));
}

void CallTreeView::paintNode(QPainter &painter, const Node &node) const
{
    const bool present = node.call.firstStep == m_stack.back().call.firstStep;
    const bool isWrong = node.call.firstStep == m_shape.wrongCall;
    const bool done = node.call.lastStep < m_step && !isWrong;
    QColor fill = done ? theme().successSoft : theme().surface;
    QPen edge(done ? theme().success : theme().outline, textSize() / 14,
              done ? Qt::SolidLine : Qt::DashLine);
    if (node.call.contains(m_step)) {
        fill = present ? theme().highlight : theme().accentSoft;
        edge = present ? QPen(theme().highlightEdge, textSize() / 5)
                       : QPen(theme().accent, textSize() / 9);
    }
    if (isWrong) {
        fill = theme().dangerSoft;
        edge = QPen(theme().danger, textSize() / 5);
    }
    // A call whose children are hidden is drawn as a stack of cards.
    for (int layer = node.isFolded ? 2 : 0; layer >= 0; --layer)
        drawRounded(painter, node.rect.translated(4 * layer, 4 * layer), fill, edge, 7);

    if (done || isWrong) {
        const QRectF badge =
            squareAround(node.rect.topRight() + QPointF(-0.2, 0.2) * textSize(), 0.42 * textSize());
        drawRounded(painter, badge, done ? theme().success : theme().danger, Qt::NoPen,
                    badge.width() / 2);
        icon(done ? Glyph::Tick : Glyph::Close, &Theme::surface).paint(&painter, badge.toRect());
    }

    if (m_hidesComingCalls && node.call.firstStep > m_step)
        return drawLabel(painter, node.rect, "?", textFont(textSize() * 1.3, QFont::Bold),
                         theme().accent);
    QRectF half = node.rect.adjusted(3, 2, -3, -node.rect.height() / 2);
    drawLabel(painter, half, QString::number(node.call.discs()),
              textFont(textSize() * 1.1, QFont::Bold));
    half.translate(0, half.height());
    drawLabel(painter, half, routeOf(node.call.task.from, node.call.task.to), textFont(textSize()));
}

} // namespace gui

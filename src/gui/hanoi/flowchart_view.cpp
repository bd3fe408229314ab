#include "gui/hanoi/flowchart_view.h"

#include "gui/common/painting.h"

#include <QPainterPath>

using hanoi::Line;

namespace gui {
namespace {

constexpr int rowCount = 6;

QPointF topOf(const QRectF &box)
{
    return {box.center().x(), box.top()};
}

QPointF bottomOf(const QRectF &box)
{
    return {box.center().x(), box.bottom()};
}

} // namespace

void FlowchartView::setRunningLine(const Listing &listing, Line line)
{
    m_listing = listing;
    m_runningLine = line;
    setAccessibleDescription(textOf(line));
    update();
}

void FlowchartView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const auto join = [&](Line from, Line to) {
        drawArrow(painter, bottomOf(boxOf(from)), topOf(boxOf(to)), theme().mutedText, 1.5);
    };
    join(Line::Enter, Line::Test);
    join(Line::Test, Line::FirstCall);
    join(Line::FirstCall, Line::Move);
    join(Line::Move, Line::SecondCall);
    join(Line::SecondCall, Line::Return);
    join(Line::BaseMove, Line::BaseReturn);

    const QRectF test = boxOf(Line::Test);
    const QPointF baseCase = topOf(boxOf(Line::BaseMove));
    QPainterPath branch({test.right(), test.center().y()});
    branch.lineTo(baseCase.x(), test.center().y());
    branch.lineTo(baseCase);
    drawArrow(painter, branch, theme().mutedText, 1.5);
    const qreal size = textSize();
    drawLabel(
        painter,
        rectAround({test.right() + 2 * size, test.center().y() - 0.7 * size}, {3 * size, size}),
        tr("yes"), stageFont(size * 0.9));
    drawLabel(painter,
              rectAround(bottomOf(test) + QPointF(2 * size, 0.15 * size), {3 * size, size}),
              tr("no"), stageFont(size * 0.9));

    for (const Line line : {Line::Enter, Line::Test, Line::BaseMove, Line::BaseReturn,
                            Line::FirstCall, Line::Move, Line::SecondCall, Line::Return})
        paintBox(painter, line);
}

QRectF FlowchartView::boxOf(Line line) const
{
    // In the order of Line: the base case has a column of its own on the right.
    constexpr std::array rows{0, 1, 3, 5, 2, 3, 4, 5};
    constexpr std::array widths{0.64, 0.4, 0.3, 0.24, 0.66, 0.4, 0.66, 0.24};
    const auto index = static_cast<std::size_t>(line);
    const bool isBaseCase = line == Line::BaseMove || line == Line::BaseReturn;
    const qreal pitch = static_cast<qreal>(height()) / rowCount;
    return rectAround({width() * (isBaseCase ? 0.84 : 0.34), (rows[index] + 0.5) * pitch},
                      {width() * widths[index], pitch * (line == Line::Test ? 0.8 : 0.66)});
}

QString FlowchartView::textOf(Line line) const
{
    switch (line) {
    case Line::Enter:
    case Line::FirstCall:
    case Line::SecondCall: return m_listing.callAt(line).replace(" - ", "−");
    case Line::Test: return "n = 1 ?";
    case Line::BaseMove: return tr("move disc 1");

    case Line::Move: return tr("move disc n");

    case Line::BaseReturn:
    case Line::Return: break;
    }
    return tr("return");
}

void FlowchartView::paintBox(QPainter &painter, Line line) const
{
    const QRectF box = boxOf(line);
    const bool running = line == m_runningLine;
    const QColor fill = running ? theme().highlight : theme().window;
    const QPen edge = running ? QPen(theme().highlightEdge, 3) : QPen(theme().outline, 1.2);
    if (line == Line::Test) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(fill);
        painter.setPen(edge);
        painter.drawPolygon(QPolygonF({topOf(box),
                                       {box.right(), box.center().y()},
                                       bottomOf(box),
                                       {box.left(), box.center().y()}}));
    } else {
        const bool isEnd = line == Line::Enter || line == Line::Return || line == Line::BaseReturn;
        drawRounded(painter, box, fill, edge, isEnd ? box.height() / 2 : 2);
    }
    drawLabel(painter, box.adjusted(5, 0, -5, 0), textOf(line), textFont(textSize()));
}

qreal FlowchartView::textSize() const
{
    return std::max<qreal>(theme().leastStageSize, std::min(height() / 15.0, width() / 23.0));
}

} // namespace gui

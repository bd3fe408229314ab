#include "gui/hanoi/call_stack_view.h"

#include "gui/common/painting.h"
#include "gui/hanoi/hanoi_words.h"

namespace gui {
namespace {

QString textOf(const hanoi::Frame &frame)
{
    const hanoi::Task &task = frame.call.task;
    return QString("hanoi(%1, %2, %3, %4)")
        .arg(QString::number(task.largest), nameOf(task.from), nameOf(task.to), nameOf(task.spare));
}

} // namespace

void CallStackView::setStack(std::vector<hanoi::Frame> stack, int capacity)
{
    m_stack = std::move(stack);
    m_capacity = capacity;
    QStringList calls;
    std::ranges::transform(m_stack, std::front_inserter(calls), textOf);
    setAccessibleDescription(calls.join('\n'));
    update();
}

void CallStackView::paintEvent(QPaintEvent *)
{
    constexpr int maxRows = 6;
    const int rows = std::clamp(m_capacity, 4, maxRows);
    const qreal pitch = height() / (rows + 0.8);
    const qreal size =
        std::max<qreal>(theme().leastStageSize, std::min(pitch * 0.5, width() / 11.0));

    QPainter painter(this);
    QRectF row(1, height() - 0.8 * pitch, width() - 2, 0.8 * pitch);
    drawLabel(painter, row, tr("Call stack"), stageFont(size * 0.9), theme().mutedText);
    row.setHeight(pitch - 5);

    const int depth = static_cast<int>(m_stack.size());
    const int folded = depth > rows ? depth - rows + 1 : 0;
    if (folded > 0) {
        row.translate(0, -pitch);
        drawRounded(painter, row, theme().window, QPen(theme().outline, 1, Qt::DashLine), 6);
        drawLabel(painter, row, tr("%n more call(s)", nullptr, folded), stageFont(size * 0.9));
    }
    for (int index = folded; index < depth; ++index) {
        const bool running = index == depth - 1;
        row.translate(0, -pitch);
        drawRounded(painter, row, running ? theme().highlight : theme().accentSoft,
                    running ? QPen(theme().highlightEdge, 2.5) : QPen(theme().accent, 1), 6);
        drawLabel(painter, row.adjusted(6, 0, -6, 0), textOf(m_stack[index]),
                  codeFont(size, running ? QFont::Bold : QFont::Normal));
    }
}

} // namespace gui

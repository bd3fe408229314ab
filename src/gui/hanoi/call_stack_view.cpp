#include "gui/hanoi/call_stack_view.h"

#include "gui/common/painting.h"

namespace gui {
namespace {

void drawArguments(QPainter &painter, const QRectF &row, const QStringList &cells,
                   const QFont &font, const QColor &colour)
{
    constexpr std::array edges{0.0, 0.16, 0.44, 0.72, 1.0};
    for (std::size_t index = 0; index + 1 < edges.size(); ++index)
        drawLabel(
            painter,
            row.adjusted(edges[index] * row.width(), 0, (edges[index + 1] - 1) * row.width(), 0),
            cells[static_cast<int>(index)], font, colour);
}

} // namespace

void CallStackView::setStack(const Listing &listing, std::vector<hanoi::Frame> stack, int capacity,
                             bool overflows)
{
    m_overflows = overflows;
    m_stack = std::move(stack);
    m_capacity = capacity;
    m_listing = listing;
    QStringList calls;
    for (const hanoi::Frame &frame : m_stack)
        calls.prepend(listing.namedCall(frame.call.task));
    setAccessibleDescription(calls.join('\n'));
    update();
}

void CallStackView::paintEvent(QPaintEvent *)
{
    constexpr int maxRows = 6;
    const qreal least = 1.25 * theme().leastStageSize;
    // The title and the parameters' names take a line each.
    const int rows = std::min(std::clamp(m_capacity, 3, maxRows),
                              std::max(2, static_cast<int>(height() / least) - 2));
    const qreal pitch = height() / (rows + 2.0);
    const qreal size =
        std::max<qreal>(theme().leastStageSize, std::min(pitch * 0.6, width() / 12.0));
    QPainter painter(this);

    // The title keeps the pegs' labels above from being read as the columns' names.
    QRectF row(1, 0, width() - 2, pitch);
    if (m_overflows) {
        drawRounded(painter, inset(rect(), 1), theme().dangerSoft, QPen(theme().danger, 2));
        drawLabel(painter, row, tr("Stack overflow!"), stageFont(size, QFont::Bold),
                  theme().danger);
    } else {
        drawRounded(painter, rect(), theme().window, theme().rim);
        drawLabel(painter, row, tr("Call stack"), stageFont(size * 0.85, QFont::DemiBold),
                  theme().mutedText);
    }
    row.moveBottom(height());
    drawArguments(painter, row, m_listing.parameters(), stageFont(size * 0.85, QFont::DemiBold),
                  theme().accent);
    row.setHeight(pitch - 3);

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
        drawArguments(painter, row, m_listing.arguments(m_stack[index].call.task),
                      codeFont(size, running ? QFont::Bold : QFont::Normal), theme().text);
    }
}

} // namespace gui

#include "gui/common/code_view.h"

#include "gui/common/painting.h"

#include <QRegularExpression>
#include <QTextLayout>

namespace gui {
namespace {

QList<QTextLayout::FormatRange> keywordsIn(const QString &line)
{
    static const QRegularExpression keyword(R"(\b(void|int|char|if|while|return|def)\b)");
    QTextCharFormat format;
    format.setForeground(theme().accent);
    format.setFontWeight(QFont::Bold);

    QList<QTextLayout::FormatRange> ranges;
    for (const QRegularExpressionMatch &match : keyword.globalMatch(line))
        ranges.append({static_cast<int>(match.capturedStart()),
                       static_cast<int>(match.capturedLength()), format});
    return ranges;
}

} // namespace

void CodeView::setListing(const QStringList &lines, std::optional<int> struckLine)
{
    m_lines = lines;
    m_struckLine = struckLine;
    update();
}

void CodeView::setRunningLine(int line)
{
    m_runningLine = line;
    setAccessibleDescription(line < 0 ? m_lines.join('\n') : runningText());
    update();
}

QRectF CodeView::rectOf(int line, int start, int length) const
{
    const Grid shown = grid();
    const QFontMetricsF metrics(shown.font);
    const QRectF row = shown.firstRow.translated(0, line * shown.firstRow.height());
    return {row.left() + shown.gutter + metrics.horizontalAdvance(m_lines[line].left(start)),
            row.top(), metrics.horizontalAdvance(m_lines[line].mid(start, length)), row.height()};
}

void CodeView::paintEvent(QPaintEvent *)
{
    if (m_lines.isEmpty())
        return;
    QPainter painter(this);
    drawRounded(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme().window,
                theme().rim);
    auto [font, row, gutter] = grid();
    const qreal pitch = row.height();
    if (m_runningLine >= 0)
        drawRounded(painter, row.translated(0, m_runningLine * pitch), theme().highlight,
                    QPen(theme().highlightEdge, 2), 5);
    paintBehindText(painter);

    for (int index = 0; index < m_lines.size(); ++index, row.translate(0, pitch)) {
        const bool isRunning = index == m_runningLine;
        drawLabel(
            painter, {row.topLeft(), QSizeF(0.72 * gutter, pitch)}, QString::number(index + 1),
            codeFont(font.pixelSize(), isRunning ? QFont::Bold : QFont::Normal),
            isRunning ? theme().accent : theme().mutedText, Qt::AlignRight | Qt::AlignVCenter);
        const bool struck = index == m_struckLine;
        font.setStrikeOut(struck);
        QTextLayout layout(m_lines[index], font);
        if (!struck)
            layout.setFormats(keywordsIn(m_lines[index]));
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        painter.setPen(struck ? theme().danger : theme().text);
        layout.draw(&painter, {row.left() + gutter, row.center().y() - line.height() / 2});
    }
}

CodeView::Grid CodeView::grid() const
{
    const QRectF area = QRectF(rect()).adjusted(4, theme().gap, -4, -theme().gap);
    const auto count = static_cast<qreal>(m_lines.size());
    const qreal roomyPitch = area.height() / count;
    const QString longest = *std::ranges::max_element(m_lines, {}, &QString::size);
    const QFont font = fittedFont(
        codeFont(std::max(roomyPitch / 1.3, std::min<qreal>(roomyPitch, theme().leastStageSize))),
        longest + "    ", area.size());
    const qreal pitch = std::min(roomyPitch, font.pixelSize() * 1.9);
    return {font,
            {area.left(), area.center().y() - pitch * count / 2, area.width(), pitch},
            font.pixelSize() * 2};
}

} // namespace gui

#include "gui/code/row_list.h"

#include "gui/common/painting.h"

namespace gui {
namespace {

/// It is cut short rather than shrunk, since the back row has to read it.
void drawCut(QPainter &painter, const QRectF &place, QString text, const QFont &font,
             Qt::Alignment side)
{
    const QFontMetricsF metrics(font);
    if (metrics.horizontalAdvance(text) > place.width())
        text.replace(", ", ",");
    painter.setFont(font);
    painter.setPen(theme().text);
    painter.drawText(place, static_cast<int>(side | Qt::AlignVCenter),
                     metrics.elidedText(text, Qt::ElideRight, place.width()));
}

} // namespace

void RowList::setRows(const QList<Row> &rows, Growth growth, int textSize)
{
    m_rows = rows;
    m_growth = growth;
    m_textSize = textSize;
    QStringList lines;
    for (const Row &row : rows)
        lines << (row.value.isEmpty() ? row.text : row.text + " = " + row.value);
    setAccessibleDescription(lines.join('\n'));
    update();
}

void RowList::paintEvent(QPaintEvent *)
{
    const auto count = static_cast<int>(m_rows.size());
    const qreal pitch = std::clamp(height() / (count + 1.2), 1.5 * theme().leastStageSize,
                                   2.2 * std::max(m_textSize, theme().leastStageSize));
    qsizetype longest = 1;
    for (const Row &row : std::as_const(m_rows))
        longest = std::max(longest, row.text.size() + row.value.size());
    // A letter is 0.6 as wide as its size, and a row has a margin and a gap.
    const qreal size =
        std::max<qreal>(std::min(pitch * 0.52, width() / (0.6 * static_cast<qreal>(longest) + 2.4)),
                        theme().leastStageSize);
    const int room = std::max(2, static_cast<int>(height() / pitch) - 1);
    const bool isPile = m_growth == Growth::Pile;
    QList<Row> rows = m_rows;
    if (count > room) {
        const Row rest{tr("%1 more").arg(count - room + 1)};
        rows = isPile ? QList{rest} + m_rows.last(room - 1) : m_rows.first(room - 1) + QList{rest};
    }

    QPainter painter(this);
    drawRounded(painter, rect(), theme().window, theme().rim);
    drawLabel(painter, QRectF(0, 0, width(), pitch), accessibleName(),
              stageFont(m_textSize * 0.85, QFont::DemiBold), theme().mutedText);
    QRectF place(4, isPile ? height() - pitch - 1 : pitch, width() - 8, pitch - 3);
    for (const Row &row : std::as_const(rows)) {
        drawRounded(painter, place, row.isLit ? theme().highlight : theme().accentSoft,
                    row.isLit ? QPen(theme().highlightEdge, 2) : QPen(theme().rim), 6);
        QRectF words = place.adjusted(size / 2, 0, -size / 2, 0);
        const QFont font = codeFont(size);
        if (!row.value.isEmpty()) {
            const qreal name =
                std::min(QFontMetricsF(font).horizontalAdvance(row.text + ' '), words.width() / 2);
            drawCut(painter, words.adjusted(name, 0, 0, 0), row.value, codeFont(size, QFont::Bold),
                    Qt::AlignRight);
            words.setWidth(name);
        }
        drawCut(painter, words, row.text, font, Qt::AlignLeft);
        place.translate(0, isPile ? -pitch : pitch);
    }
}

} // namespace gui

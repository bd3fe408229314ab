#include "gui/common/bar_chart.h"

#include "gui/common/painting.h"

#include <QKeyEvent>

#include <cmath>

namespace gui {
namespace {

qreal textSizeIn(const QRectF &area)
{
    return std::max<qreal>(std::max(theme().bodySize, theme().leastStageSize),
                           std::min(area.height() / 17, area.width() / 28));
}

} // namespace

BarChart::BarChart(QWidget *parent) : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void BarChart::setBars(QList<Bar> bars, const QString &axisTitle)
{
    m_bars = std::move(bars);
    m_axisTitle = axisTitle;
    if (m_cursor >= m_bars.size())
        m_cursor = 0;
    QStringList spoken{axisTitle};
    for (const Bar &bar : std::as_const(m_bars))
        spoken << bar.name + ": " + (bar.isSecret ? "?" : bar.valueText);
    setAccessibleDescription(spoken.join('\n'));
    update();
}

QRectF BarChart::columnRect(int index) const
{
    return columnRect(rect(), index);
}

QImage BarChart::toImage(const QString &heading) const
{
    QImage image(1600, 900, QImage::Format_RGB32);
    image.fill(theme().surface);
    QPainter painter(&image);
    drawLabel(painter, {40, 20, 1520, 100}, heading, textFont(36, QFont::Bold), theme().text,
              Qt::AlignCenter | Qt::TextWordWrap);
    paint(painter, {40, 130, 1520, 740}, -1);
    return image;
}

void BarChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paint(painter, rect(), hasFocus() ? m_cursor : -1);
}

void BarChart::mousePressEvent(QMouseEvent *event)
{
    const auto index = static_cast<int>(event->pos().x() * m_bars.size() / width());
    if (index >= 0 && index < m_bars.size())
        emit chosen(index);
}

void BarChart::keyPressEvent(QKeyEvent *event)
{
    const int count = static_cast<int>(m_bars.size());
    if (count == 0)
        return QWidget::keyPressEvent(event);
    switch (event->key()) {
    case Qt::Key_Left: m_cursor = (m_cursor + count - 1) % count; break;
    case Qt::Key_Right: m_cursor = (m_cursor + 1) % count; break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: emit chosen(m_cursor); break;
    default: QWidget::keyPressEvent(event);
    }
    update();
}

QRectF BarChart::columnRect(const QRectF &area, int index) const
{
    const qreal pitch = area.width() / static_cast<qreal>(m_bars.size());
    return {area.left() + index * pitch, area.top(), pitch, area.height() - 3 * textSizeIn(area)};
}

void BarChart::paint(QPainter &painter, const QRectF &area, int marked) const
{
    if (m_bars.isEmpty())
        return;
    const qreal size = textSizeIn(area);
    const QFont font = textFont(size);
    const QRectF first = columnRect(area, 0);
    const double tallest = std::max(1.0, std::ranges::max(m_bars, {}, &Bar::value).value);

    // Where bars are narrow, names are thinned out and only the tallest bar keeps its value.
    const QFontMetricsF metrics(font);
    const auto nameEvery = static_cast<int>(
        std::ceil((metrics.horizontalAdvance(m_bars.last().name) + size / 2) / first.width()));
    const bool valuesFit = std::ranges::all_of(m_bars, [&](const Bar &bar) {
        return metrics.horizontalAdvance(bar.valueText) * 0.75 <= first.width();
    });

    for (int index = 0; index < m_bars.size(); ++index) {
        const Bar &bar = m_bars[index];
        const QRectF column = columnRect(area, index);
        if (index == marked)
            drawCard(painter, column, theme().highlight);

        const qreal height =
            bar.isSecret ? 0 : bar.value / tallest * (column.height() - 1.6 * size);
        const qreal top =
            column.bottom() - (bar.value > 0 && !bar.isSecret ? std::max(2.0, height) : 0);
        const qreal inset = column.width() * 0.12;
        drawCard(painter,
                 {QPointF(column.left() + inset, top), column.bottomRight() - QPointF(inset, 0)},
                 theme().seriesColour(6), QPen(theme().accent, column.width() > 8 ? 1.5 : 0.5), 2);

        QRectF label(column.left(), top - 1.5 * size, column.width(), 1.4 * size);
        if (!valuesFit) {
            label = rectAround(label.center(),
                               {metrics.horizontalAdvance(bar.valueText) + 4, label.height()});
            label.moveLeft(
                std::max(area.left(), std::min(label.left(), area.right() - label.width())));
        }
        if (valuesFit || bar.value == tallest)
            drawLabel(painter, label, bar.isSecret ? "?" : bar.valueText, font);
        if (index % nameEvery == 0) {
            drawLabel(painter,
                      rectAround({column.center().x(), column.bottom() + 0.8 * size},
                                 {4 * size, 1.4 * size}),
                      bar.name, font);
        }
    }
    painter.fillRect(QRectF(area.left(), first.bottom(), area.width(), 1.5), theme().outline);
    drawLabel(painter, {area.left(), area.bottom() - 1.4 * size, area.width(), 1.4 * size},
              m_axisTitle, font, theme().mutedText);
}

} // namespace gui

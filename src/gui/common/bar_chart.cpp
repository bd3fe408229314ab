#include "gui/common/bar_chart.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"

#include <QKeyEvent>

#include <cmath>

namespace gui {
namespace {

qreal textSizeIn(const QRectF &area)
{
    const int least = std::max(theme().bodySize, theme().leastStageSize);
    return std::max<qreal>(least, std::min(area.height() / 16, area.width() / 22));
}

} // namespace

BarChart::BarChart(QWidget *parent) : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void BarChart::setBars(QList<Bar> bars, const QString &axisTitle)
{
    m_grownFrom.clear();
    if (m_ceiling && bars.size() == m_bars.size() && isVisible()) {
        std::ranges::transform(m_bars, std::back_inserter(m_grownFrom), &Bar::value);
        m_growth.start(std::chrono::milliseconds(900));
    }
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

QRectF BarChart::barRect(const QRectF &area, int index, double value) const
{
    const QRectF column = columnRect(area, index);
    const qreal unit = m_ceiling ? column.height() / *m_ceiling
                                 : (column.height() - 1.6 * textSizeIn(area)) / tallest();
    const qreal margin = column.width() * 0.1;
    return {QPointF(column.left() + margin,
                    column.bottom() - (value > 0 ? std::max(2.0, value * unit) : 0)),
            column.bottomRight() - QPointF(margin, 0)};
}

double BarChart::tallest() const
{
    return std::max(1.0, std::ranges::max_element(m_bars, {}, &Bar::value)->value);
}

void BarChart::paint(QPainter &painter, const QRectF &area, int marked) const
{
    if (m_bars.isEmpty())
        return;
    const qreal size = textSizeIn(area);
    const QFont font = textFont(size);
    const QRectF first = columnRect(area, 0);

    // Where bars are narrow, names are thinned out and only the tallest bar keeps its value.
    const QFontMetricsF metrics(font);
    const auto nameEvery = static_cast<int>(
        std::ceil((metrics.horizontalAdvance(m_bars.last().name) + size / 2) / first.width()));
    const bool valuesFit = std::ranges::all_of(m_bars, [&](const Bar &bar) {
        return metrics.horizontalAdvance(bar.valueText) * 0.8 <= first.width();
    });

    for (int index = 0; index < m_bars.size(); ++index) {
        const QRectF column = columnRect(area, index);
        if (index == marked)
            drawRounded(painter, column, theme().highlight);
        paintBar(painter, area, index, valuesFit);
        if (index % nameEvery == 0) {
            drawLabel(painter,
                      rectAround({column.center().x(), column.bottom() + 0.8 * size},
                                 {4 * size, 1.4 * size}),
                      m_bars[index].name, font, theme().mutedText);
        }
    }
    painter.fillRect(QRectF(area.left(), first.bottom(), area.width(), 2), theme().outline);
    drawLabel(painter, {area.left(), area.bottom() - 1.4 * size, area.width(), 1.4 * size},
              m_axisTitle, font, theme().mutedText);
}

void BarChart::paintBar(QPainter &painter, const QRectF &area, int index, bool valuesFit) const
{
    const Bar &bar = m_bars[index];
    const qreal size = textSizeIn(area);
    const QRectF column = columnRect(area, index);
    const QRectF shape =
        barRect(area, index,
                std::lerp(m_grownFrom.value(index, bar.value), bar.value, m_growth.progress()));
    const QColor colour = theme().seriesColour(m_ceiling ? index : 6);
    const qreal radius = std::min(shape.width() / 5, shape.height() / 2);
    drawRounded(painter, shape & area.adjusted(0, -2 * radius, 0, 0), colour,
                QPen(colour.darker(165), 1), radius);
    if (!valuesFit && bar.value != tallest())
        return;

    const QFont font = textFont(size, QFont::DemiBold);
    QRectF label(column.left(), shape.top() - 1.5 * size, column.width(), 1.4 * size);
    if (!valuesFit) {
        label =
            rectAround(label.center(),
                       {QFontMetricsF(font).horizontalAdvance(bar.valueText) + 4, label.height()});
        label.moveLeft(std::max(area.left(), std::min(label.left(), area.right() - label.width())));
    }
    // A bar that has left the chart carries its value inside, under an arrow.
    const bool hasLeft = label.top() < area.top();
    if (hasLeft) {
        const QRectF arrow(shape.left(), std::max(area.top(), shape.top()), shape.width(),
                           shape.width());
        icon(Glyph::Up, &Theme::onSeries).paint(&painter, arrow.toRect());
        label = {arrow.bottomLeft(), QSizeF(arrow.width(), label.height())};
    }
    drawLabel(painter, label, bar.isSecret ? "?" : bar.valueText, font,
              hasLeft ? theme().onSeries : theme().text);
}

} // namespace gui

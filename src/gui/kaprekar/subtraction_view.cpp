#include "gui/kaprekar/subtraction_view.h"

#include "gui/common/painting.h"
#include "gui/kaprekar/kaprekar_words.h"

#include <numeric>

namespace gui {

SubtractionView::SubtractionView(QWidget *parent) : QWidget(parent)
{
    setCursor(Qt::PointingHandCursor);
}

void SubtractionView::setStep(const kaprekar::Number &number, Row last,
                              std::chrono::milliseconds duration)
{
    m_number = number;
    m_step = kaprekar::stepFrom(number);
    m_last = last;
    const std::array numbers{m_number, m_step.high, m_step.low, m_step.difference};
    QStringList rows;
    for (int row = 0; row <= static_cast<int>(last); ++row)
        rows << CardTable::labelOf(static_cast<Row>(row)) + ' ' + textOf(numbers[row]);
    setAccessibleDescription(rows.join('\n'));
    m_arrival.start(duration);
    update();
}

void SubtractionView::paintEvent(QPaintEvent *)
{
    if (m_number.digits.empty())
        return;
    const CardTable layout(size(), m_number.width());
    QPainter painter(this);
    layout.drawFrame(painter);
    const bool awaitsResult =
        m_last == Row::Low || (m_last == Row::Difference && m_arrival.isRunning());
    for (int column = 0; awaitsResult && column < m_number.width(); ++column)
        drawLabel(painter, layout.card(Row::Difference, column), "?",
                  textFont(layout.pitch() * 0.6, QFont::Bold), theme().accent);
    for (int column = 0; column < m_number.width(); ++column)
        drawDigitCard(painter, layout.card(Row::Number, column), m_number.digits[column]);
    if (m_last >= Row::High)
        paintSorted(painter, layout, Row::High);
    if (m_last >= Row::Low)
        paintSorted(painter, layout, Row::Low);
    if (m_last == Row::Difference)
        paintDifference(painter, layout);
}

void SubtractionView::mouseReleaseEvent(QMouseEvent *)
{
    emit tapped();
}

void SubtractionView::paintSorted(QPainter &painter, const CardTable &grid, Row row) const
{
    // Each card slides down from where the row above has it.
    const auto &above = row == Row::High ? m_number.digits : m_step.high.digits;
    std::vector<int> sources(above.size());
    std::iota(sources.begin(), sources.end(), 0);
    std::ranges::stable_sort(sources, [&](int a, int b) {
        return row == Row::High ? above[a] > above[b] : above[a] < above[b];
    });

    const qreal along = QEasingCurve(QEasingCurve::InOutCubic)
                            .valueForProgress(row == m_last ? m_arrival.progress() : 1);
    for (int column = 0; column < m_number.width(); ++column) {
        const QRectF from = grid.card(row == Row::High ? Row::Number : Row::High, sources[column]);
        const QPointF way = grid.card(row, column).topLeft() - from.topLeft();
        drawDigitCard(painter, from.translated(way * along), above[sources[column]]);
    }
}

void SubtractionView::paintDifference(QPainter &painter, const CardTable &grid) const
{
    // Columns go from right to left, as on paper, so each has lent before its own turn.
    const int columns = m_number.width();
    const int firstDone =
        columns - std::min(columns, 1 + static_cast<int>(m_arrival.progress() * columns));
    for (int column = firstDone; column < columns; ++column) {
        const QRectF result = grid.card(Row::Difference, column);
        drawDigitCard(painter, result, m_step.difference.digits[column]);
        if (m_step.borrows[column])
            grid.drawLoanTo(painter, column);
        if (grid.hasLabels())
            drawLabel(painter,
                      {result.bottomLeft() + QPointF(0, 0.1 * grid.pitch()),
                       QSizeF(result.width(), 0.38 * grid.pitch())},
                      workingOf(column), textFont(0.25 * grid.pitch(), QFont::DemiBold),
                      m_step.borrows[column] ? theme().danger : theme().mutedText);
    }
}

QString SubtractionView::workingOf(int column) const
{
    const int below = m_step.low.digits[column];
    const auto text = [this](int value) { return QString::number(value, m_number.base).toUpper(); };
    return text(m_step.difference.digits[column] + below) + u'−' + text(below);
}

} // namespace gui

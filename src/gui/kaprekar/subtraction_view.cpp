#include "gui/kaprekar/subtraction_view.h"

#include "gui/common/painting.h"
#include "gui/kaprekar/kaprekar_words.h"

#include <numeric>

namespace gui {
namespace {

/// The unit is the distance between two cards. The borrows go above the second row.
constexpr std::array rowTops{0.0, 1.85, 3.1, 4.6};
constexpr qreal cardHeight = 1.12;
constexpr qreal bandHeight = 6.0;
constexpr qreal signWidth = 0.7;
constexpr qreal labelWidth = 1.9;

void paintCard(QPainter &painter, const QRectF &card, int digit)
{
    const QColor fill = theme().seriesColour(digit);
    drawCard(painter, card, fill, QPen(fill.darker(200), std::max(1.0, card.width() / 40)),
             card.width() / 7);
    drawLabel(painter, card, QChar(kaprekar::symbolOf(digit)),
              textFont(card.height() * 0.66, QFont::Bold), theme().onSeries);
}

} // namespace

SubtractionView::SubtractionView(QWidget *parent) : QWidget(parent), m_animation(this, "progress")
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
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
        rows << labelOf(static_cast<Row>(row)) + ' ' + textOf(numbers[row]);
    setAccessibleDescription(rows.join('\n'));
    m_animation.stop();
    m_animation.setDuration(theme().reducesMotion ? 0 : static_cast<int>(duration.count()));
    m_animation.start();
    update();
}

void SubtractionView::setProgress(qreal progress)
{
    m_progress = progress;
    update();
}

QString SubtractionView::labelOf(Row row)
{
    const std::array labels{tr("number"), tr("largest"), tr("smallest"), tr("difference")};
    return labels[static_cast<int>(row)];
}

QRectF SubtractionView::Grid::card(Row row, int column) const
{
    const int band = column / perBand;
    const QPointF corner(column % perBand + 0.06,
                         band * bandHeight + rowTops[static_cast<int>(row)]);
    return {origin + corner * pitch, QSizeF(0.88, cardHeight) * pitch};
}

SubtractionView::Grid SubtractionView::grid() const
{
    Grid best;
    for (int bands = 1; bands <= 3; ++bands) {
        const int perBand = (m_number.width() + bands - 1) / bands;
        const bool hasLabels = m_number.width() <= 12;
        const qreal margin = signWidth + (hasLabels ? labelWidth : 0);
        const qreal pitch = std::min(width() / (perBand + margin), height() / (bands * bandHeight));
        // Wrapping breaks the columns up, so it is chosen only if the cards get clearly larger.
        if (pitch > best.pitch * 1.15) {
            best = {{(width() - (perBand - margin) * pitch) / 2,
                     (height() - (bands * bandHeight - 0.25) * pitch) / 2},
                    pitch,
                    perBand,
                    hasLabels};
        }
    }
    return best;
}

void SubtractionView::paintEvent(QPaintEvent *)
{
    if (m_number.digits.empty())
        return;
    const Grid layout = grid();
    QPainter painter(this);
    paintFrame(painter, layout);
    for (int column = 0; column < m_number.width(); ++column)
        paintCard(painter, layout.card(Row::Number, column), m_number.digits[column]);
    if (m_last >= Row::High)
        paintSorted(painter, layout, Row::High);
    if (m_last >= Row::Low)
        paintSorted(painter, layout, Row::Low);
    if (m_last == Row::Difference)
        paintDifference(painter, layout);
}

void SubtractionView::paintFrame(QPainter &painter, const Grid &grid) const
{
    for (int column = 0; column < m_number.width(); ++column) {
        for (const Row row : {Row::High, Row::Low, Row::Difference}) {
            drawCard(painter, grid.card(row, column).adjusted(1, 1, -1, -1), theme().window,
                     theme().line, grid.pitch / 8);
        }
        const QRectF result = grid.card(Row::Difference, column);
        if (m_last == Row::Low || (m_last == Row::Difference && m_progress < 1))
            drawLabel(painter, result, "?", textFont(grid.pitch * 0.6), theme().mutedText);
        painter.fillRect(QRectF(result.left() - 0.12 * grid.pitch, result.top() - 0.21 * grid.pitch,
                                1.12 * grid.pitch, std::max(2.0, grid.pitch / 22)),
                         theme().text);
    }
    drawLabel(painter, grid.card(Row::Low, 0).translated(-0.8 * grid.pitch, 0), "−",
              textFont(grid.pitch * 0.6, QFont::Bold));

    for (std::size_t row = 0; grid.hasLabels && row < rowTops.size(); ++row) {
        QRectF box = grid.card(static_cast<Row>(row), 0)
                         .translated(-(signWidth + labelWidth) * grid.pitch, 0);
        box.setWidth(labelWidth * grid.pitch);
        drawLabel(painter, box, labelOf(static_cast<Row>(row)), textFont(grid.pitch * 0.32),
                  theme().mutedText, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void SubtractionView::paintSorted(QPainter &painter, const Grid &grid, Row row) const
{
    // Each card slides down from where the row above has it.
    const auto &above = row == Row::High ? m_number.digits : m_step.high.digits;
    std::vector<int> sources(above.size());
    std::iota(sources.begin(), sources.end(), 0);
    std::ranges::stable_sort(sources, [&](int a, int b) {
        return row == Row::High ? above[a] > above[b] : above[a] < above[b];
    });

    const qreal along =
        QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(row == m_last ? m_progress : 1);
    for (int column = 0; column < m_number.width(); ++column) {
        const QRectF from = grid.card(row == Row::High ? Row::Number : Row::High, sources[column]);
        const QPointF way = grid.card(row, column).topLeft() - from.topLeft();
        paintCard(painter, from.translated(way * along), above[sources[column]]);
    }
}

void SubtractionView::paintDifference(QPainter &painter, const Grid &grid) const
{
    // Columns go from right to left, as on paper, so each has lent before its own turn.
    const int columns = m_number.width();
    const int firstDone = columns - std::min(columns, 1 + static_cast<int>(m_progress * columns));
    for (int column = std::max(0, firstDone - 1); column < columns; ++column) {
        const bool done = column >= firstDone;
        paintBorrow(painter, grid, column, done && m_step.borrows[column]);
        if (done)
            paintCard(painter, grid.card(Row::Difference, column),
                      m_step.difference.digits[column]);
    }
}

/// Strikes the digit out, and writes above it what it has become.
void SubtractionView::paintBorrow(QPainter &painter, const Grid &grid, int column,
                                  bool hasBorrowed) const
{
    const bool hasLent = column + 1 < m_number.width() && m_step.borrows[column + 1];
    const int value =
        m_step.high.digits[column] - (hasLent ? 1 : 0) + (hasBorrowed ? m_number.base : 0);
    if ((!hasLent && !hasBorrowed) || value < 0)
        return;
    const QRectF card = grid.card(Row::High, column);
    const qreal inset = card.width() * 0.16;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(lightTheme().danger, std::max(1.0, grid.pitch / 36), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(card.bottomLeft() + QPointF(inset, -inset),
                     card.topRight() + QPointF(-inset, inset));
    drawLabel(painter,
              {card.left(), card.top() - 0.55 * grid.pitch, card.width(), 0.52 * grid.pitch},
              QString::number(value, m_number.base).toUpper(),
              textFont(grid.pitch * 0.44, QFont::Bold), theme().danger);
}

} // namespace gui

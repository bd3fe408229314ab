#include "gui/kaprekar/subtraction_view.h"

#include "gui/common/painting.h"
#include "gui/kaprekar/kaprekar_words.h"

#include <numeric>

namespace gui {
namespace {

/// The unit is the distance between two cards. The borrowing dots go above the second row, and each
/// column's working under the last.
constexpr std::array rowTops{0.12, 1.85, 3.08, 4.55};
constexpr qreal cardHeight = 1.14;
constexpr qreal bandHeight = 6.15;
constexpr qreal signWidth = 0.7;
constexpr qreal labelWidth = 1.6;

void paintCard(QPainter &painter, const QRectF &place, int digit)
{
    const QRectF card = onPixels(place);
    const qreal depth = card.width() / 16;
    const qreal radius = card.width() / 6;
    const QColor colour = theme().seriesColour(digit);
    const auto paint = [&](QPainter &picture) {
        drawRounded(picture, card.adjusted(0, depth, 0, depth), theme().shadow, Qt::NoPen, radius);
        drawRounded(picture, card, colour.darker(150), Qt::NoPen, radius);
        const QRectF face = card.adjusted(0, 0, 0, -depth);
        drawRounded(picture, face, colour, QPen(colour.darker(150), 1), radius);
        QLinearGradient light(face.topLeft(), face.bottomLeft());
        light.setStops({{0, translucent(Qt::white, 0.8)}, {1, translucent(Qt::white, 0.25)}});
        drawRounded(picture, inset(face, 1.2 * depth), light, Qt::NoPen, radius - depth);
        drawLabel(picture, face, QChar(kaprekar::symbolOf(digit)),
                  textFont(card.height() * 0.66, QFont::Bold), theme().onSeries);
    };
    drawCached(painter, inset(card, -2 * depth), QString("card %1").arg(digit), paint);
}

} // namespace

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
        rows << labelOf(static_cast<Row>(row)) + ' ' + textOf(numbers[row]);
    setAccessibleDescription(rows.join('\n'));
    m_arrival.start(duration);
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
        const qreal pitch =
            std::min(width() / (perBand + margin + 0.2), height() / (bands * bandHeight));
        // Wrapping breaks the columns up, so it is chosen only if the cards get clearly larger.
        if (pitch > best.pitch * 1.15) {
            best = {{(width() - (perBand - margin) * pitch) / 2,
                     (height() - (bands * bandHeight) * pitch) / 2},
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

void SubtractionView::mouseReleaseEvent(QMouseEvent *)
{
    emit tapped();
}

void SubtractionView::paintFrame(QPainter &painter, const Grid &grid) const
{
    // The number lies on a tray, since it is no part of the sum below it.
    for (int first = 0; first < m_number.width(); first += grid.perBand) {
        const int last = std::min(first + grid.perBand, m_number.width()) - 1;
        drawRounded(
            painter,
            inset(grid.card(Row::Number, first) | grid.card(Row::Number, last), -0.1 * grid.pitch),
            theme().control, theme().rim, grid.pitch / 5);
    }
    for (int column = 0; column < m_number.width(); ++column) {
        for (const Row row : {Row::High, Row::Low, Row::Difference}) {
            const QRectF slot = onPixels(grid.card(row, column));
            drawCached(painter, slot, "card slot", [&](QPainter &picture) {
                drawRounded(picture, inset(slot, 1), theme().window,
                            QPen(theme().line, 1.5, Qt::DashLine), grid.pitch / 7);
            });
        }
        const QRectF result = grid.card(Row::Difference, column);
        if (m_last == Row::Low || (m_last == Row::Difference && m_arrival.progress() < 1))
            drawLabel(painter, result, "?", textFont(grid.pitch * 0.6, QFont::Bold),
                      theme().accent);
        painter.fillRect(QRectF(result.left() - 0.12 * grid.pitch, result.top() - 0.17 * grid.pitch,
                                1.12 * grid.pitch, std::max(2.0, grid.pitch / 22)),
                         theme().text);
    }
    drawLabel(painter, grid.card(Row::Low, 0).translated(-0.8 * grid.pitch, 0), "−",
              textFont(grid.pitch * 0.6, QFont::Bold));

    for (std::size_t row = 0; grid.hasLabels && row < rowTops.size(); ++row) {
        QRectF box = grid.card(static_cast<Row>(row), 0)
                         .translated(-(signWidth + labelWidth) * grid.pitch, 0);
        box.setWidth(labelWidth * grid.pitch);
        drawLabel(painter, box, labelOf(static_cast<Row>(row)), textFont(grid.pitch * 0.3),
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

    const qreal along = QEasingCurve(QEasingCurve::InOutCubic)
                            .valueForProgress(row == m_last ? m_arrival.progress() : 1);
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
    const int firstDone =
        columns - std::min(columns, 1 + static_cast<int>(m_arrival.progress() * columns));
    for (int column = firstDone; column < columns; ++column) {
        const QRectF result = grid.card(Row::Difference, column);
        paintCard(painter, result, m_step.difference.digits[column]);
        if (m_step.borrows[column]) {
            const QRectF lender = grid.card(Row::High, column - 1);
            drawPill(painter,
                     squareAround({lender.center().x(), lender.top() - 0.22 * grid.pitch},
                                  std::max(2.5, 0.1 * grid.pitch)),
                     theme().danger);
        }
        if (grid.hasLabels)
            drawLabel(painter,
                      {result.bottomLeft() + QPointF(0, 0.1 * grid.pitch),
                       QSizeF(result.width(), 0.38 * grid.pitch)},
                      workingOf(column), textFont(0.25 * grid.pitch, QFont::DemiBold),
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

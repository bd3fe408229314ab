#include "gui/kaprekar/card_table.h"

#include "gui/common/painting.h"

namespace gui {
namespace {

/// The unit is the distance between two cards. The borrowing dots go above the second row, and each
/// column's working under the last.
constexpr std::array rowTops{0.12, 1.85, 3.08, 4.55};
constexpr qreal cardHeight = 1.14;
constexpr qreal bandHeight = 6.15;
constexpr qreal signWidth = 0.7;
constexpr qreal labelWidth = 1.6;

} // namespace

void drawDigitCard(QPainter &painter, const QRectF &place, int digit)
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

CardTable::CardTable(QSizeF area, int columns) : m_columns(columns)
{
    const qreal margin = signWidth + (hasLabels() ? labelWidth : 0);
    for (int bands = 1; bands <= 3; ++bands) {
        const int perBand = (columns + bands - 1) / bands;
        const qreal pitch =
            std::min(area.width() / (perBand + margin + 0.2), area.height() / (bands * bandHeight));
        // Wrapping breaks the columns up, so it is chosen only if the cards get clearly larger.
        if (pitch > m_pitch * 1.15) {
            m_origin = QPointF(area.width() - (perBand - margin) * pitch,
                               area.height() - bands * bandHeight * pitch)
                       / 2;
            m_pitch = pitch;
            m_perBand = perBand;
        }
    }
}

QString CardTable::labelOf(Row row)
{
    const std::array labels{tr("number"), tr("largest"), tr("smallest"), tr("difference")};
    return labels[static_cast<int>(row)];
}

QRectF CardTable::card(Row row, int column) const
{
    const int band = column / m_perBand;
    const QPointF corner(column % m_perBand + 0.06,
                         band * bandHeight + rowTops[static_cast<int>(row)]);
    return {m_origin + corner * m_pitch, QSizeF(0.88, cardHeight) * m_pitch};
}

void CardTable::drawFrame(QPainter &painter) const
{
    // The number lies on a tray, since it is no part of the sum below it.
    for (int first = 0; first < m_columns; first += m_perBand) {
        const int last = std::min(first + m_perBand, m_columns) - 1;
        drawRounded(painter,
                    inset(card(Row::Number, first) | card(Row::Number, last), -0.1 * m_pitch),
                    theme().control, theme().rim, m_pitch / 5);
    }
    for (int column = 0; column < m_columns; ++column) {
        for (const Row row : {Row::High, Row::Low, Row::Difference}) {
            const QRectF slot = onPixels(card(row, column));
            drawCached(painter, slot, "card slot", [&](QPainter &picture) {
                drawRounded(picture, inset(slot, 1), theme().window,
                            QPen(theme().line, 1.5, Qt::DashLine), m_pitch / 7);
            });
        }
        const QRectF result = card(Row::Difference, column);
        painter.fillRect(QRectF(result.left() - 0.12 * m_pitch, result.top() - 0.17 * m_pitch,
                                1.12 * m_pitch, std::max(2.0, m_pitch / 22)),
                         theme().text);
    }
    drawLabel(painter, card(Row::Low, 0).translated(-0.8 * m_pitch, 0), "−",
              textFont(m_pitch * 0.6, QFont::Bold));

    for (std::size_t row = 0; hasLabels() && row < rowTops.size(); ++row) {
        QRectF box =
            card(static_cast<Row>(row), 0).translated(-(signWidth + labelWidth) * m_pitch, 0);
        box.setWidth(labelWidth * m_pitch);
        drawLabel(painter, box, labelOf(static_cast<Row>(row)), textFont(m_pitch * 0.3),
                  theme().mutedText, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void CardTable::drawLoanTo(QPainter &painter, int column) const
{
    const QRectF lender = card(Row::High, column - 1);
    drawPill(painter,
             squareAround({lender.center().x(), lender.top() - 0.22 * m_pitch},
                          std::max(2.5, 0.1 * m_pitch)),
             theme().danger);
}

} // namespace gui

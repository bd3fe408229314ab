#include "gui/gobang/status_card.h"

#include "gui/common/painting.h"
#include "gui/gobang/board_painter.h"

namespace gui {
namespace {

/// This is a multiple of the text size.
constexpr qreal stoneRadius = 1.6;

} // namespace

StatusCard::StatusCard(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void StatusCard::setWords(const QString &headline, const QString &detail)
{
    m_headline = headline;
    m_detail = detail;
    updateGeometry();
    update();
}

void StatusCard::setTurn(std::optional<gobang::Colour> stone, Emphasis emphasis)
{
    m_stone = stone;
    m_emphasis = emphasis;
    updateGeometry();
    update();
}

void StatusCard::setTextSize(int size)
{
    m_textSize = size;
    updateGeometry();
    update();
}

int StatusCard::heightForWidth(int width) const
{
    const int room = textArea(width).width();
    const int words = wrappedHeight(headlineFont(room), m_headline, room)
                      + wrappedHeight(textFont(m_textSize), m_detail, room);
    return std::max(words, m_textSize * 15 / 4) + m_textSize * 3 / 2;
}

void StatusCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Theme &light = lightTheme();
    QColor ink = theme().text;
    if (m_emphasis == Emphasis::Gold) {
        ink = light.text;
        drawCard(painter, rect(), light.highlight, QPen(light.gold, theme().scaled(3)));
    } else if (m_emphasis == Emphasis::Stone && m_stone) {
        const bool isBlack = m_stone == gobang::Colour::Black;
        ink = isBlack ? light.surface : light.text;
        drawCard(painter, rect(), isBlack ? light.text : light.surface,
                 QPen(light.gold, theme().scaled(3)));
    } else {
        drawCard(painter, rect());
    }
    if (m_stone)
        paintStoneOnCard(painter, {(1 + stoneRadius) * m_textSize, height() / 2.0},
                         stoneRadius * m_textSize, m_stone);

    QRect place = textArea(width());
    const QFont headline = headlineFont(place.width());
    const int upper = wrappedHeight(headline, m_headline, place.width());
    const int lower = wrappedHeight(textFont(m_textSize), m_detail, place.width());
    constexpr int flags = Qt::AlignLeft | Qt::TextWordWrap;
    place.setTop((height() - upper - lower) / 2);
    place.setHeight(upper + 1);
    drawLabel(painter, place, m_headline, headline, ink, flags);
    place.moveTop(place.bottom());
    place.setHeight(lower + 1);
    drawLabel(painter, place, m_detail, textFont(m_textSize), ink, flags);
}

QRect StatusCard::textArea(int width) const
{
    const int left = qRound(m_textSize * (m_stone ? 1.8 + 2 * stoneRadius : 1.1));
    return {left, 0, width - left - m_textSize, 0};
}

/// A headline shrinks to keep to one line, and wraps once it is hardly larger than the detail.
QFont StatusCard::headlineFont(int width) const
{
    const QFont large = textFont(1.75 * m_textSize, QFont::Bold);
    const qreal share =
        width / (QFontMetricsF(large).horizontalAdvance(m_headline) + m_textSize / 2.0);
    return textFont(std::clamp(1.75 * share, 1.2, 1.75) * m_textSize, QFont::Bold);
}

} // namespace gui

#include "gui/kaprekar/algebra_view.h"

#include "gui/common/painting.h"
#include "gui/kaprekar/kaprekar_words.h"

namespace gui {

void AlgebraView::setNumber(const kaprekar::Number &number, int last)
{
    m_step = kaprekar::stepFrom(number);
    m_last = last;
    const auto [name, formula, example] = allLines()[std::min(last, lastLine - 1)];
    setAccessibleDescription(QString("%1: %2; %3").arg(name, formula, example));
    update();
}

QString AlgebraView::caption() const
{
    const std::array captions{
        tr("Call the digits a, b and c, from small to large."),
        tr("The largest number has c hundreds, b tens and a ones."),
        tr("The smallest number has them the other way round."),
        tr("Subtract: the tens cancel, and the difference is 99 times (c − a)."),
        tr("c − a is 1 to 9 unless all digits are equal, so one step leaves only these numbers.")};
    return captions[m_last];
}

AlgebraView::Lines AlgebraView::allLines() const
{
    const int a = m_step.low.digits[0];
    const int b = m_step.low.digits[1];
    const int c = m_step.low.digits[2];
    const auto expanded = [](int hundreds, int tens, int ones, const kaprekar::Number &sum) {
        return QString("%1 + %2 + %3 = %4")
            .arg(100 * hundreds, 3)
            .arg(10 * tens, 2)
            .arg(ones)
            .arg(textOf(sum));
    };
    return {{
        {tr("digits"), "a ≤ b ≤ c", QString("%1 ≤ %2 ≤ %3").arg(a).arg(b).arg(c)},
        {tr("largest"), "100c + 10b + a", expanded(c, b, a, m_step.high)},
        {tr("smallest"), "100a + 10b + c", expanded(a, b, c, m_step.low)},
        {tr("difference"), "99 × (c − a)",
         QString("99 × (%1 − %2) = %3").arg(c).arg(a).arg(textOf(m_step.difference))},
    }};
}

void AlgebraView::paintEvent(QPaintEvent *)
{
    if (m_step.high.digits.empty())
        return;
    const Lines lines = allLines();
    QPainter painter(this);
    const qreal pitch = height() / 6.0;
    const qreal size = std::min(pitch * 0.45, width() / 28.0);
    for (int index = 0; index < lastLine && index <= m_last; ++index) {
        const QRectF row(0, index * pitch, width(), pitch * 0.86);
        const bool isResult = index == lastLine - 1;
        drawRounded(painter, row.adjusted(0.5, 0.5, -0.5, 0),
                    isResult ? theme().highlight : theme().window, theme().rim);
        const auto part = [&](qreal from, qreal to) {
            return row.adjusted(from * width(), 0, (to - 1) * width(), 0);
        };
        const QFont font = codeFont(size, isResult ? QFont::Bold : QFont::Normal);
        drawLabel(painter, part(0.02, 0.19), lines[index][0], textFont(size * 0.8),
                  theme().mutedText, Qt::AlignLeft | Qt::AlignVCenter);
        drawLabel(painter, part(0.2, 0.54), lines[index][1], font);
        drawLabel(painter, part(0.56, 0.99), lines[index][2], font, theme().accent);
    }
    if (m_last == lastLine)
        paintMultiples(painter, {0, 4.3 * pitch, static_cast<qreal>(width()), 1.4 * pitch},
                       m_step.high.digits.front() - m_step.high.digits.back());
}

void AlgebraView::paintMultiples(QPainter &painter, const QRectF &area, int own) const
{
    const qreal pitch = area.width() / 9;
    for (int factor = 1; factor <= 9; ++factor) {
        const QRectF card =
            QRectF(area.left() + (factor - 1) * pitch, area.top(), pitch, area.height())
                .adjusted(3, 2, -3, -2);
        drawRounded(painter, card, factor == own ? theme().highlight : theme().accentSoft,
                    factor == own ? QPen(theme().highlightEdge, 3.5) : QPen(theme().rim));
        drawLabel(painter, card.adjusted(3, card.height() * 0.12, -3, -card.height() * 0.58),
                  QString("99×%1").arg(factor), codeFont(pitch * 0.22), theme().mutedText);
        drawLabel(painter, card.adjusted(3, card.height() * 0.38, -3, -card.height() * 0.08),
                  textOf(kaprekar::Number::fromValue(99 * factor, m_step.high.width())),
                  codeFont(pitch * 0.36, QFont::Bold));
    }
}

} // namespace gui

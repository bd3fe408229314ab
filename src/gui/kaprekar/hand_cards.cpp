#include "gui/kaprekar/hand_cards.h"

#include "gui/common/painting.h"
#include "gui/common/text.h"
#include "gui/kaprekar/kaprekar_words.h"

#include <QMouseEvent>

using namespace kaprekar;

namespace gui {

HandCards::HandCards(QWidget *parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
}

void HandCards::attach(HandModel &model)
{
    m_model = &model;
    connect(&model, &HandModel::changed, this, [this] {
        m_inHand.reset();
        setAccessibleDescription(CardTable::labelOf(Row::Number) + ' ' + textOf(m_model->number()));
        update();
    });
}

QString HandCards::caption() const
{
    const auto place = m_model->place();
    const Number &number = m_model->number();
    const Number difference = stepFrom(number).difference;
    if (!place && difference == number)
        return tr("%1 again! It can never get out.").arg(textOf(number));
    if (!place && m_model->subtractsOnce())
        return tr("Right, it is %1.").arg(textOf(difference));
    if (!place)
        return (m_model->isOver() ? tr("Right, it is %1. From here it goes round for ever.")
                                  : tr("Right, it is %1. Tap to go on with it."))
            .arg(textOf(difference));
    if (const auto wrong = m_model->wrongDigit())
        return slip(*place, *wrong);
    if (place->row == Row::Difference)
        return tr("Subtract, column by column, starting with the ones.");
    return place->row == Row::High
               ? tr("Lay the cards out as the largest number. Tap or drag them.")
               : tr("Now lay them out as the smallest number.");
}

QList<HandCards::Offer> HandCards::offers() const
{
    const auto place = m_model->place();
    if (!place || place->row == Row::Difference)
        return place ? pad() : QList<Offer>();
    const Number &number = m_model->number();
    QList<Offer> cards;
    for (int column = 0; column < number.width(); ++column)
        cards.append({number.digits[column], table().card(Row::Number, column)});
    const Step right = stepFrom(number);
    for (int column = 0; column < place->column; ++column) {
        const Digit digit = (place->row == Row::High ? right.high : right.low).digits[column];
        // Of two equal cards, the one that was picked goes.
        const auto gone =
            std::ranges::max_element(std::as_const(cards), {}, [&](const Offer &card) {
                return std::pair(card.digit == digit, card.place == m_picked.value(column));
            });
        cards.removeAt(gone - cards.cbegin());
    }
    return cards;
}

void HandCards::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    table().drawFrame(painter);
    paintRows(painter);
    paintSide(painter);
    for (const Offer &offer : offers()) {
        if (!m_inHand || m_inHand->place != offer.place)
            drawDigitCard(painter, offer.place, offer.digit);
    }
    if (m_inHand)
        drawDigitCard(painter, m_inHand->place.translated(m_dragged), m_inHand->digit);
}

void HandCards::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->position();
    m_dragged = {};
    for (const Offer &offer : offers()) {
        if (offer.place.contains(m_pressedAt))
            m_inHand = offer;
    }
}

void HandCards::mouseMoveEvent(QMouseEvent *event)
{
    m_dragged = event->position() - m_pressedAt;
    update();
}

void HandCards::mouseReleaseEvent(QMouseEvent *)
{
    if (const auto card = std::exchange(m_inHand, std::nullopt)) {
        m_picked[m_model->place()->column] = card->place;
        m_model->put(card->digit);
    } else if (!m_model->place()) {
        m_model->step(Direction::Forward);
    }
    update();
}

void HandCards::keyPressEvent(QKeyEvent *event)
{
    bool isDigit = false;
    const int digit = asTyped(event->text()).toInt(&isDigit, m_model->number().base);
    const bool goesOn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
                        || event->key() == Qt::Key_Space;
    if (isDigit)
        m_model->put(static_cast<Digit>(digit));
    else if (event->key() == Qt::Key_Backspace)
        m_model->step(Direction::Back);
    else if (goesOn && !m_model->place())
        m_model->step(Direction::Forward);
    else
        QWidget::keyPressEvent(event);
}

CardTable HandCards::table() const
{
    return {{side().left(), static_cast<qreal>(height())}, m_model->number().width()};
}

QRectF HandCards::side() const
{
    return {width() * 0.6, 0, width() * 0.4, static_cast<qreal>(height())};
}

QList<HandCards::Offer> HandCards::pad() const
{
    const int base = m_model->number().base;
    const int columns = base > 10 ? 4 : 3;
    const int rows = (base + columns - 1) / columns;
    const qreal pitch =
        std::min(side().width() / (columns + 1.4), side().height() / (1.25 * rows + 1.4));
    const QPointF corner = side().center() - QPointF(columns, 1.25 * rows) * pitch / 2;
    QList<Offer> keys;
    for (int index = 0; index < base; ++index) {
        // As on a telephone, the zero comes last, and in the middle if it is alone.
        const int column = index == base - 1 && index % columns == 0 ? 1 : index % columns;
        const int row = index / columns;
        keys.append(
            {static_cast<Digit>((index + 1) % base),
             {corner + QPointF(column + 0.06, 1.25 * row) * pitch, QSizeF(0.88, 1.12) * pitch}});
    }
    return keys;
}

QString HandCards::slip(HandModel::Place place, Digit digit) const
{
    const auto spelt = [](int value) { return QString(QChar(symbolOf(value))); };
    if (place.row != Row::Difference) {
        const QList<Offer> left = offers();
        if (std::ranges::find(left, digit, &Offer::digit) == left.end())
            return tr("There is no card %1 left.").arg(spelt(digit));
        return (place.row == Row::High ? tr("Not %1 here. A larger card is left.")
                                       : tr("Not %1 here. A smaller card is left."))
            .arg(spelt(digit));
    }
    const Step step = stepFrom(m_model->number());
    const QString top = spelt(step.high.digits[place.column]);
    const QString bottom = spelt(step.low.digits[place.column]);
    switch (*slipIn(step, place.column, digit)) {
    case Slip::SmallerFromLarger:
        return tr("This column is %1 − %2, not %2 − %1. Borrow one from the left.")
            .arg(top, bottom);
    case Slip::ForgotLoan: return tr("Mind the dot: this %1 has lent one to its right.").arg(top);
    case Slip::Other: break;
    }
    return tr("Not %1. Work the marked column out again.").arg(spelt(digit));
}

void HandCards::paintRows(QPainter &painter) const
{
    const CardTable grid = table();
    const Number &number = m_model->number();
    const Step step = stepFrom(number);
    const auto place = m_model->place();
    const auto wrong = m_model->wrongDigit();
    if (place) {
        const QRectF slot = grid.card(place->row, place->column);
        const QRectF marked =
            place->row == Row::Difference ? slot | grid.card(Row::High, place->column) : slot;
        drawRounded(painter, inset(marked, -0.05 * grid.pitch()),
                    wrong ? theme().dangerSoft : theme().highlight,
                    QPen(wrong ? theme().danger : theme().highlightEdge, grid.pitch() / 22),
                    grid.pitch() / 6);
        QFont font = textFont(grid.pitch() * 0.65, QFont::Bold);
        font.setStrikeOut(wrong.has_value());
        drawLabel(painter, slot, wrong ? QChar(symbolOf(*wrong)) : u'?', font,
                  wrong ? theme().danger : theme().accent);
    }
    for (int column = 0; column < number.width(); ++column) {
        if (!place || place->row == Row::Difference)
            drawDigitCard(painter, grid.card(Row::Number, column), number.digits[column]);
        for (const auto &[row, value] : {std::pair(Row::High, step.high),
                                         {Row::Low, step.low},
                                         {Row::Difference, step.difference}}) {
            if (m_model->isFilled({row, column}))
                drawDigitCard(painter, grid.card(row, column), value.digits[column]);
        }
        if (step.borrows[column] && m_model->isFilled({Row::Difference, column}))
            grid.drawLoanTo(painter, column);
    }
}

/// Where the pad is not needed, its room tells how far the number has come.
void HandCards::paintSide(QPainter &painter) const
{
    const auto place = m_model->place();
    if (place && place->row == Row::Difference) {
        QRectF tray;
        for (const Offer &key : pad())
            tray |= key.place;
        return drawRounded(painter, inset(tray, -tray.width() / 12), theme().control, theme().rim,
                           tray.width() / 10);
    }
    QStringList way;
    std::ranges::transform(m_model->way(), std::back_inserter(way), textOf<Number>);
    constexpr qsizetype lines = 5;
    way = way.last(std::min(way.size(), lines));
    const qreal pitch = side().height() / lines;
    QRectF line(side().left(), side().center().y() - pitch * static_cast<qreal>(way.size()) / 2,
                side().width(), pitch);
    for (qsizetype index = 0; index < way.size(); ++index, line.translate(0, pitch)) {
        const bool isNewest = index + 1 == way.size();
        drawLabel(painter, line.adjusted(0, 0.2 * pitch, 0, -0.2 * pitch), way[index],
                  textFont(pitch * 0.55, QFont::Bold),
                  isNewest ? theme().accent : theme().mutedText);
        if (!isNewest)
            drawArrow(painter, {line.center().x(), line.bottom() - 0.17 * pitch},
                      {line.center().x(), line.bottom() + 0.17 * pitch}, theme().outline,
                      pitch / 30);
    }
}

} // namespace gui

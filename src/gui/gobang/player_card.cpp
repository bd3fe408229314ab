#include "gui/gobang/player_card.h"

#include "gui/common/painting.h"
#include "gui/gobang/board_painter.h"
#include "gui/gobang/gobang_words.h"

using namespace std::chrono_literals;

namespace gui {

PlayerCard::PlayerCard(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&m_tick, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void PlayerCard::setSeat(const gobang::MatchState &state, gobang::Seat seat, const QString &name)
{
    const bool hasColour = state.phase() != gobang::Phase::Waiting && !state.openingStep();
    m_seat = seat;
    m_name = name;
    m_colour = hasColour ? std::optional(state.colourOf(seat)) : std::nullopt;
    m_isToAct = state.seatToAct() == seat;
    m_wins = state.winsOf(seat);
    m_clocks = state.clocks;
    if (m_clocks && m_clocks->running == seat)
        m_tick.start(200ms);
    else
        m_tick.stop();
    setAccessibleName(name);
    setAccessibleDescription(m_colour ? GobangWords::colour(*m_colour) + " · " + wins() : wins());
    update();
}

void PlayerCard::standUpright()
{
    m_isUpright = true;
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QSize PlayerCard::sizeHint() const
{
    return QSize(200, 64) * theme().scale;
}

void PlayerCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_isUpright)
        paintUpright(painter);
    else
        paintLying(painter);
}

void PlayerCard::paintLying(QPainter &painter) const
{
    const qreal unit = theme().scale;
    paintFrame(painter, rect(), {30 * unit, height() / 2.0}, 17 * unit);
    const QRectF text = QRectF(rect()) - QMarginsF(56, 8, 12, 7) * unit;
    paintName(painter, text, theme().bodySize, Qt::AlignLeft | Qt::AlignTop);
    drawLabel(painter, text.adjusted(0, 0, 0, -2), wins(), textFont(theme().smallSize),
              theme().mutedText, Qt::AlignLeft | Qt::AlignBottom);
    paintClock(painter, text, 20 * unit, Qt::AlignRight | Qt::AlignBottom);
}

void PlayerCard::paintUpright(QPainter &painter) const
{
    const qreal size = std::min(width() / 8.0, height() / 22.0);
    const QRectF card = rectAround(QRectF(rect()).center(), {std::min<qreal>(width(), 9 * size),
                                                             (m_clocks ? 12 : 9.5) * size});
    const auto row = [&](qreal top, qreal height) {
        return QRectF(card.left() + size / 2, card.top() + top * size, card.width() - size,
                      height * size);
    };
    paintFrame(painter, card, row(0.8, 3).center(), 1.5 * size);
    paintName(painter, row(4.2, 3), size, Qt::AlignCenter | Qt::TextWordWrap);
    drawLabel(painter, row(7.3, 1.5), wins(), textFont(size), theme().mutedText);
    paintClock(painter, row(9, 2.5), 1.8 * size, Qt::AlignCenter);
}

void PlayerCard::paintFrame(QPainter &painter, const QRectF &card, QPointF stone,
                            qreal radius) const
{
    drawCard(painter, card.adjusted(1.5, 1.5, -1.5, -1.5),
             m_isToAct ? theme().highlight : theme().surface,
             m_isToAct ? QPen(theme().highlightEdge, 3) : QPen(theme().line, 1));
    if (m_colour)
        paintStone(painter, stone, radius, *m_colour);
    // Without its ring, a black stone would be lost in a dark scheme.
    drawCard(painter, squareAround(stone, radius), Qt::NoBrush,
             QPen(theme().outline, 1.2, m_colour ? Qt::SolidLine : Qt::DashLine), radius);
}

void PlayerCard::paintName(QPainter &painter, const QRectF &place, qreal size, int flags) const
{
    const QFont font = textFont(size, QFont::Bold);
    const qreal room = place.width() * (flags & Qt::TextWordWrap ? 2 : 1.15);
    drawLabel(painter, place, QFontMetricsF(font).elidedText(m_name, Qt::ElideRight, room), font,
              theme().text, flags);
}

void PlayerCard::paintClock(QPainter &painter, const QRectF &place, qreal size, int flags) const
{
    if (!m_clocks)
        return;
    const auto left =
        std::chrono::ceil<std::chrono::seconds>(m_clocks->leftAt(m_seat, gobang::now()));
    drawLabel(painter, place,
              QString("%1:%2").arg(left / 1min).arg(left.count() % 60, 2, 10, QChar('0')),
              codeFont(size, QFont::Bold), left <= 10s ? theme().danger : theme().text, flags);
}

QString PlayerCard::wins() const
{
    return tr("%n win(s)", nullptr, m_wins);
}

} // namespace gui

#include "gui/gobang/player_card.h"

#include "gui/common/painting.h"
#include "gui/gobang/board_painter.h"

using namespace std::chrono_literals;

namespace gui {

PlayerCard::PlayerCard(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&m_tick, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void PlayerCard::setSeat(const gobang::MatchState &state, gobang::Seat seat, const QString &name)
{
    const bool hasColour =
        state.phase() != gobang::Phase::Waiting && state.due == gobang::Due::NextMove;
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
    update();
}

void PlayerCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawCard(painter, QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5),
             m_isToAct ? theme().highlight : theme().surface,
             m_isToAct ? QPen(theme().highlightEdge, 3) : QPen(theme().line, 1));
    const QPointF stone(30, height() / 2.0);
    if (m_colour)
        paintStone(painter, stone, 17, *m_colour);
    else
        drawCard(painter, squareAround(stone, 16), Qt::NoBrush,
                 QPen(theme().outline, 1.5, Qt::DashLine), 16);

    const QRectF text = QRectF(rect()).adjusted(56, 8, -12, -7);
    const QFont nameFont = textFont(theme().bodySize, QFont::Bold);
    drawLabel(painter, text,
              QFontMetricsF(nameFont).elidedText(m_name, Qt::ElideRight, text.width() * 1.15),
              nameFont, theme().text, Qt::AlignLeft | Qt::AlignTop);
    drawLabel(painter, text.adjusted(0, 0, 0, -2), tr("%n win(s)", nullptr, m_wins),
              textFont(theme().smallSize), theme().mutedText, Qt::AlignLeft | Qt::AlignBottom);
    if (m_clocks) {
        const auto left =
            std::chrono::ceil<std::chrono::seconds>(m_clocks->leftAt(m_seat, gobang::now()));
        drawLabel(painter, text,
                  QString("%1:%2").arg(left / 1min).arg(left.count() % 60, 2, 10, QChar('0')),
                  codeFont(theme().headingSize + 1, QFont::Bold),
                  left <= 10s ? theme().danger : theme().text, Qt::AlignRight | Qt::AlignBottom);
    }
}

} // namespace gui

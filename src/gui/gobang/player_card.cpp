#include "gui/gobang/player_card.h"

#include "gobang/play/live_game.h"
#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/text.h"
#include "gui/gobang/board_painter.h"
#include "gui/gobang/gobang_words.h"

using namespace std::chrono_literals;

namespace gui {
namespace {

/// This is a multiple of the text size.
constexpr qreal rowHeight = 4.7;

} // namespace

PlayerCard::PlayerCard(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&m_tick, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void PlayerCard::setSeat(const gobang::MatchState &state, gobang::Seat seat, Player player)
{
    const bool hasColour = state.phase() != gobang::Phase::Waiting && state.areColoursSettled();
    m_seat = seat;
    m_player = std::move(player);
    m_colour = hasColour ? std::optional(state.colourOf(seat)) : std::nullopt;
    m_isToAct = state.seatToAct() == seat;
    m_clocks = state.clocks;
    if (m_clocks && m_clocks->running == seat)
        m_tick.start(200ms);
    else
        m_tick.stop();
    setAccessibleName(m_player.name);
    setAccessibleDescription(m_colour ? GobangWords::colour(*m_colour) + " · " + m_player.standing
                                      : m_player.standing);
    updateGeometry();
    update();
}

void PlayerCard::setSize(int textSize, bool hasRoom)
{
    m_textSize = textSize;
    m_hasRoom = hasRoom;
    updateGeometry();
    update();
}

QSize PlayerCard::sizeHint() const
{
    const qreal portrait = m_clocks ? 15.6 : 13.4;
    const qreal row = m_hasRoom ? 1.2 * rowHeight : rowHeight;
    return {0, qRound(m_textSize * (isPortrait() ? portrait : row))};
}

void PlayerCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawCard(painter, rect(), theme().surface,
             m_isToAct ? QPen(theme().gold, theme().scaled(4)) : QPen(Qt::NoPen));
    if (isPortrait())
        paintPortrait(painter);
    else
        paintRow(painter);
}

void PlayerCard::paintPortrait(QPainter &painter) const
{
    const qreal unit = m_textSize;
    const auto row = [&](qreal top, qreal height) {
        return QRectF(unit, top * unit, width() - 2 * unit, height * unit);
    };
    drawing(m_player.face).paint(&painter, squareAround(row(1, 7.6).center(), 3.8 * unit).toRect());
    paintStoneOnCard(painter, {width() - 2.2 * unit, 2.1 * unit}, unit, m_colour);
    drawName(painter, row(8.8, 2), m_player.name, textFont(1.6 * unit, QFont::Bold), theme().text,
             Qt::AlignCenter);
    drawLabel(painter, row(10.8, 1.5), m_player.standing, textFont(unit), theme().mutedText);
    paintClock(painter, row(12.4, 2.4), Qt::AlignCenter);
}

void PlayerCard::paintRow(QPainter &painter) const
{
    const qreal unit = std::min(height() / rowHeight, width() / 17.0);
    const QPointF centre(2.5 * unit, height() / 2.0 - 1);
    if (m_player.face.isEmpty()) {
        paintStoneOnCard(painter, centre, 1.3 * unit, m_colour);
    } else {
        drawing(m_player.face).paint(&painter, squareAround(centre, 1.75 * unit).toRect());
        paintStoneOnCard(painter, centre + QPointF(1.35, 1.15) * unit, 0.6 * unit, m_colour);
    }
    QRectF text(4.9 * unit, centre.y() - 1.6 * unit, width() - 5.8 * unit, 3.2 * unit);
    drawName(painter, text, m_player.name, textFont(1.2 * unit, QFont::Bold), theme().text,
             Qt::AlignLeft | Qt::AlignTop);
    const qreal clockWidth = m_clocks ? 0.48 * text.width() : 0;
    paintClock(painter, text.adjusted(text.width() - clockWidth, 1.4 * unit, 0, 0.3 * unit),
               Qt::AlignRight | Qt::AlignVCenter);
    drawLabel(painter, text.adjusted(0, 0, -clockWidth, 0), m_player.standing,
              textFont(0.92 * unit), theme().mutedText, Qt::AlignLeft | Qt::AlignBottom);
}

void PlayerCard::paintClock(QPainter &painter, const QRectF &place, int flags) const
{
    if (!m_clocks)
        return;
    const auto left =
        std::chrono::ceil<std::chrono::seconds>(m_clocks->leftAt(m_seat, gobang::now()));
    drawLabel(painter, place, minutesAndSeconds(left), codeFont(1.8 * m_textSize, QFont::Bold),
              left <= play::LiveGame::lowTime ? theme().danger : theme().text, flags);
}

} // namespace gui

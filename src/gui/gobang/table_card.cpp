#include "gui/gobang/table_card.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/gobang/network_words.h"

namespace gui {
namespace {

/// This is a multiple of the text size.
constexpr qreal tableCardHeight = 11;

} // namespace

QSize tableCardSize(int textSize)
{
    return {19 * textSize, qRound(tableCardHeight * textSize) + theme().gap};
}

void paintTableCard(QPainter &painter, const QRect &bounds,
                    const play::LobbyModel::ListedTable &table, bool watchesOnly, bool isCurrent)
{
    const NetworkWords::TableCard words = NetworkWords::table(table, watchesOnly);
    const bool isInviting =
        !table.isGone && (table.holdsOwnSeat || (table.announcement.isSeatFree && !watchesOnly));
    const qreal unit = bounds.height() / tableCardHeight;
    const auto row = [&](qreal top, qreal height, qreal left = 1) {
        return QRectF(bounds.left() + left * unit, bounds.top() + top * unit,
                      bounds.width() - (left + 1) * unit, height * unit);
    };
    if (table.isGone)
        painter.setOpacity(0.4);
    drawCard(painter, bounds, theme().window,
             isCurrent && !table.isGone ? QPen(theme().accent, theme().scaled(3))
                                        : QPen(theme().line, 1));

    // The host's initial, on a colour that follows from the name, tells tables apart at a glance.
    const QString name = NetworkWords::nameOrStandIn(table.announcement.name);
    const QRectF badge(row(0.8, 3).topLeft(), QSizeF(3, 3) * unit);
    drawPill(painter, badge,
             table.isGone ? lightTheme().control : theme().seriesColour(qChecksum(name.toUtf8())));
    drawLabel(painter, badge, name.left(name.front().isHighSurrogate() ? 2 : 1).toUpper(),
              textFont(1.5 * unit, QFont::Bold), theme().onSeries);
    const bool isLocked = table.announcement.hasCode && !table.holdsOwnSeat;
    drawName(painter, row(0.8, 3, 4.7).adjusted(0, 0, isLocked ? -2 * unit : 0, 0), words.players,
             textFont(1.4 * unit, QFont::Bold));
    if (isLocked)
        icon(Glyph::Lock)
            .paint(&painter,
                   squareAround({bounds.right() - 1.8 * unit, badge.center().y()}, 0.75 * unit)
                       .toRect());

    drawName(painter, row(4.1, 1.5), words.terms, textFont(unit, QFont::DemiBold));
    drawName(painter, row(5.6, 1.5), words.detail, textFont(unit), theme().mutedText);
    painter.setOpacity(1);
    if (!table.isGone)
        drawPill(painter, row(7.6, 2.4), isInviting ? theme().accent : theme().control,
                 theme().rim);
    drawLabel(painter, row(7.6, 2.4), words.action, textFont(unit, QFont::DemiBold),
              isInviting ? theme().onAccent : theme().text);
}

} // namespace gui

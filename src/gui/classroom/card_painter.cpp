#include "gui/classroom/card_painter.h"

#include "gobang/lan/messages.h"
#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/gobang/board_painter.h"
#include "gui/hanoi/tower_parts.h"

#include <QPainter>

namespace gui {
namespace {

void paintBadge(QPainter &painter, const QRectF &area, const WallCard::Badge &badge)
{
    const QRectF disc = squareAround(area.center(), 0.45 * std::min(area.width(), area.height()));
    drawPill(painter, disc, theme().seriesColour(badge.colour));
    if (0.55 * disc.height() >= theme().leastStageSize)
        drawLabel(painter, disc, badge.text, textFont(0.55 * disc.height(), QFont::Bold),
                  theme().onSeries);
}

void paintDots(QPainter &painter, const QRectF &area, const QList<WallCard::Dot> &dots)
{
    const auto count = static_cast<int>(dots.size());
    const int rows = (count + 6) / 7;
    const int columns = (count + rows - 1) / rows;
    const qreal pitch = std::min({area.width() / columns, area.height() / rows, area.width() / 4});
    const QPointF first = area.center() - QPointF(columns - 1, rows - 1) * pitch / 2;
    for (int index = 0; index < count; ++index) {
        const QRectF dot = squareAround(
            first + QPointF(QPoint(index % columns, index / columns)) * pitch, 0.42 * pitch);
        if (dots[index] == WallCard::Dot::Open) {
            drawPill(painter, inset(dot, 1), Qt::NoBrush, QPen(theme().outline, 1.5));
            continue;
        }
        const bool isDone = dots[index] == WallCard::Dot::Done;
        drawCached(painter, onPixels(dot), isDone ? "solved dot" : "missed dot",
                   [&](QPainter &picture) {
                       drawPill(picture, onPixels(dot), theme().seriesColour(isDone ? 4 : 1));
                       icon(isDone ? Glyph::Tick : Glyph::Close, &Theme::onSeries)
                           .paint(&picture, inset(onPixels(dot), pitch / 8).toRect());
                   });
    }
}

/// TowerLayout keeps room for letters and for a lifted disc, which a card cannot spare.
void paintSmallTower(QPainter &painter, const QRectF &area, const hanoi::Position &position)
{
    const int discs = position.discCount();
    const qreal pitch = area.width() / 3;
    const qreal thickness = std::min(area.height() / (discs + 1.2), pitch / 3.2);
    const qreal top = area.center().y() - (discs + 1.2) * thickness / 2;
    const qreal floor = std::round(top + (discs + 0.6) * thickness);
    const auto middleOf = [&](int peg) { return area.left() + (peg + 0.5) * pitch; };
    drawCached(painter, area, QString("small stand %1").arg(discs), [&](QPainter &picture) {
        const qreal rod = std::max(1.2, pitch / 26);
        for (int peg = 0; peg < 3; ++peg)
            drawPill(picture, QRectF(middleOf(peg) - rod, top, 2 * rod, floor - top + 2),
                     theme().woodShade);
        drawPill(picture, QRectF(area.left(), floor, area.width(), std::max(2.0, 0.55 * thickness)),
                 theme().woodShade);
    });
    for (int disc = discs; disc > 0; --disc) {
        const qreal width = pitch * (0.36 + 0.6 * (disc - 1) / std::max(2, discs - 1));
        drawDisc(painter,
                 {middleOf(static_cast<int>(position.pegOf(disc))) - width / 2,
                  floor - (position.levelOf(disc) + 1) * thickness, width, thickness},
                 theme().seriesColour(disc - 1));
    }
}

void paintPicture(QPainter &painter, const QRectF &area, const WallCard &card)
{
    std::visit(
        lan::Overloaded{
            [&](const WallCard::Badge &badge) { paintBadge(painter, area, badge); },
            [&](const QString &text) {
                drawLabel(painter, area, text,
                          stageFont(std::min(0.62 * area.height(), area.width() / 3), QFont::Bold));
            },
            [&](const QList<WallCard::Dot> &dots) { paintDots(painter, area, dots); },
            [&](const hanoi::Position &tower) { paintSmallTower(painter, area, tower); },
            [&](const gobang::Game &game) {
                BoardPainter(area, game.board().size())
                    .paint(painter, {.game = game, .fouls = BoardScene::Fouls::Hidden});
            }},
        card.picture);
}

QColor statusInk(const WallCard &card)
{
    if (card.mood == WallCard::Mood::Done && !card.isGame())
        return theme().success;
    return card.mood == WallCard::Mood::Stuck || card.isGame() ? theme().text : theme().mutedText;
}

void paintRow(QPainter &painter, const QRectF &face, const WallCard &card)
{
    const QRectF inner = inset(face, std::clamp(face.height() / 12, 2.0, 6.0));
    if (*card.share > 0)
        drawRounded(painter, {inner.topLeft(), QSizeF(inner.width() * *card.share, inner.height())},
                    card.mood == WallCard::Mood::Done ? theme().successSoft : theme().accentSoft);

    QRectF words = inner.adjusted(inner.height() / 6, 0, -inner.height() / 4, 0);
    if (const auto *badge = std::get_if<WallCard::Badge>(&card.picture)) {
        paintBadge(painter, {inner.topLeft(), QSizeF(inner.height(), inner.height())}, *badge);
        words.setLeft(words.left() + inner.height());
    }
    const QFont font =
        stageFont(std::min(0.5 * inner.height(), inner.width() / 14), QFont::DemiBold);
    drawName(painter, words, card.status, font, statusInk(card), Qt::AlignRight | Qt::AlignVCenter);
    words.setRight(words.right() - QFontMetricsF(font).horizontalAdvance(card.status + "  "));
    // A choice has to be read whole, but a name may be cut short.
    if (card.subject)
        drawName(painter, words, card.name, font);
    else
        drawLabel(painter, words, card.name, font, theme().text,
                  Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap);
}

void paintTile(QPainter &painter, const QRectF &face, const WallCard &card)
{
    const qreal size =
        std::max<qreal>(theme().smallSize, std::min(face.height() / 7.5, face.width() / 8.5));
    const QFont bold = stageFont(size, QFont::DemiBold);
    const qreal line = 1.3 * bold.pixelSize();
    const QRectF inner = face - QMarginsF(size / 2, size / 5, size / 2, size / 5);
    QRectF name(inner.topLeft(), QSizeF(inner.width(), line));
    QRectF status = name.translated(0, inner.height() - line);
    const bool hasStatus = !card.status.isEmpty();

    painter.setOpacity(card.mood == WallCard::Mood::Away ? 0.4 : 1);
    paintPicture(painter, inner.adjusted(0, line + 1, 0, hasStatus ? -line - 1 : -size / 3), card);
    painter.setOpacity(1);
    if (card.isGame()) {
        for (const auto &[row, colour] :
             {std::pair(&name, gobang::Colour::Black), std::pair(&status, gobang::Colour::White)}) {
            paintStoneOnCard(painter, {row->left() + 0.3 * line, row->center().y()}, 0.3 * line,
                             colour);
            row->setLeft(row->left() + 0.85 * line);
        }
    }
    drawName(painter, name, card.name, bold);
    const bool isQuiet = statusInk(card) == theme().mutedText;
    drawName(painter, status, card.status, isQuiet ? stageFont(size) : bold, statusInk(card));
}

} // namespace

void paintWallCard(QPainter &painter, const QRect &bounds, const WallCard &card, bool hasFocus)
{
    QPen edge(Qt::NoPen);
    if (hasFocus)
        edge = QPen(theme().accent, 3);
    else if (card.mood == WallCard::Mood::Done)
        edge = QPen(theme().success, 2.5);
    else if (card.mood == WallCard::Mood::Stuck)
        edge = QPen(theme().gold, 3);
    drawCard(painter, bounds, theme().surface, edge);
    (card.share ? paintRow : paintTile)(painter, bounds - cardShadow(), card);
}

} // namespace gui

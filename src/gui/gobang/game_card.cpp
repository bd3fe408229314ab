#include "gui/gobang/game_card.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/gobang/board_painter.h"
#include "gui/gobang/gobang_words.h"

using gobang::Colour;

namespace gui {

QSize GameCard::size()
{
    return QSize(400, 144) * theme().scale;
}

void GameCard::paint(QPainter &painter, const QRect &bounds, const records::GameSummary *game,
                     bool isCurrent)
{
    drawCard(painter, bounds, isCurrent ? theme().accentSoft : theme().surface,
             isCurrent ? QPen(theme().accent, theme().scaled(2)) : QPen(Qt::NoPen));
    if (!game)
        return;
    QRectF place = inset(bounds - cardShadow(), theme().scaled(10));
    const QRectF thumbnail(place.topLeft(), QSizeF(place.height(), place.height()));
    if (game->damage)
        icon(Glyph::Warning, &Theme::danger)
            .paint(&painter, inset(thumbnail, thumbnail.width() / 4).toRect());
    else
        BoardPainter(thumbnail, game->position.size())
            .paint(painter, {gobang::Game({game->position})});

    place.setLeft(thumbnail.right() + 1.5 * theme().gap);
    place.setHeight(place.height() / 4);
    const std::array fonts{textFont(theme().scaled(17), QFont::Bold), textFont(theme().bodySize),
                           textFont(theme().smallSize), textFont(theme().smallSize)};
    for (std::size_t index = 0; const QString &line : lines(*game)) {
        drawName(painter, place, line, fonts[index], index < 2 ? theme().text : theme().mutedText);
        place.translate(0, place.height());
        ++index;
    }
}

QString GameCard::text(const records::GameSummary &game)
{
    return lines(game).join('\n');
}

QStringList GameCard::lines(const records::GameSummary &game)
{
    // A file that gives only the day has no time to show.
    const QString date =
        game.date.toString(game.fileName.isEmpty() ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm");
    if (game.damage)
        return {tr("This game cannot be opened"), game.damage->message(), game.fileName, date};

    const auto nameOr = [](const QString &name, Colour side) {
        return name.isEmpty() ? GobangWords::colour(side) : name.simplified();
    };
    const QString unfinished = game.isStudy ? tr("Study") : tr("Unfinished");
    return {nameOr(game.blackName, Colour::Black) + " – " + nameOr(game.whiteName, Colour::White),
            game.outcome ? GobangWords::outcome(*game.outcome, game.winningRow) : unfinished,
            GobangWords::summary({game.rule, game.position.size()}) + " · "
                + tr("%n move(s)", nullptr, game.moveCount),
            game.isStudy && game.outcome ? date + " · " + unfinished : date};
}

} // namespace gui

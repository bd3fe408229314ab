#include "gui/gobang/game_card.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/gobang/board_painter.h"
#include "gui/gobang/gobang_words.h"

using gobang::Colour;

namespace gui {

QSize GameCard::size()
{
    return QSize(400, 156) * theme().scale;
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

    const QStringList words = lines(*game);
    place.setLeft(thumbnail.right() + 1.5 * theme().gap);
    place.setHeight(place.height() / static_cast<qreal>(words.size()));
    for (qsizetype index = 0; index < words.size(); ++index, place.translate(0, place.height())) {
        const QFont font = index == 0   ? textFont(theme().scaled(17), QFont::Bold)
                           : index == 1 ? textFont(theme().bodySize, QFont::DemiBold)
                                        : textFont(theme().smallSize);
        drawName(painter, place, words[index], font,
                 index == 0   ? theme().text
                 : index == 1 ? theme().accent
                              : theme().mutedText);
    }
}

QString GameCard::text(const records::GameSummary &game)
{
    return lines(game).join('\n');
}

QStringList GameCard::lines(const records::GameSummary &game)
{
    const QString date = game.date.toString("yyyy-MM-dd HH:mm");
    if (game.damage)
        return {tr("This game cannot be opened"), game.damage->message(), game.fileName, date};

    const auto nameOr = [](const QString &name, Colour side) {
        return name.isEmpty() ? GobangWords::colour(side) : name.simplified();
    };
    const QString black = nameOr(game.blackName, Colour::Black);
    const QString white = nameOr(game.whiteName, Colour::White);
    QString result = game.isStudy ? tr("Study") : tr("Unfinished");
    QString ending;
    if (const auto &outcome = game.outcome) {
        result = outcome->winner
                     ? tr("%1 won").arg(outcome->winner == Colour::Black ? black : white)
                     : tr("A draw");
        ending = GobangWords::ending(*outcome, game.winningRow);
    }
    QStringList all{black + " – " + white, result, ending,
                    GobangWords::summary({game.rule, game.position.size()}) + " · "
                        + tr("%n move(s)", nullptr, game.moveCount),
                    game.isStudy && game.outcome ? date + " · " + tr("Study") : date};
    all.removeAll(QString());
    return all;
}

} // namespace gui

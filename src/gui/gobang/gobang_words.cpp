#include "gui/gobang/gobang_words.h"

#include <QDateTime>

using namespace gobang;

namespace gui {

QString GobangWords::colour(Colour colour)
{
    return colour == Colour::Black ? tr("Black") : tr("White");
}

QString GobangWords::move(Move move)
{
    return move ? QString::fromStdString(toText(move)).toUpper() : tr("pass");
}

QString GobangWords::rule(Rule rule)
{
    return std::array{tr("Freestyle"), tr("Standard"), tr("Renju")}[static_cast<int>(rule)];
}

QString GobangWords::explanation(Rule rule)
{
    return std::array{
        tr("Five or more in a row wins."), tr("Exactly five in a row wins; six does not count."),
        tr("As in clubs: Black needs exactly five, and may not make two threes, two fours or six.")}
        [static_cast<int>(rule)];
}

QString GobangWords::summary(const Terms &terms)
{
    QStringList parts{rule(terms.rule), QString("%1×%1").arg(terms.size)};
    if (terms.opening == Opening::Swap2)
        parts << "Swap2";
    else if (terms.opening == Opening::Yamaguchi)
        parts << tr("Yamaguchi");
    if (terms.clock) {
        using Minutes = std::chrono::duration<double, std::ratio<60>>;
        parts << tr("%1 min + %2 s")
                     .arg(Minutes(terms.clock->initial).count(), 0, 'g', 4)
                     .arg(std::chrono::duration<double>(terms.clock->increment).count());
    }
    return parts.join(" · ");
}

QString GobangWords::outcome(const Outcome &outcome, const std::optional<Row> &winningRow)
{
    const QString winner = colour(outcome.winner.value_or(Colour::Black));
    const QString loser = colour(opposite(outcome.winner.value_or(Colour::Black)));
    switch (outcome.ending) {
    case Ending::Five: return tr("%1 wins with %2 in a row!").arg(winner, rowLength(winningRow));
    case Ending::FullBoard: return tr("A draw: the board is full.");
    case Ending::TwoPasses: return tr("A draw: both sides passed.");
    case Ending::Agreement: return tr("A draw by agreement.");
    case Ending::Foul: return tr("White wins: Black played on a forbidden point.");
    case Ending::Resignation: return tr("%1 wins: %2 resigned.").arg(winner, loser);
    case Ending::Departure: return tr("%1 wins: %2 left the table.").arg(winner, loser);
    case Ending::Time: return tr("%1 wins: %2 ran out of time.").arg(winner, loser);
    case Ending::Unknown: break;
    }
    return outcome.winner ? tr("%1 wins.").arg(winner) : tr("A draw.");
}

QString GobangWords::ending(const Outcome &outcome, const std::optional<Row> &winningRow)
{
    const QString winner = colour(outcome.winner.value_or(Colour::Black));
    const QString loser = colour(opposite(outcome.winner.value_or(Colour::Black)));
    switch (outcome.ending) {
    case Ending::Five: return tr("%1 made %2 in a row.").arg(winner, rowLength(winningRow));
    case Ending::FullBoard: return tr("The board is full.");
    case Ending::TwoPasses: return tr("Both sides passed.");
    case Ending::Agreement: return tr("Both sides agreed to it.");
    case Ending::Foul: return tr("Black played on a forbidden point.");
    case Ending::Resignation: return tr("%1 resigned.").arg(loser);
    case Ending::Departure: return tr("%1 left the table.").arg(loser);
    case Ending::Time: return tr("%1 ran out of time.").arg(loser);
    case Ending::Unknown: break;
    }
    return GobangWords::outcome(outcome, winningRow);
}

QString GobangWords::rowLength(const std::optional<Row> &row)
{
    const int length = row ? row->length : 5;
    return QStringList{tr("five"), tr("six"), tr("seven"), tr("eight"), tr("nine")}.value(
        length - 5, QString::number(length));
}

QString GobangWords::refusal(Refusal refusal)
{
    switch (refusal) {
    case Refusal::Stale: return tr("The game changed just then. Look again, and try once more.");
    case Refusal::NotYourTurn: return tr("It is not your turn.");
    case Refusal::OffBoard: return tr("That point is not on the board.");
    case Refusal::Occupied: return tr("There is already a stone on that point.");
    case Refusal::Forbidden: return tr("The rule does not allow that move.");
    case Refusal::NotDue: return tr("The opening has to be finished first.");
    case Refusal::OutsideZone:
        return tr("The first stone goes on the centre, the second in the central 3×3 and the third "
                  "in the central 5×5. Tap one of the rings.");
    case Refusal::BadCount: return tr("That number of fifth moves is not allowed.");
    case Refusal::SymmetricFifth: return tr("By symmetry, that fifth move is on offer already.");
    case Refusal::NotOffered: return tr("That point was not offered. Tap one of the letters.");
    case Refusal::UnknownOpening:
        return tr("The other computer has an older Trivium, without the Yamaguchi opening. Offer a "
                  "game without it, or update that computer.");
    case Refusal::UnplayableTerms: return tr("A game cannot be played with those rules.");
    case Refusal::GameInProgress: return tr("A game is already being played.");
    case Refusal::NoGameInProgress: return tr("The game is over.");
    case Refusal::NothingToUndo: return tr("There is no move to take back.");
    case Refusal::OfferOpen: return tr("Answer the other side’s offer first.");
    case Refusal::NoOpponent: break;
    }
    return tr("Nobody has joined yet.");
}

QString GobangWords::foul(Foul foul)
{
    return std::array{
        tr("Black may not play there: it would make six or more in a row."),
        tr("Black may not play there: it would make two fours at once."),
        tr("Black may not play there: it would make two open threes at once.")}[static_cast<int>(
        foul)];
}

QString GobangWords::position(const Game &game, std::optional<Point> aim)
{
    QStringList sentences;
    if (aim && game.board().contains(*aim))
        sentences << tr("Aiming at %1.").arg(move(aim));
    if (game.moveCount() > 0)
        sentences << tr("Last move: %1.").arg(move(game.moves().back()));
    for (const Colour side : {Colour::Black, Colour::White}) {
        QStringList points;
        game.board().forEachPoint([&](Point point) {
            if (game.board().at(point) == side)
                points << move(point);
        });
        if (!points.isEmpty())
            sentences << tr("%1 has %2.").arg(colour(side), points.join(", "));
    }
    return sentences.isEmpty() ? tr("The board is empty.") : sentences.join(' ');
}

QString GobangWords::opening(const Game &game)
{
    const std::optional<NamedOpening> named = openingOf(game);
    return named ? opening(*named) : QString();
}

QString GobangWords::opening(NamedOpening named)
{
    static constexpr std::array names{
        QT_TR_NOOP("Kansei"),    QT_TR_NOOP("Keigetsu"), QT_TR_NOOP("Sosei"),
        QT_TR_NOOP("Kagetsu"),   QT_TR_NOOP("Zangetsu"), QT_TR_NOOP("Ugetsu"),
        QT_TR_NOOP("Kinsei"),    QT_TR_NOOP("Shōgetsu"), QT_TR_NOOP("Kyūgetsu"),
        QT_TR_NOOP("Shingetsu"), QT_TR_NOOP("Zuisei"),   QT_TR_NOOP("Sangetsu"),
        QT_TR_NOOP("Yūsei"),     QT_TR_NOOP("Chōsei"),   QT_TR_NOOP("Kyōgetsu"),
        QT_TR_NOOP("Kōsei"),     QT_TR_NOOP("Suigetsu"), QT_TR_NOOP("Ryūsei"),
        QT_TR_NOOP("Ungetsu"),   QT_TR_NOOP("Hogetsu"),  QT_TR_NOOP("Rangetsu"),
        QT_TR_NOOP("Gingetsu"),  QT_TR_NOOP("Myōjō"),    QT_TR_NOOP("Shagetsu"),
        QT_TR_NOOP("Meigetsu"),  QT_TR_NOOP("Suisei")};
    return QString::fromStdString(named.code()) + ' ' + tr(names[named.index()]);
}

QString GobangWords::place(const Game &game, int moves)
{
    if (game.moveCount() == 0)
        return tr("Before the first move.");
    return tr("Move %1 of %2: %3 %4.")
        .arg(QString::number(game.moveCount()), QString::number(moves),
             colour(opposite(game.toMove())), move(game.moves().back()));
}

QString GobangWords::fileName()
{
    return QDateTime::currentDateTime().toString("'gobang-'yyyyMMdd-HHmm");
}

QString GobangWords::sgfFilter()
{
    return tr("Whole game, SGF (*.sgf)");
}

} // namespace gui

#include "gui/gobang/coach_words.h"

#include "gui/gobang/gobang_words.h"

using gobang::Colour;
using teaching::Goal;
using teaching::Slip;

namespace gui {

Remark CoachWords::blunder(const Slip &slip)
{
    QString text = tr("I have an open three, and can make an open four next.");
    if (slip.kind == Slip::Kind::MissedFive)
        text = tr("You could have made five.");
    else if (slip.kind == Slip::Kind::IgnoredFour)
        text = tr("I have a four, and can make five next.");
    return {tr("Are you sure?"), text};
}

Remark CoachWords::finding(const teaching::Finding &finding, Colour mover, bool namesBetterMove)
{
    if (const auto *good = std::get_if<teaching::GoodMove>(&finding.what))
        return {tr("A good move"), HintWords::reason(good->reason)};
    const QString better = tr("%1 was better.").arg(GobangWords::move(finding.betterMove()));
    if (const auto *turn = std::get_if<teaching::TurningPoint>(&finding.what)) {
        return {tr("The game turned here"),
                turn->better.reason == teaching::Hint::Reason::Preferred
                    ? better
                    : tr("%1 %2").arg(better, HintWords::reason(turn->better))};
    }
    Remark remark = slip(std::get<Slip>(finding.what), mover);
    if (namesBetterMove)
        remark.text = tr("%1 %2").arg(remark.text, better);
    if (finding.isLostAnyway())
        remark.text =
            tr("%1 %2").arg(remark.text, tr("By now, the coach sees no way to save the game."));
    return remark;
}

Remark CoachWords::miss(const play::Exercise::Miss &miss, Goal goal)
{
    using enum teaching::Verdict::Result;
    const QString opponent = GobangWords::colour(opposite(miss.before.toMove));
    const QString why = fault(miss, goal);
    if (miss.verdict.result == NotAsked) {
        return {tr("Not that one"),
                miss.verdict.following.empty()
                    ? why
                    : tr("%1 %2").arg(why, tr("Now it is %1’s turn.").arg(opponent))};
    }

    QString then = tr("After %1’s answer, the coach finds no win.");
    if (miss.verdict.result == Loses)
        then = tr("Watch how %1 makes five.");
    else if (miss.verdict.result == WinIsGone)
        then = tr("After %1’s answer, your fours and threes no longer win.");
    return {(miss.verdict.result == Loses ? tr("Then %1 wins") : tr("%1 can defend")).arg(opponent),
            tr("%1 %2").arg(why, then.arg(opponent)).trimmed()};
}

Remark CoachWords::puzzle(const teaching::Puzzle &puzzle)
{
    using enum teaching::Theme;
    const QString side = GobangWords::colour(puzzle.task.position.toMove);
    const QString opponent = GobangWords::colour(opposite(puzzle.task.position.toMove));
    switch (puzzle.theme) {
    case Five: return {tr("Make five"), tr("You have %1, and can win at once.").arg(side)};
    case Block:
    case Defence:
        return {tr("Stop %1").arg(opponent),
                tr("You have %1. %2 is threatening to win.").arg(side, opponent)};
    case Vcf:
        return {puzzle.task.line.size() == 3 ? tr("Win in two moves") : tr("Win by fours"),
                tr("You have %1. Play on until you make five.").arg(side)};
    case Vct: break;
    }
    return {tr("Win by threats"), tr("You have %1. Play on until you make five.").arg(side)};
}

Remark CoachWords::slip(const Slip &slip, Colour mover)
{
    using enum Slip::Kind;
    const QString side = GobangWords::colour(mover);
    const QString opponent = GobangWords::colour(opposite(mover));
    switch (slip.kind) {
    case MissedFive:
        return {tr("%1 could have made five").arg(side),
                tr("One more stone in the outlined row would have won the game.")};
    case IgnoredFour:
        return {tr("%1’s four was not blocked").arg(opponent),
                tr("A four needs only one more stone to be five.")};
    case IgnoredThree:
        return {tr("%1’s open three was not stopped").arg(opponent),
                tr("One more stone makes an open four, and that cannot be stopped.")};
    case MissedWin:
        return {
            tr("%1 had a short win").arg(side),
            tr("%1 could have forced five in %n move(s).", nullptr, slip.win.movesToWin).arg(side)};
    case AllowedWin: break;
    }
    return {tr("This let %1 win by force").arg(opponent),
            tr("%1 can now attack. %2").arg(opponent, HintWords::reason(slip.win))};
}

QString CoachWords::fault(const play::Exercise::Miss &miss, Goal goal)
{
    const QString move = GobangWords::move(miss.move);
    switch (goal) {
    case Goal::NamedPoints: return tr("That point is %1. Look again.").arg(move);
    case Goal::Fives:
        return (teaching::contains(teaching::threatenedFives(miss.before), miss.move)
                    ? tr("%1 blocks, but you could have won at once.")
                    : tr("%1 does not make five."))
            .arg(move);
    case Goal::OpenFours: return tr("%1 makes no open four.").arg(move);
    case Goal::Fours: return tr("%1 makes no four.").arg(move);
    case Goal::OpenThrees: return tr("%1 makes no open three.").arg(move);
    case Goal::DoubleTwos: return tr("%1 does not make two open twos.").arg(move);
    case Goal::DoubleThreats: return tr("%1 does not make two threats.").arg(move);
    case Goal::QuietThreats:
        if (const teaching::Made made(miss.before, miss.move); made.fours + made.threes > 0) {
            return (made.fours > 0 ? tr("%1 is not quiet: it makes a four.")
                                   : tr("%1 is not quiet: it makes an open three."))
                .arg(move);
        }
        return tr("%1 prepares no win by fours.").arg(move);
    case Goal::BlocksOfFour: return tr("%1 does not block the four.").arg(move);
    case Goal::BlocksOfThree: return tr("%1 does not stop the open three.").arg(move);
    case Goal::Fouls: return tr("%1 is allowed.").arg(move);
    case Goal::Win:
    case Goal::Defend: break;
    }
    return oversight(miss);
}

QString CoachWords::oversight(const play::Exercise::Miss &miss)
{
    const auto blunder = teaching::findBlunder(miss.before, miss.move);
    if (!blunder) {
        const bool isBlock =
            teaching::threatenedFives(miss.before).empty()
            && teaching::contains(teaching::figureOfThreats(miss.before).rings, miss.move);
        return isBlock && miss.verdict.result == teaching::Verdict::Result::Loses
                   ? tr("%1 stops the open three, but there is another way to win.")
                         .arg(GobangWords::move(miss.move))
                   : QString();
    }
    if (blunder->kind == Slip::Kind::MissedFive)
        return tr("You could have made five.");
    return (blunder->kind == Slip::Kind::IgnoredFour ? tr("%1 still has a four.")
                                                     : tr("%1 still has an open three."))
        .arg(GobangWords::colour(opposite(miss.before.toMove)));
}

} // namespace gui

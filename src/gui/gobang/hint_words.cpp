#include "gui/gobang/hint_words.h"

#include "gui/gobang/gobang_words.h"

using teaching::Hint;
using teaching::SteppedHint;

namespace gui {

Message messageOf(Tone tone, const std::function<Remark()> &remark)
{
    return {.tone = tone,
            .text = [remark] { return remark().text; },
            .title = [remark] { return remark().title; }};
}

void showHint(BoardScene &scene, const SteppedHint &hint)
{
    scene.fouls = std::max(scene.fouls, BoardScene::Fouls::Always);
    if (hint.step() != SteppedHint::Step::Idea)
        scene.figure = hint.hint().figure;
    if (hint.isWhole() && hint.hint().move)
        scene.advice.push_back({*hint.hint().move});
}

Remark HintWords::step(const SteppedHint &hint, gobang::Colour opponent)
{
    using enum Hint::Reason;
    const Hint &given = hint.hint();
    if (hint.step() == SteppedHint::Step::Idea)
        return idea(given, GobangWords::colour(opponent));
    if (hint.step() == SteppedHint::Step::Rows)
        return rows(given, GobangWords::colour(opponent));
    if (!given.move)
        return {tr("Pass"), reason(given)};
    const bool isLost = given.reason >= FacesOpenFour && given.reason <= Resists;
    return {(isLost ? tr("Your best try is %1") : tr("Play %1")).arg(GobangWords::move(given.move)),
            reason(given)};
}

Message HintWords::card(const SteppedHint &hint, const std::function<Remark()> &remark,
                        const std::function<void()> &more)
{
    Message message = messageOf(Tone::Question, remark);
    message.overline = [number = hint.number(), count = hint.count()] {
        return tr("Hint %1 of %2").arg(number).arg(count);
    };
    if (!hint.isWhole()) {
        message.choices.push_back({[isLast = hint.number() + 1 == hint.count()] {
                                       return isLast ? tr("Show me the move") : tr("Show me where");
                                   },
                                   more});
    }
    return message;
}

QString HintWords::reason(const Hint &hint)
{
    const auto sentence = [&] {
        using enum Hint::Reason;
        switch (hint.reason) {
        case MakesFive: return tr("%1 makes five.");
        case MakesOpenFour: return tr("%1 makes an open four, which cannot be stopped.");
        case MakesDoubleFour: return tr("%1 makes two fours, and only one can be blocked.");
        case ForcesFoul: return tr("%1 makes a four that Black is forbidden to block.");
        case MakesFourThree:
            return tr("%1 makes a four-three: the four must be blocked, and the three wins.");
        case MakesDoubleThree: return tr("%1 makes two open threes, and only one can be blocked.");
        case WinsByFours:
            return tr("%1 starts a win by fours, in %n move(s).", nullptr, hint.movesToWin);
        case WinsByThreats:
            return tr("%1 starts a win by threats, in at most %n attacking move(s).", nullptr,
                      hint.movesToWin);
        case WinsByQuietThreat:
            return tr("%1 is a quiet threat that wins in at most %n attacking move(s).", nullptr,
                      hint.movesToWin);
        case BlocksFour: return tr("%1 blocks a four.");
        case FacesOpenFour: return tr("%1 cannot save the game: an open four has two ends.");
        case FacesTwoFours: return tr("%1 cannot save the game: there are two fours to block.");
        case FacesForbiddenBlock:
            return tr("%1 cannot save the game: the only block of the four is forbidden.");
        case FacesTwoThrees: return tr("%1 cannot save the game: no move stops both open threes.");
        case Resists:
            return tr("%1 holds out as long as any move that the coach tried, but your opponent "
                      "can still win.");
        case BlocksThree: return tr("%1 stops an open three before it becomes an open four.");
        case StopsWinByFours: return tr("%1 stops a win by fours.");
        case StopsWinByThreats: return tr("%1 stops a win by fours and threes.");
        case MakesFour: return tr("%1 makes a four, which has to be blocked.");
        case MakesThree: return tr("%1 makes an open three, which threatens an open four.");
        case MakesQuietThreat: return tr("%1 is a quiet threat: it prepares a win by fours.");
        case MakesTwo: return tr("%1 makes an open two.");
        case HindersFour: return tr("%1 takes a point where the other side could make a four.");
        case HindersThree:
            return tr("%1 takes a point where the other side could make an open three.");
        case Preferred: return tr("%1 is the point that the coach likes best.");
        case TakesCentre: return tr("%1 is the centre, where most rows meet.");
        case NothingAllowed: break;
        }
        return tr("%1: every free point is forbidden.");
    };
    return sentence().arg(GobangWords::move(hint.move));
}

Remark HintWords::idea(const Hint &hint, const QString &opponent)
{
    using enum Hint::Reason;
    const QString lookAcross = tr("Look at %1’s stones").arg(opponent);
    switch (hint.reason) {
    case MakesFive:
        return {tr("You can win now"), tr("Look for a row of yours that needs one more stone.")};
    case MakesOpenFour:
        return {tr("Look at your threes"), tr("One of them can become an open four.")};
    case MakesDoubleFour:
    case MakesFourThree:
    case MakesDoubleThree:
        return {tr("Look for two threats at once"), tr("One stone can make both.")};
    case ForcesFoul:
        return {tr("Use Black’s fouls"), tr("Look for a four whose only block is forbidden.")};
    case WinsByFours:
        return {tr("Look for fours"), tr("You can win by making one four after another.")};
    case WinsByThreats:
        return {tr("Keep attacking"), tr("You can win by making one threat after another.")};
    case WinsByQuietThreat:
    case MakesQuietThreat:
        return {tr("Look for a quiet threat"),
                tr("It is no four and no open three, but it prepares a win.")};
    case BlocksFour:
    case FacesOpenFour:
    case FacesTwoFours:
    case FacesForbiddenBlock: return {lookAcross, tr("Where could %1 make five?").arg(opponent)};
    case FacesTwoThrees:
    case BlocksThree: return {lookAcross, tr("Where could %1 make an open four?").arg(opponent)};
    case Resists:
    case StopsWinByFours:
    case StopsWinByThreats:
    case HindersFour:
    case HindersThree: return {lookAcross, tr("Where would %1 like to attack?").arg(opponent)};
    case MakesFour:
    case MakesThree:
        return {tr("Take the initiative"),
                tr("Look for a four or an open three that you can make.")};
    case MakesTwo:
        return {tr("Build up your rows"),
                tr("Look for a point that lines up with a stone of yours.")};
    case Preferred:
        return {tr("Look at the whole board"),
                tr("Find a point that helps your rows, or is in the way of %1’s.").arg(opponent)};
    case TakesCentre: return {tr("Start where there is room"), tr("Where do the most rows meet?")};
    case NothingAllowed: break;
    }
    return {tr("Look at the crosses"), tr("Is there any point that you may play?")};
}

Remark HintWords::rows(const Hint &hint, const QString &opponent)
{
    using enum Hint::Reason;
    switch (hint.reason) {
    case MakesFive: return {tr("You have a four"), tr("One more stone in this row makes five.")};
    case MakesOpenFour:
        return {tr("You have an open three"),
                tr("One more stone makes an open four, and that cannot be stopped.")};
    case MakesDoubleFour: return {tr("You can make two fours"), tr("Only one can be blocked.")};
    case ForcesFoul:
        return {tr("You can make a four here"), tr("Its only block would be a foul for Black.")};
    case MakesFourThree:
        return {tr("You can make a four-three"),
                tr("The four has to be blocked, and then the three wins.")};
    case MakesDoubleThree:
        return {tr("You can make two open threes"), tr("Only one can be blocked.")};
    case WinsByFours:
    case WinsByThreats:
        return {tr("Your attack starts here"),
                tr("It reaches five in at most %n attacking move(s).", nullptr, hint.movesToWin)};
    case WinsByQuietThreat:
    case MakesQuietThreat:
        return {tr("Prepare these rows"), tr("One quiet move gets them ready for a win by fours.")};
    case BlocksFour:
        return {tr("%1 has a four").arg(opponent), tr("One more stone makes five. Block it now.")};
    case FacesOpenFour:
        return {tr("%1 has an open four").arg(opponent),
                tr("You can block one end, but %1 makes five at the other.").arg(opponent)};
    case FacesTwoFours:
        return {tr("%1 has two fours").arg(opponent), tr("Only one can be blocked.")};
    case FacesForbiddenBlock:
        return {tr("%1 has a four").arg(opponent), tr("Its only block would be a foul for Black.")};
    case FacesTwoThrees:
        return {tr("%1 has two open threes").arg(opponent), tr("Only one can be blocked.")};
    case Resists:
        return {tr("%1 attacks here").arg(opponent),
                tr("The coach has found no way to stop the whole attack.")};
    case BlocksThree:
        return {tr("%1 has an open three").arg(opponent),
                tr("One more stone makes an open four, and that cannot be stopped.")};
    case StopsWinByFours:
    case StopsWinByThreats:
        return {tr("%1 is preparing a win").arg(opponent),
                tr("The attack needs this row. Get in its way first.")};
    case MakesFour: return {tr("You can make a four here"), tr("It has to be blocked.")};
    case MakesThree:
        return {tr("You can make an open three"), tr("It threatens to become an open four.")};
    case MakesTwo: return {tr("You can make an open two"), tr("Open threes grow from open twos.")};
    case HindersFour:
        return {tr("%1 could attack here").arg(opponent), tr("One more stone would make a four.")};
    case HindersThree:
        return {tr("%1 could attack here").arg(opponent),
                tr("One more stone would make an open three.")};
    case Preferred:
    case TakesCentre:
    case NothingAllowed: break;
    }
    return idea(hint, opponent);
}

} // namespace gui

#include "cli/commands.h"
#include "cli/points.h"
#include "gobang/teaching/hint.h"
#include "gobang/teaching/puzzle.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace gobang;

namespace cli {
namespace {

const char *wordFor(teaching::Hint::Reason reason)
{
    using enum teaching::Hint::Reason;
    switch (reason) {
    case MakesFive: return "five";
    case MakesOpenFour: return "open-four";
    case MakesDoubleFour: return "double-four";
    case ForcesFoul: return "forces-foul";
    case MakesFourThree: return "four-three";
    case MakesDoubleThree: return "double-three";
    case WinsByFours: return "vcf";
    case WinsByThreats:
    case WinsByQuietThreat: return "vct";
    case BlocksFour: return "block-four";
    case FacesOpenFour:
    case FacesTwoFours:
    case FacesForbiddenBlock: return "cannot-block";
    case FacesTwoThrees: return "two-threes";
    case Resists: return "resist";
    case BlocksThree: return "block-three";
    case StopsWinByFours: return "stop-vcf";
    case StopsWinByThreats: return "stop-vct";
    case MakesFour: return "four";
    case MakesThree: return "three";
    case MakesQuietThreat: return "quiet-threat";
    case MakesTwo: return "two";
    case HindersFour:
    case HindersThree: return "hinder";
    case Preferred: return "preferred";
    case TakesCentre: return "centre";
    case NothingAllowed: break;
    }
    return "nothing-allowed";
}

Game gameOfMoves(const Invocation &call)
{
    static const QRegularExpression passWord("pass", QRegularExpression::CaseInsensitiveOption);
    Game game({Board(), ruleOf(call)});
    const auto play = [&game](Move move) {
        if (const auto fault = game.check(move)) {
            const QString why = fault == MoveFault::GameOver ? Cli::tr("the game is already over")
                                : fault == MoveFault::Occupied
                                    ? Cli::tr("the point is taken")
                                    : Cli::tr("the rule does not allow it");
            throw BadInput{Cli::tr("move %1, %2, cannot be played: %3")
                               .arg(game.moveCount() + 1)
                               .arg(toText(move).c_str(), why)};
        }
        game.play(move);
    };
    for (int index = 0; const QString &run : call.text("moves", QString()).split(passWord)) {
        if (index++ > 0)
            play(pass);
        std::ranges::for_each(parsePoints(run, Board(), "--moves"), play);
    }
    return game;
}

} // namespace

void gobangHint(Invocation &call)
{
    call.expect({"rule", "moves"});
    const Game game = gameOfMoves(call);
    if (game.outcome())
        throw BadInput{Cli::tr("the game is already over")};
    const teaching::Hint hint = teaching::findHint(game.position());
    const QString move = QString::fromStdString(toText(hint.move));
    call.answer({{"move", move}, {"reason", wordFor(hint.reason)}},
                {move + ' ' + wordFor(hint.reason)});
}

void gobangPuzzles(Invocation &call)
{
    call.expect({});
    QJsonArray puzzles;
    QStringList lines;
    for (const teaching::Puzzle &puzzle : teaching::builtInPuzzles()) {
        const Start &start = puzzle.task.position;
        const auto stones = [&start](Colour colour) {
            return QJsonArray::fromStringList(namesOf(teaching::stonesOf(start.board, colour)));
        };
        puzzles << QJsonObject{{"id", QString::fromStdString(puzzle.id)},
                               {"rule", ruleNames.of(start.rule)},
                               {"black", stones(Colour::Black)},
                               {"white", stones(Colour::White)},
                               {"toMove", colourNames.of(start.toMove)},
                               {"theme", teaching::themeNames.of(puzzle.theme)},
                               {"level", puzzle.level},
                               {"line", QJsonArray::fromStringList(namesOf(puzzle.task.line))}};
        lines << QString::fromStdString(toRow(puzzle));
    }
    call.answer({{"puzzles", puzzles}}, lines);
}

} // namespace cli

#include "gobang/engine/solver.h"
#include "gobang/rules/names.h"
#include "helpers/positions.h"
#include "helpers/reference_data.h"

#include <deque>

using namespace engine;
using namespace gobang;
using namespace helpers;
using Result = Solution::Result;

namespace {

// These helpers use only gobang::Game and the rules, so they are independent of the engine's
// patterns.

std::vector<Point> fivePoints(const Game &game, Colour colour)
{
    std::vector<Point> points;
    game.board().forEachPoint([&](Point point) {
        if (game.board().isFree(point) && winningRow(game.board(), point, colour, game.rule()))
            points.push_back(point);
    });
    return points;
}

std::vector<Point> legalMoves(const Game &game)
{
    std::vector<Point> points;
    game.board().forEachPoint([&](Point point) {
        if (!game.check(point))
            points.push_back(point);
    });
    return points;
}

Game after(Game game, Point point)
{
    game.play(point);
    return game;
}

/// Tells whether the last move made a five, or a four that cannot be blocked.
bool isUnanswerable(const Game &game)
{
    if (game.outcome())
        return game.outcome()->winner == opposite(game.toMove());
    const std::vector<Point> fives = fivePoints(game, opposite(game.toMove()));
    return fivePoints(game, game.toMove()).empty()
           && (fives.size() > 1 || (fives.size() == 1 && game.check(fives.front())));
}

bool replays(const Start &start, const std::vector<Point> &line, bool foursOnly)
{
    Game game(start);
    for (const Point point : line) {
        const bool isDefence = game.toMove() != start.toMove;
        if (game.check(point)
            || (foursOnly && isDefence && fivePoints(game, start.toMove) != std::vector{point}))
            return false;
        game.play(point);
    }
    return line.size() % 2 == 1 && isUnanswerable(game);
}

/// This filter only saves time: a move can make a four only with three own stones in line.
bool hasThreeInLine(const Game &game, Point point)
{
    return std::ranges::any_of(directions, [&](Point direction) {
        int stones = 0;
        for (int steps = -4; steps <= 4; ++steps)
            stones += game.board().at(point.moved(direction, steps)) == game.toMove();
        return stones >= 3;
    });
}

/// Searches for a VCF breadth first, trying every four.
bool hasVcf(const Game &start)
{
    std::deque<Game> games{start};
    for (std::size_t index = 0; index < games.size(); ++index) {
        for (const Point point : legalMoves(games[index])) {
            if (!hasThreeInLine(games[index], point))
                continue;
            Game next = after(games[index], point);
            if (isUnanswerable(next))
                return true;
            const std::vector<Point> fives = fivePoints(next, start.toMove());
            if (fives.size() != 1 || !fivePoints(next, next.toMove()).empty())
                continue;
            next.play(fives.front());
            if (std::ranges::count(games, next.board(), &Game::board) == 0)
                games.push_back(next);
        }
    }
    return false;
}

/// Follows the solver against every legal defence for `depth` moves, and then trusts its line.
bool holdsAgainstEveryDefence(const Game &game, int depth)
{
    const Solution solution = solve({.position = game.position(), .nodes = 3'000'000});
    if (solution.result != Result::Win || !replays(game.position(), solution.line, false))
        return false;
    const Game next = after(game, solution.line.front());
    return depth == 0 || solution.line.size() == 1
           || std::ranges::all_of(legalMoves(next), [&](Point defence) {
                  return holdsAgainstEveryDefence(after(next, defence), depth - 1);
              });
}

QString textOf(const std::vector<Point> &line)
{
    QStringList texts;
    for (const Point point : line)
        texts << helpers::textOf(point);
    return texts.join(' ');
}

} // namespace

class SolverTest : public QObject
{
    Q_OBJECT

private slots:
    void aCounterFourHasToBeMet()
    {
        // Black's only fours are h8 and i8. Blocking either gives White a four in turn.
        const QString black = "e8 f8 g8 h10 h11";
        QCOMPARE(solve({{boardOf(black, "d8")}, true}).result, Result::Win);
        QCOMPARE(solve({{boardOf(black, "d8 i5 i6 i7 h5 h6 h7")}, true}).result, Result::NoWin);
    }

    void blackIsForcedOntoAForbiddenPoint()
    {
        const Board board = boardOf("f8 g8 h9 h10 c3", "d4 e5 f6");
        const Solution solution = solve({{board, Rule::Renju, Colour::White}, true});
        QCOMPARE(textOf(solution.line), "g7");
        QCOMPARE(solve({{board, Rule::Standard, Colour::White}, true}).result, Result::NoWin);
    }

    void threesWinWhereFoursDoNot()
    {
        const Start start{boardOf("f8 g8 h10 h11", "g9")};
        QCOMPARE(solve({start, true}).result, Result::NoWin);
        const Solution solution = solve({start});
        QCOMPARE(solution.line.size(), 3U);
        QCOMPARE(textOf(solution.line.front()), "h8");
    }

    void aQuietThreatWinsWhereFoursAndThreesDoNot()
    {
        const Start start{boardOf("e5 h7 i8 h9 i9 h10", "g8 h8 f9 e10 g10 g11")};
        const Solution loud = solve({.position = start, .triesQuietThreats = false});
        QCOMPARE(loud.result, Result::NoWin);
        QCOMPARE(loud.exhausted, Solution::Exhausted::Threes);
        QVERIFY(holdsAgainstEveryDefence(Game(start), 1));
    }

    void noWinSaysWhatWasExhausted()
    {
        const Start bare{boardOf("a1", "o15")};
        QCOMPARE(solve({bare}).result, Result::NoWin);
        QCOMPARE(solve({bare}).exhausted, Solution::Exhausted::Threats);
        QCOMPARE(solve({bare, true}).exhausted, Solution::Exhausted::Fours);
    }

    void aLimitGivesUnknownAndNeverNoWin()
    {
        const Start start = gameOf("h8 a1 i9 o1 j8 a15").position();
        QCOMPARE(solve({start}).result, Result::Win);
        QCOMPARE(solve({.position = start, .nodes = 1}).result, Result::Unknown);
        QCOMPARE(solve({.position = start, .time = std::chrono::milliseconds(0)}).result,
                 Result::Unknown);
    }

    void foursAgreeWithExhaustiveSearch()
    {
        std::array<int, 2> counts{};
        forRandomPositions(36, 8, [&](const Game &game) {
            if (game.moveCount() < 8 || game.moveCount() > 26 || game.board().size() > 15)
                return;
            const Solution solution = solve({game.position(), true});

            const bool wins = hasVcf(game);
            QVERIFY2(solution.result == (wins ? Result::Win : Result::NoWin),
                     qPrintable(movesOf(game)));
            QVERIFY(!wins || replays(game.position(), solution.line, true));
            counts[wins] += solution.line.size() != 1 ? 1 : 0;
        });
        QVERIFY(counts[false] > 50 && counts[true] > 5);
    }

    void winsByThreatsHoldAgainstEveryDefence()
    {
        int wins = 0;
        forRandomPositions(42, 9, [&](const Game &game) {
            if (game.moveCount() != 12 && game.moveCount() != 17)
                return;
            const Solution solution = solve({.position = game.position(), .nodes = 5000});
            if (solution.result != Result::Win || solution.line.size() > 9
                || solve({game.position(), true}).result == Result::Win)
                return;
            ++wins;
            QVERIFY2(holdsAgainstEveryDefence(game, 1), qPrintable(movesOf(game)));
        });
        QVERIFY2(wins >= 10, qPrintable(QString::number(wins)));
    }

    void publishedWinsAreProved()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        for (const QStringList &row :
             referenceRows("forced_wins.tsv") + referenceRows("quiet_wins.tsv")) {
            const Start start{boardOf(row[2], row[3]), *ruleNames.parse(row[1].toStdString()),
                              *colourNames.parse(row[4].toStdString())};
            const bool foursOnly = row[5] == "VCF";
            QVERIFY2(replays(start, solve({start, foursOnly}).line, foursOnly), qPrintable(row[0]));
        }
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"

#include "gobang/teaching/puzzle.h"
#include "helpers/tasks.h"

#include <QTest>

#include <random>
#include <set>

using namespace gobang;
using namespace helpers;
using namespace teaching;
using Result = Verdict::Result;

namespace {

bool isWonByFours(const Start &start)
{
    return !engine::solve({start, true}).line.empty();
}

Game played(const Task &task, Point move, const Verdict &verdict)
{
    Game game(task.position);
    game.play(move);
    for (const Point point : verdict.following) {
        if (game.check(point))
            qFatal("%s cannot follow %s", qPrintable(textOf(point)), qPrintable(movesOf(game)));
        game.play(point);
    }
    return game;
}

} // namespace

class PuzzlesTest : public QObject
{
    Q_OBJECT

private slots:
    void theSetIsLargeAndVaried()
    {
        std::set<std::string> ids;
        std::map<int, int> levels;
        std::map<Theme, int> themes;
        for (const Puzzle &puzzle : builtInPuzzles()) {
            QCOMPARE(puzzle.id, idOf(puzzle.task.position));
            QVERIFY(ids.insert(puzzle.id).second);
            ++levels[puzzle.level];
            ++themes[puzzle.theme];
        }
        QVERIFY(ids.size() >= 600 && themes[Theme::Vcf] >= 150);
        QCOMPARE(themes.size(), 5U);
        QCOMPARE(levels.size(), 10U);
        QVERIFY(std::ranges::is_sorted(builtInPuzzles(), {}, &Puzzle::level));
        QVERIFY(std::ranges::any_of(builtInPuzzles(), [](const Puzzle &puzzle) {
            return puzzle.task.position.rule == Rule::Renju;
        }));
    }

    void anIdIgnoresSymmetryAndPlace()
    {
        const std::string id = idOf({boardOf("h8 i8 h10", "g7")});
        QCOMPARE(idOf({boardOf("c3 c4 e3", "b2")}), id);
        QVERIFY(idOf({boardOf("h8 i8 h10", "g8")}) != id);
    }

    void everyPuzzleHolds()
    {
        for (const Puzzle &puzzle : builtInPuzzles()) {
            const Task &task = puzzle.task;
            QVERIFY2(faultOf(task).isEmpty(),
                     qPrintable(puzzle.id.c_str() + (": " + faultOf(task))));
            if (task.goal != Goal::Win)
                continue;
            QVERIFY2(isWonByFours(task.position) == (puzzle.theme != Theme::Vct),
                     puzzle.id.c_str());
            QCOMPARE(puzzle.level,
                     std::min(difficultyOf(task.position, task.line), Puzzle::levelCount));
        }
    }

    void anyWinningMoveIsAccepted()
    {
        const Task task{{boardOf("g8 h8 i8", "g9 h9")}, Goal::Win, pointsIn("f8 e8 j8")};
        const Verdict other = judge(task, point("j8"));
        QCOMPARE(other.result, Result::GoesOn);
        QVERIFY(words("f8 k8").contains(textOf(other.following.at(0))));
        QCOMPARE(other.line.size(), 1U);
        QVERIFY(judge(task, point("a1")).isWrong());
    }

    void aCounterFourDoesNotPassForADefence()
    {
        const Task task{{boardOf("b2 c2 d2", "a2 g8 h8 i8")}, Goal::Defend, pointsIn("f8")};
        const Verdict delay = judge(task, point("e2"));
        QCOMPARE(delay.result, Result::GoesOn);
        QCOMPARE(delay.following, pointsIn("f2"));
        QCOMPARE(judge(task, point("j8")).result, Result::Solved);
        QCOMPARE(judge(task, point("k8")).result, Result::Loses);
    }

    void everyVerdictOnAnotherMoveIsTrue()
    {
        std::mt19937 random(3);
        std::map<Result, int> counts;
        for (const Puzzle &puzzle : builtInPuzzles()) {
            const Point move = randomMove(Game(puzzle.task.position), random).value();
            const Verdict verdict = judge(puzzle.task, move);
            const Game game = played(puzzle.task, move, verdict);
            const QString what = puzzle.id.c_str() + (' ' + textOf(move));
            ++counts[verdict.result];
            if (verdict.result == Result::Loses) {
                QCOMPARE(game.outcome().value().winner, opposite(puzzle.task.position.toMove));
            } else if (verdict.result == Result::WinIsGone) {
                QVERIFY2(!isWonByFours(game.position()), qPrintable(what));
            } else if (verdict.result == Result::GoesOn && puzzle.task.goal == Goal::Win) {
                QVERIFY2(faultOf({game.position(), Goal::Win, verdict.line}).isEmpty(),
                         qPrintable(what));
            }
        }
        QVERIFY(counts[Result::Loses] > 0 && counts[Result::WinIsGone] > 0);
    }
};

QTEST_APPLESS_MAIN(PuzzlesTest)
#include "puzzles_test.moc"

#include "gobang/engine/solver.h"
#include "gobang/teaching/review.h"
#include "gobang/teaching/verdict.h"
#include "helpers/positions.h"
#include "helpers/shapes.h"

#include <QTest>

using namespace gobang;
using namespace helpers;
using namespace teaching;
using Kind = Slip::Kind;

namespace {

Review reviewOf(const Game &game, std::optional<Colour> learner)
{
    return review(game, learner, [](int) {});
}

/// Returns the numbers, from 1, of the moves that were slips of this kind.
QList<int> slipsIn(const Review &result, Kind kind)
{
    QList<int> numbers;
    for (const Finding &finding : result.findings) {
        if (const auto *slip = std::get_if<Slip>(&finding.what); slip && slip->kind == kind)
            numbers << finding.index + 1;
    }
    return numbers;
}

bool isTrue(const Slip &slip, Point played)
{
    using namespace shapes;
    const Start &before = slip.task.position;
    const Start next = passed(with(before, played));
    const auto wins = [](const Start &start) { return !engine::solve({start}).line.empty(); };
    switch (slip.kind) {
    case Kind::MissedFive: return !fives(before).empty() && !isFive(before, played);
    case Kind::IgnoredFour: return fives(passed(before)).size() == 1 && !fives(next).empty();
    case Kind::IgnoredThree: return has(passed(before), isInOpenThree) && has(next, isInOpenThree);
    case Kind::MissedWin: return wins(before);
    case Kind::AllowedWin: break;
    }
    return wins(next);
}

} // namespace

class ReviewTest : public QObject
{
    Q_OBJECT

private slots:
    void theReviewStartsAtTheSlipThatLost()
    {
        // Black is far ahead until a1 ignores White's open three.
        const Game game = gameOf("h8 c12 i9 d12 j8 e12 a1 f12 g12 b12");
        int done = 0;
        const Review result = review(game, std::nullopt, [&](int positions) { done = positions; });
        QCOMPARE(done, 11);
        QCOMPARE(result.chances.size(), 11U);
        QVERIFY(result.chances[6] > 0.5 && result.chances[7] < 0.01);
        QCOMPARE(result.chances.back(), 0.0);
        const Finding &first = result.findings.at(result.main);
        QCOMPARE(first.index, 6);
        QVERIFY(words("b12 f12").contains(textOf(first.betterMove())));
        QCOMPARE(first.figure().rows.size(), 1U);
        QVERIFY(covers(first.figure().rows[0], point("d12")));
    }

    void anIgnoredThreeIsFoundInAGameThatWasLostAnyway()
    {
        const Game game = gameOf("h8 g9 h9 f8 h10 h7 h11 h12 i9 g11 j9 g12 k9 l9 b2 g10 b4 g8");
        const Review result = reviewOf(game, Colour::Black);
        QVERIFY(slipsIn(result, Kind::IgnoredThree).contains(15));
        for (const Finding &finding : result.findings)
            QCOMPARE(game.moverOf(finding.index), Colour::Black);
        QVERIFY(std::ranges::is_sorted(result.findings, {}, &Finding::index));
    }

    void everyBlockIsRightInAGameThatWasLostAnyway()
    {
        // White has a double three to come, wherever Black blocks.
        const Start start{boardOf("a1 a15 o1 o15", "c3 d3 e3 i10 j10 k11 k12")};
        const Task task = findSlip(start, point("o8")).value().task;
        QVERIFY(task.isLostAnyway());
        QVERIFY(!judge(task, point("b3")).isWrong() && !judge(task, point("f3")).isWrong());
        QVERIFY(judge(task, point("k10")).isWrong());
    }

    void theMoveThatGaveTheGameAwayIsNamedBesideLaterSlips()
    {
        // A deep search finds White's win after e11, so l4 only shortens it.
        const Review result =
            reviewOf(gameOf("h8 g7 h7 h6 e11 g6 l4 f6 d5 e6 h9 d6"), Colour::Black);
        QVERIFY(std::ranges::any_of(result.findings, [](const Finding &finding) {
            return finding.index == 4 && finding.betterMove();
        }));
        QCOMPARE(result.findings.at(result.main).index, 8);
    }

    void missedFivesAreFoundInAGameThatWasWon()
    {
        const Game game = gameOf("h8 a1 i8 c1 j8 e1 k8 o15 c12 o13 d14 m1 l8");
        QCOMPARE(slipsIn(reviewOf(game, Colour::Black), Kind::MissedFive), (QList{9, 11}));
        QCOMPARE(slipsIn(reviewOf(game, Colour::White), Kind::MissedFive), QList<int>());
    }

    void aGoodMoveIsNamed()
    {
        const Game game = gameOf("e8 d8 f8 a1 g8 a3 h10 o1 h11 o3 h8 i8 h9 h7 h12");
        const std::vector<Finding> findings = reviewOf(game, Colour::Black).findings;
        const auto good = std::ranges::find(findings, 10, &Finding::index);
        QVERIFY(good != findings.end());
        QCOMPARE(std::get<GoodMove>(good->what).reason.reason, Hint::Reason::MakesFourThree);
    }

    void aResignationInAGoodPositionBlamesNoMove()
    {
        Game game = gameOf("h8 a1 i9 o1");
        game.conclude({Colour::White, Ending::Resignation});
        QVERIFY(reviewOf(game, Colour::Black).findings.empty());
    }

    void aFourBeforeTheBlockIsNoBlunder()
    {
        const Start start{boardOf("b2 c2 d2", "a2 g8 h8 i8")};
        QVERIFY(!findBlunder(start, point("e2")));
        QVERIFY(!findBlunder(start, point("f8")));
        QCOMPARE(findBlunder(start, point("e8")).value().kind, Kind::IgnoredThree);
    }

    void everySlipIsTrueAndItsPuzzleTellsTheMovesApart()
    {
        std::map<Kind, int> counts;
        std::mt19937 random(7);
        forRandomPositions(30, 5, [&](const Game &game) {
            const Point played = randomMove(game, random).value();
            const std::optional<Slip> slip = findSlip(game.position(), played);
            if (!slip)
                return;
            ++counts[slip->kind];
            const QString what = movesOf(game) + " then " + textOf(played);
            QVERIFY2(isTrue(*slip, played) && !slip->figure.isEmpty(), qPrintable(what));
            QVERIFY2(!judge(slip->task, slip->task.line.front()).isWrong(), qPrintable(what));
        });
        QCOMPARE(counts.size(), 5U);
    }
};

QTEST_APPLESS_MAIN(ReviewTest)
#include "review_test.moc"

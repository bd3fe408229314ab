#include "gobang/engine/coach.h"
#include "helpers/games.h"

#include <QTest>

using namespace engine;
using namespace gobang;
using namespace helpers;
using Reason = Hint::Reason;

namespace {

Analysis analysisOf(const Game &game)
{
    Analysis last;
    analyse(game.position(), [&](const Analysis &analysis, bool isFinal) {
        if (isFinal)
            last = analysis;
    });
    return last;
}

} // namespace

class CoachTest : public QObject
{
    Q_OBJECT

private slots:
    void hintsSayWhy_data()
    {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<int>("reason");
        QTest::addColumn<QString>("answers");
        const auto row = [](const QString &black, const QString &white, Reason reason,
                            const QString &answers) {
            QTest::newRow(qPrintable(black + '/' + white))
                << black << white << static_cast<int>(reason) << answers;
        };
        row("", "", Reason::TakesCentre, "h8");
        row("a1 a2 a3 a4", "h8 h9 h10 h11", Reason::MakesFive, "a5");
        row("c3 d3 e3", "h8 h9 h11 h12", Reason::BlocksFour, "h10");
        row("c3 d3 f3", "g8 h8 i8", Reason::MakesOpenFour, "e3");
        row("e8 f8 g8 h9 h10 h11", "d8 h12", Reason::MakesDoubleFour, "h8");
        row("e8 f8 g8 h10 h11", "d8", Reason::MakesFourThree, "h8");
        row("f8 g8 h10 h11", "g9", Reason::MakesDoubleThree, "h8");
        row("c13 m3", "f8 h8 i8", Reason::BlocksThree, "e8 g8 j8");
    }

    void hintsSayWhy()
    {
        QFETCH(QString, black);
        QFETCH(QString, white);
        QFETCH(int, reason);
        QFETCH(QString, answers);
        const Hint hint = findHint({boardOf(black, white)});
        QVERIFY2(words(answers).contains(textOf(hint.move)), qPrintable(textOf(hint.move)));
        QCOMPARE(static_cast<int>(hint.reason), reason);
    }

    void aHintKnowsFoulsAndLongerWins()
    {
        const Hint foul =
            findHint({boardOf("f8 g8 h9 h10 c3", "d4 e5 f6"), Rule::Renju, Colour::White});
        QCOMPARE(textOf(foul.move), "g7");
        QCOMPARE(foul.reason, Reason::ForcesFoul);
        const Hint win = findHint(gameOf("h8 a1 i9 o1 j8 a15").position());
        QCOMPARE(win.reason, Reason::StartsForcedWin);
        QVERIFY(win.movesToWin >= 4 && win.movesToWin <= 6);
    }

    void analysisRanksThreeMovesAndPlaysAWinOut()
    {
        const Analysis open = analysisOf(gameOf("c3 d4 m12 h8"));
        QCOMPARE(open.candidates.size(), 3U);
        QVERIFY(open.forcedWin.empty());
        QVERIFY(open.candidates[0].chance >= open.candidates[2].chance);
        QVERIFY(open.candidates[0].line.front() != open.candidates[1].line.front());

        Game game = gameOf("h8 a1 i9 o1 j8 a15");
        const Analysis won = analysisOf(game);
        QCOMPARE(won.candidates[0].chance, 1.0);
        for (const Point point : won.forcedWin) {
            QVERIFY(!game.check(point));
            game.play(point);
        }
        QCOMPARE(game.outcome(), (Outcome{Colour::Black, Ending::Five}));
    }

    void aReviewNamesTheMoveThatLost()
    {
        // Black is far ahead until a1 ignores White's open three.
        const Game game = gameOf("h8 c12 i9 d12 j8 e12 a1 f12 g12 b12");
        int done = 0;
        const Review result = review(game, [&](int positions) { done = positions; });
        QCOMPARE(done, 11);
        QCOMPARE(result.chances.size(), 11U);
        QVERIFY(result.chances[6] > 0.5 && result.chances[7] < 0.01);
        QCOMPARE(result.chances.back(), 0.0);
        QCOMPARE(result.mistake.value().index, 6);
        QVERIFY(words("b12 f12 g12").contains(textOf(result.mistake->better)));
    }

    void aResignationInAGoodPositionBlamesNoMove()
    {
        Game game = gameOf("h8 a1 i9 o1");
        game.conclude({Colour::White, Ending::Resignation});
        QVERIFY(!review(game, [](int) {}).mistake);
    }
};

QTEST_APPLESS_MAIN(CoachTest)
#include "coach_test.moc"

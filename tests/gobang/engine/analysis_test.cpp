#include "gobang/engine/analysis.h"
#include "helpers/games.h"

#include <QTest>

using namespace engine;
using namespace gobang;
using namespace helpers;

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

class AnalysisTest : public QObject
{
    Q_OBJECT

private slots:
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
};

QTEST_APPLESS_MAIN(AnalysisTest)
#include "analysis_test.moc"

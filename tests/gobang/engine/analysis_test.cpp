#include "gobang/engine/analysis.h"
#include "helpers/games.h"

#include <QTest>

using namespace engine;
using namespace gobang;
using namespace helpers;
using Verdict = Analysis::Candidate::Verdict;

namespace {

/// Returns every report up to the first that is enough, or to the end of the search.
std::vector<Analysis> reportsUntil(Analyser &analyser,
                                   const std::function<bool(const Analysis &)> &isEnough,
                                   int threads = 1)
{
    std::vector<Analysis> reports;
    const std::stop_source stop;
    const auto report = [&](const Analysis &analysis) {
        if (isEnough(reports.emplace_back(analysis)))
            stop.request_stop();
    };
    analyser.run(threads, report, stop.get_token());
    return reports;
}

auto reachesDepth(int depth)
{
    return [depth](const Analysis &analysis) { return analysis.depth >= depth; };
}

std::optional<Outcome> outcomeOf(Game game, const std::vector<Point> &line)
{
    for (const Point point : line) {
        if (game.check(point))
            return std::nullopt;
        game.play(point);
    }
    return game.outcome();
}

} // namespace

class AnalysisTest : public QObject
{
    Q_OBJECT

private slots:
    void threeMovesAreRankedEverDeeper_data()
    {
        QTest::addColumn<int>("threads");
        QTest::newRow("one thread") << 1;
        QTest::newRow("two threads") << 2;
    }

    void threeMovesAreRankedEverDeeper()
    {
        QFETCH(int, threads);
        Analyser analyser(gameOf("c3 d4 m12 h8").position());
        const std::vector<Analysis> reports = reportsUntil(analyser, reachesDepth(5), threads);
        QCOMPARE(reports.size(), 5U);
        for (const Analysis &report : reports) {
            const auto &moves = report.candidates;
            QCOMPARE(moves.size(), 3U);
            QVERIFY(std::ranges::is_sorted(moves, std::greater(), &Analysis::Candidate::chance));
            QVERIFY(moves[0].line[0] != moves[1].line[0] && moves[1].line[0] != moves[2].line[0]);
            QVERIFY(!report.isComplete);
        }
        QVERIFY(reports.back().nodesPerSecond > 0);
    }

    void aStoppedSearchGoesOnFromItsDepth()
    {
        Analyser analyser(gameOf("c3 d4 m12 h8").position());
        reportsUntil(analyser, reachesDepth(3));
        QList<int> depths;
        for (const Analysis &report : reportsUntil(analyser, reachesDepth(5)))
            depths << report.depth;
        QCOMPARE(depths, (QList{3, 4, 5}));
    }

    void everyVerdictIsPlayedToTheFive_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<Verdict>("verdict");
        QTest::addColumn<int>("fewestMoves");
        QTest::newRow("a four") << "h8 a1 i8 a3 j8 a5 k8 g8" << Rule::Freestyle << Verdict::Wins
                                << 1;
        QTest::newRow("an open three") << "h8 a1 i8 a3 j8 a5" << Rule::Renju << Verdict::Wins << 2;
        QTest::newRow("an open four")
            << "h8 a1 i8 a3 j8 a5 k8" << Rule::Standard << Verdict::Loses << 1;
        QTest::newRow("threes") << "h8 a1 i9 o1 j8 a15" << Rule::Freestyle << Verdict::Wins << 3;
        QTest::newRow("a quiet move")
            << "h8 h9 j10 g9 i9 g7" << Rule::Freestyle << Verdict::Wins << 3;
    }

    void everyVerdictIsPlayedToTheFive()
    {
        QFETCH(QString, moves);
        QFETCH(Rule, rule);
        QFETCH(Verdict, verdict);
        QFETCH(int, fewestMoves);
        const Game game = gameOf(moves, rule);
        Analyser analyser(game.position());
        const Analysis last =
            reportsUntil(analyser, [](const Analysis &analysis) {
                return analysis.candidates.at(0).verdict != Verdict::Open || analysis.depth == 30;
            }).back();
        QCOMPARE(last.candidates[0].verdict, verdict);
        QVERIFY(last.candidates[0].movesToWin() >= fewestMoves);
        QVERIFY(fewestMoves > 2 || last.candidates[0].movesToWin() == fewestMoves);
        for (const Analysis::Candidate &candidate : last.candidates) {
            const Colour winner =
                candidate.verdict == Verdict::Wins ? game.toMove() : opposite(game.toMove());
            if (candidate.verdict != Verdict::Open)
                QCOMPARE(outcomeOf(game, candidate.line), (Outcome{winner, Ending::Five}));
        }
    }

    void aLostPositionEndsTheSearch()
    {
        Analyser analyser(gameOf("h8 a1 i8 a3 j8 a5 k8").position());
        QVERIFY(reportsUntil(analyser, reachesDepth(10)).back().isComplete);
    }
};

QTEST_APPLESS_MAIN(AnalysisTest)
#include "analysis_test.moc"

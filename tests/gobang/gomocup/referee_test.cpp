#include "gobang/gomocup/referee.h"
#include "helpers/games.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace gobang;
using namespace gomocup;
using namespace helpers;
using namespace std::chrono_literals;

namespace {

Contestant atLevel(int level)
{
    return {{.program = PBRAIN_PROGRAM, .settings = {"level " + QByteArray::number(level)}}, 20s};
}

std::vector<RefereedGame::Result> resultsOf(Referee &referee)
{
    std::vector<RefereedGame::Result> results;
    QObject scope;
    QObject::connect(&referee, &Referee::gameFinished, &scope,
                     [&](const RefereedGame::Result &result) { results.push_back(result); });
    QSignalSpy end(&referee, &Referee::finished);
    referee.start();
    return end.wait(120'000) ? results : std::vector<RefereedGame::Result>();
}

} // namespace

class RefereeTest : public QObject
{
    Q_OBJECT

private slots:
    void aTallyKnowsItsUncertainty()
    {
        Tally tally;
        for (int pair = 0; pair < 50; ++pair) {
            tally.addPair(Colour::Black, Colour::White);
            tally.addPair(Colour::Black, Colour::Black);
        }
        // A pair scores 1 or 0.5, so its deviation is 0.25, and a little more for the two imagined.
        QCOMPARE(tally.toText(), "+150 -50 =0 75.0% (69.9% to 80.1%) +191 Elo");
        QVERIFY(tally.logLikelihoodRatio(0, 30) > Tally::decisiveRatio);
        QVERIFY(tally.logLikelihoodRatio(300, 400) < -Tally::decisiveRatio);

        Tally few;
        few.addPair(Colour::Black, Colour::White);
        few.addPair(std::nullopt, Colour::White);
        QCOMPARE(few.draws(), 1);
        QVERIFY(few.interval().first < 0.5);
    }

    void eachOpeningIsPlayedWithBothColours()
    {
        const std::vector openings{gameOf("d4 k11", Rule::Renju),
                                   gameOf("c3 d5 h9", Rule::Standard, 12)};
        Referee referee(
            {.contestants = {atLevel(8), atLevel(1)}, .openings = openings, .concurrency = 3});
        QStringList starts;
        for (const RefereedGame::Result &result : resultsOf(referee)) {
            QCOMPARE(result.game.outcome(), (Outcome{result.firstContestantColour, Ending::Five}));
            const int given = result.game.rule() == Rule::Renju ? 2 : 3;
            QCOMPARE(std::ssize(result.times[0]) + std::ssize(result.times[1]),
                     result.game.moveCount() - given);
            starts << movesOf(result.game).left(2)
                          + QString::number(result.contestantWith(Colour::Black));
        }
        starts.sort();
        QCOMPARE(starts.join(' '), "c30 c31 d40 d41");
        QCOMPARE(referee.tally().wins(), 4);
    }

    void aFaultForfeitsTheGame()
    {
        const QTemporaryDir folder;
        for (const auto &[fault, failure] :
             {std::pair("illegal", EngineProcess::Failure::IllegalMove),
              {"crash", EngineProcess::Failure::Crashed}}) {
            Referee referee(
                {{Contestant{{FAKE_ENGINE, {fault, folder.filePath("ids")}}, 20s}, atLevel(1)},
                 {gameOf("h8")}});
            const auto results = resultsOf(referee);
            QCOMPARE(referee.tally().losses(), 2);
            QCOMPARE(results[0].failure, failure);
        }
    }

    void aLateMoveLoses()
    {
        // With a negative grace, any move is late.
        Referee referee({{atLevel(1), atLevel(1)}, {gameOf("h8")}, -1min});
        const auto results = resultsOf(referee);
        QCOMPARE(results.size(), 2U);
        QCOMPARE(results[0].game.outcome(), (Outcome{Colour::Black, Ending::Time}));
    }

    void aSequentialTestEndsTheMatchEarly()
    {
        const QTemporaryDir folder;
        Referee referee(
            {.contestants = {atLevel(1),
                             Contestant{{FAKE_ENGINE, {"crash", folder.filePath("ids")}}, 20s}},
             .openings = std::vector(500, gameOf("h8")),
             .hypotheses = {{0, 100}}});
        QVERIFY(resultsOf(referee).size() < 40);
        QVERIFY(referee.logLikelihoodRatio() >= Tally::decisiveRatio);
    }
};

QTEST_GUILESS_MAIN(RefereeTest)
#include "referee_test.moc"

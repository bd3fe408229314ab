#include "engine/bench.h"
#include "engine/engine.h"
#include "engine/position.h"
#include "gobang/threats.h"
#include "support/games.h"

#include <QTest>

#include <future>
#include <random>

using namespace engine;
using namespace gobang;
using namespace support;

class EngineTest : public QObject
{
    Q_OBJECT

private slots:
    void tactics_data()
    {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<int>("rule");
        QTest::addColumn<QString>("answers");
        const auto row = [](const char *name, const QString &black, const QString &white, Rule rule,
                            const QString &answers) {
            QTest::newRow(name) << black << white << static_cast<int>(rule) << answers;
        };
        row("a five before a block", "a1 a2 a3 a4", "h8 h9 h10 h11", Rule::Freestyle, "a5");
        row("blocks a four", "c3 d3 e3", "h8 h9 h11 h12", Rule::Freestyle, "h10");
        row("blocks when lost", "a1 c3", "h8 h9 h10 h11", Rule::Freestyle, "h7 h12");
        row("answers an open three", "a1 c2 o15", "g8 h8 i8", Rule::Freestyle, "f8 j8");
        row("answers a split three", "a1 c2 o15", "f8 h8 i8", Rule::Freestyle, "e8 g8 j8");
        row("an open four before a defence", "c3 d3 e3", "g8 h8 i8", Rule::Freestyle, "b3 f3");
        row("six is no win", "a1 b1 c1 e1 f1", "h8 h9 h11 h12", Rule::Standard, "h10");
    }

    void tactics()
    {
        QFETCH(QString, black);
        QFETCH(QString, white);
        QFETCH(int, rule);
        QFETCH(QString, answers);
        for (int level = minLevel; level < maxLevel; ++level) {
            const QString chosen =
                textOf(chooseMove({boardOf(black, white), static_cast<Rule>(rule)},
                                  limitsForLevel(level), level)
                           .move);
            QVERIFY2(words(answers).contains(chosen),
                     qPrintable(QString("level %1: %2").arg(level).arg(chosen)));
        }
    }

    void findsAWinByFourAndThree()
    {
        const Answer answer =
            chooseMove({boardOf("e8 f8 g8 h10 h11", "d8 a1 a3 o1 o3")}, {.depth = 4});
        QCOMPARE(textOf(answer.move), "h8");
        QVERIFY(answer.score > 20'000);
    }

    void neverBlocksOnAForbiddenPoint()
    {
        const Start position{boardOf("f8 g8 h9 h10 c3", "d4 e5 f6 g7"), Rule::Renju};
        QCOMPARE(Game(position).check(point("h8")), MoveFault::Forbidden);
        QVERIFY(!Game(position).check(chooseMove(position, {.depth = 4}).move));
    }

    void playsWholeGamesLegally()
    {
        for (const auto &[rule, size] : {std::pair(Rule::Freestyle, 9),
                                         {Rule::Standard, 9},
                                         {Rule::Standard, 20},
                                         {Rule::Renju, 15}}) {
            for (std::uint32_t seed = 0; seed < 4; ++seed) {
                for (Game game({Board(size), rule}); !game.outcome();) {
                    const Move chosen = chooseMove(game.position(), limitsForLevel(3), seed).move;
                    QVERIFY(!game.check(chosen));
                    game.play(chosen);
                }
            }
        }
    }

    void lookingFurtherWins()
    {
        int wins = 0;
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            const Colour strong = seed % 2 == 0 ? Colour::Black : Colour::White;
            Game game = gameOf("d4 k11");
            while (!game.outcome())
                game.play(chooseMove(game.position(),
                                     limitsForLevel(game.toMove() == strong ? 5 : 1), seed)
                              .move);
            wins += game.outcome()->winner == strong ? 1 : 0;
        }
        QVERIFY2(wins >= 5, qPrintable(QString::number(wins)));
    }

    void incrementalStateAgreesWithRecomputingAndWithTheJudge()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 18; ++round) {
            Game game({Board(), static_cast<Rule>(round % 3)});
            const auto position = std::make_unique<Position>(game.position());
            for (game.play(point("h8")); !game.outcome(); game.play(randomMove(game, random))) {
                const Cell last = Position::cellOf(*game.moves().back());
                position->play(last);
                position->takeBack(last);
                position->play(last);
                const auto fresh = std::make_unique<Position>(game.position());
                QCOMPARE(position->hash(), fresh->hash());
                QCOMPARE(position->evaluate(), fresh->evaluate());
                for (const Cell cell : position->cells()) {
                    const Point where = Position::pointOf(cell);
                    const Prospect prospect = position->prospect(game.toMove(), cell);
                    QCOMPARE(prospect, fresh->prospect(game.toMove(), cell));
                    if (!position->isEmpty(cell))
                        continue;
                    QCOMPARE(position->isAllowed(game.toMove(), cell), !game.check(where));
                    QCOMPARE(
                        prospect.threat == Threat::Five,
                        winningRow(game.board(), where, game.toMove(), game.rule()).has_value());
                }
            }
        }
    }

    void anEndlessSearchStopsWhenAsked()
    {
        const Game game = gameOf("d4 k11 l3");
        std::stop_source source;
        auto answer = std::async(std::launch::async, [&] {
            return chooseMove(game.position(), {}, 0, source.get_token());
        });
        source.request_stop();
        QVERIFY(!game.check(answer.get().move));
    }

    void benchHasItsSignature()
    {
        // Changes with any change to the search or the evaluation, and must not otherwise.
        QCOMPARE(bench(), 366'843U);
    }
};

QTEST_APPLESS_MAIN(EngineTest)
#include "engine_test.moc"

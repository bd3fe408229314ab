#include "gobang/engine/bench.h"
#include "gobang/engine/openings.h"
#include "gobang/engine/search.h"
#include "gobang/engine/yamaguchi_choices.h"
#include "gobang/rules/match.h"
#include "helpers/positions.h"

#include <QTest>

#include <atomic>
#include <functional>
#include <future>
#include <set>
#include <thread>

using namespace engine;
using namespace gobang;
using namespace helpers;
using namespace std::chrono_literals;

namespace {

thread_local int allocations = 0;

constexpr Limits quickSearch{.nodes = 5000};

Engine smallEngine(Evaluation evaluation = Evaluation::Network)
{
    return Engine({.hashBytes = 1 << 20, .evaluation = evaluation});
}

/// Plays the words, each a point, a number for N, or "stay" for no swap.
Match yamaguchiAfter(const QString &steps)
{
    Match match(
        MatchState().nextGame({.rule = Rule::Renju, .opening = Opening::Yamaguchi}, Seat::First));
    for (const QString &word : words(steps)) {
        const Revision revision = match.state().revision;
        Action step = action::Choose{revision, Choice::White};
        if (word.toInt() > 0)
            step = action::NameCount{revision, word.toInt()};
        else if (word != "stay")
            step = action::PutStep{revision, point(word)};
        match.apply(match.state().seatToAct().value(), step, {});
    }
    return match;
}

/// Lets the computer take every step before that one.
void takeStepsUntil(OpeningStage stage, Match &match, Limits limits = {})
{
    for (; match.state().openingStage() != stage; ++limits.seed)
        QVERIFY(!match.apply(match.state().seatToAct().value(),
                             takeYamaguchiStep(match.state(), limits), {}));
}

/// A wait for another thread ends after this long, so that a broken engine fails and does not hang.
constexpr auto hangLimit = 60s;

/// Like smallEngine(), but each searching thread calls `hook` before every evaluation. A thread
/// evaluates the root before it uses the table. Only one such engine may be in use at a time.
Engine hookedEngine(std::function<void()> hook)
{
    static std::function<void()> currentHook;
    static Kernels kernels = Kernels::available().back();
    currentHook = std::move(hook);
    kernels.value = [](const Weights &weights, Role role, const Planes &planes, const Spans &spans,
                       Activations &activations) {
        currentHook();
        return Kernels::available().back().value(weights, role, planes, spans, activations);
    };
    Engine::Options options = smallEngine().options();
    options.kernels = &kernels;
    return Engine(options);
}

/// Counts the seeds, out of 200, with which a level plays one of `answers`.
int timesPlayed(int level, const Start &position, const QString &answers)
{
    Player player;
    int count = 0;
    for (std::uint32_t seed = 0; seed < 200; ++seed)
        count += words(answers).contains(
            textOf(player.chooseMove(position, level, {.nodes = 300, .seed = seed})));
    return count;
}

} // namespace

void *operator new(std::size_t bytes)
{
    ++allocations;
    return std::malloc(bytes);
}

void operator delete(void *memory) noexcept
{
    std::free(memory);
}

void operator delete(void *memory, std::size_t) noexcept
{
    std::free(memory);
}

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
        row("answers an open three", "a1 c2 o15", "g8 h8 i8", Rule::Freestyle, "f8 j8 e8 k8");
        row("answers a split three", "a1 c2 o15", "f8 h8 i8", Rule::Freestyle, "e8 g8 j8");
        row("an open four before a defence", "c3 d3 e3", "g8 h8 i8", Rule::Freestyle, "b3 f3");
        row("six is no win", "a1 b1 c1 e1 f1", "h8 h9 h11 h12", Rule::Standard, "h10");
        row("a four-three", "e8 f8 g8 h10 h11", "d8 a1 a3 o1 o3", Rule::Renju, "h8");
        row("lost, it holds out longest", "a1 b1 c1", "g8 h8 i8 g12 h12 i12", Rule::Freestyle,
            "d1 e1");
    }

    void tactics()
    {
        QFETCH(QString, black);
        QFETCH(QString, white);
        QFETCH(int, rule);
        QFETCH(QString, answers);
        for (const Evaluation evaluation : {Evaluation::Classical, Evaluation::Network}) {
            const QString chosen = textOf(
                smallEngine(evaluation)
                    .chooseMove({boardOf(black, white), static_cast<Rule>(rule)}, quickSearch)
                    .move());
            QVERIFY2(words(answers).contains(chosen), qPrintable(chosen));
        }
    }

    void aWinIsReachedInThePliesThatWereAnnounced()
    {
        Game game = gameOf("h8 a1 i9 o1 j8 a15");
        Engine engine = smallEngine();
        const Score score = engine.chooseMove(game.position(), {.nodes = 200'000}).score;
        QVERIFY(score >= winIn(9));
        while (!game.outcome())
            game.play(engine.chooseMove(game.position(), {.nodes = 200'000}).move());
        QCOMPARE(game.outcome()->winner, Colour::Black);
        QVERIFY(winIn(game.moveCount() - 6) >= score);
    }

    void aForcedMoveTakesNoSearch()
    {
        const Answer answer = smallEngine().chooseMove({boardOf("c3 d3", "h8 h9 h11 h12")}, {});
        QCOMPARE(textOf(answer.move()), "h10");
        QCOMPARE(answer.nodes, 0U);
    }

    void neverBlocksOnAForbiddenPoint()
    {
        const Game game({boardOf("f8 g8 h9 h10 c3", "d4 e5 f6 g7"), Rule::Renju});
        QCOMPARE(game.check(point("h8")), MoveFault::Forbidden);
        for (int level = minLevel; level <= maxLevel; ++level) {
            const Move move = Player().chooseMove(game.position(), level, quickSearch);
            QVERIFY(move && !game.check(move));
        }
    }

    void anyPositionGetsALegalMoveAtAnyLimit()
    {
        Engine engine = smallEngine();
        forRandomPositions(12, 7, [&](const Game &game) {
            for (const Limits limits : {Limits{.nodes = 0}, {.nodes = 400}, {.time = 0ms}}) {
                Game line = game;
                const Answer answer = engine.chooseMove(game.position(), limits);
                QVERIFY(answer.move());
                for (const Point point : answer.line) {
                    QVERIFY2(!line.check(point), qPrintable(movesOf(line)));
                    line.play(point);
                }
            }
        });
    }

    void aNearlyFullBoardIsPlayedOut()
    {
        Board board;
        board.forEachPoint([&](Point point) {
            if (point.row != point.column || point.row % 3 != 0)
                board.place(point, static_cast<Colour>((point.column / 2 + point.row) % 2));
        });
        for (const Rule rule : {Rule::Freestyle, Rule::Standard, Rule::Renju})
            QVERIFY(playedOut(Game({board, rule}), {maxLevel, minLevel}, 1).moveCount() > 0);
    }

    void everyLevelTakesAFiveAndAllButTheFirstBlockAFour()
    {
        for (int level = minLevel; level <= maxLevel; ++level) {
            QCOMPARE(timesPlayed(level, {boardOf("a1 a2 a3 a4", "h8 h9 h10 h11")}, "a5"), 200);
            const int blocks = timesPlayed(level, {boardOf("c3 d3 e3", "h8 h9 h11 h12")}, "h10");
            QVERIFY(level == minLevel ? blocks > 150 && blocks < 200 : blocks == 200);
        }
    }

    void aBeginnerOverlooksThreesButStaysNearTheStones()
    {
        const Start position{boardOf("g7 h7", "g8 h8 i8")};
        const int answered = timesPlayed(minLevel, position, "e8 f8 j8 k8");
        QVERIFY(answered > 40 && answered < 160);
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const Point move = *Player().chooseMove(position, minLevel, {.seed = seed});
            QVERIFY(std::abs(move.column - 7) <= 4 && std::abs(move.row - 7) <= 3);
        }
    }

    void aHigherLevelWinsOnEverySizeAndRule()
    {
        int wins = 0;
        std::uint32_t seed = 0;
        for (const auto &[rule, size] : {std::pair(Rule::Freestyle, 11),
                                         {Rule::Standard, 13},
                                         {Rule::Standard, 20},
                                         {Rule::Renju, 15}}) {
            wins += playedOut(gameOf("", rule, size), {8, 3}, ++seed).outcome()->winner
                    == Colour::Black;
            wins += playedOut(gameOf("", rule, size), {3, 8}, ++seed).outcome()->winner
                    == Colour::White;
        }
        QVERIFY2(wins >= 7, qPrintable(QString::number(wins)));
    }

    void playVariesWithTheSeedAndOnlyWithIt()
    {
        for (const int level : {1, 4, 7}) {
            std::set<QString> games;
            for (std::uint32_t seed = 0; seed < 6; ++seed)
                games.insert(movesOf(playedOut(gameOf("h8 i9 j8"), {level, level}, seed % 5)));
            QCOMPARE(games.size(), 5U);
        }
    }

    void swap2StonesLeaveAnEvenGameAndTheBetterSideIsChosen()
    {
        for (std::uint32_t seed = 0; seed < 4; ++seed) {
            Game game;
            while (game.moveCount() < 3)
                game.play(chooseEvenStone(game.position(), {.seed = 7 * seed + game.moveCount()}));
            const double chance =
                winningChance(smallEngine().analyse(game.position(), {.nodes = 20'000}).score);
            QVERIFY2(chance > 0.3 && chance < 0.7, qPrintable(movesOf(game)));
        }
        QCOMPARE(Player().chooseColour(gameOf("h8 a1 i9").position(), minLevel, {}), Colour::Black);
        QCOMPARE(Player().chooseColour(gameOf("a1 h8 o15").position(), maxLevel, quickSearch),
                 Colour::White);
    }

    void yamaguchiLeavesAnEvenGame()
    {
        for (const std::uint32_t seed : {10U, 20U, 30U}) {
            Match match = yamaguchiAfter({});
            takeStepsUntil(OpeningStage::NextMove, match, {.seed = seed});
            const Game &game = match.state().game;
            const double chance =
                winningChance(smallEngine().analyse(game.position(), {.nodes = 50'000}).score);
            QVERIFY2(chance > 0.3 && chance < 0.7, qPrintable(movesOf(game)));
        }
    }

    void yamaguchisSwapWeighsTheOpeningAndN()
    {
        const auto swaps = [](const QString &steps) {
            const Action step = takeYamaguchiStep(yamaguchiAfter(steps).state(), {});
            return std::get<action::Choose>(step).choice == Choice::Black;
        };
        QVERIFY(swaps("h8 h9 i9 2") && swaps("h8 g7 g9 3"));
        QVERIFY(!swaps("h8 h9 j6 2") && !swaps("h8 i9 f6 2"));
        QVERIFY(swaps("h8 h9 i7 2") && !swaps("h8 h9 i7 8"));
    }

    void anOpeningsScoresFallWithNAndAgreeWithTheory()
    {
        // Kagetsu is a known win for Black, and Suisei for White.
        const ScoreByCount kagetsu = scoreOpening(gameOf("h8 h9 i9", Rule::Renju), 2000);
        const ScoreByCount suisei = scoreOpening(gameOf("h8 i9 f6", Rule::Renju), 2000);
        QVERIFY(kagetsu.front() > 50 && suisei.front() < -50);
        QVERIFY(std::ranges::is_sorted(kagetsu, std::greater())
                && kagetsu.back() < kagetsu.front());
    }

    void theWorstFifthIsKept()
    {
        for (const char *offers : {"i8 a1 i10", "a1 i8 i10", "i8 i10 a1"}) {
            Match match = yamaguchiAfter(QString("h8 h9 i9 3 stay g7 ") + offers);
            takeStepsUntil(OpeningStage::NextMove, match, {.time = 300ms});
            QCOMPARE(movesOf(match.state().game), "h8 h9 i9 g7 a1");
        }
    }

    void eightDistinctFifthsAreFoundWithNoTimeAtAll()
    {
        for (const char *steps : {"h8 h9 i9 8 stay i8", "h8 h9 h10 8 stay"}) {
            Match match = yamaguchiAfter(steps);
            takeStepsUntil(OpeningStage::NextMove, match, {.time = 0ms});
            QCOMPARE(match.state().fifths.size(), 8U);
        }
    }

    void theClockIsNeverUsedUp()
    {
        QCOMPARE(limitsForClock(0ms, {}).time, 0ms);
        QCOMPARE(limitsForClock(100ms, {}).time, 96ms);
        QCOMPARE(limitsForClock(100ms, -5ms).time, 0ms);
        auto left = 3000ms;
        for (int move = 0; move < 200; ++move)
            left -= *limitsForClock(30s, left).time + 1ms;
        QVERIFY(left > 0ms && left < 500ms);
    }

    void theSearchAllocatesNothing()
    {
        const Start start = gameOf("d4 k11 l3 e5", Rule::Renju).position();
        const CellSet moves = Position(start).nearCells();
        const Engine::Options options;
        HashTable table(1 << 20);
        const auto search = std::make_unique<Search>(start, Search::Context{*options.weights,
                                                                            options.evaluation,
                                                                            *options.kernels,
                                                                            options.tuning,
                                                                            table,
                                                                            {.nodes = 20'000},
                                                                            {},
                                                                            {}});
        QVERIFY(std::exchange(allocations, 0) > 0);
        search->run(moves);
        QCOMPARE(allocations, 0);
        QVERIFY(search->nodes() >= 20'000);
    }

    void threadsShareASearch()
    {
        // The threads are made to search one after another, the main one last, so that the
        // scheduler cannot change the result.
        std::array<std::promise<void>, 2> exits;
        const std::array exited{exits[0].get_future().share(), exits[1].get_future().share()};
        std::atomic<std::size_t> helpers = 0;
        const auto mainThread = std::this_thread::get_id();
        const auto deadline = std::chrono::steady_clock::now() + hangLimit;
        Engine engine = hookedEngine([&] {
            thread_local bool hasStarted = false;
            if (std::this_thread::get_id() == mainThread) {
                exited.back().wait_until(deadline);
            } else if (!std::exchange(hasStarted, true)) {
                const std::size_t index = helpers++;
                exits.at(index).set_value_at_thread_exit();
                if (index > 0)
                    exited[index - 1].wait_until(deadline);
            }
        });

        const Game game = gameOf("d4 k11 l3");
        const Answer answer = engine.chooseMove(game.position(), {.nodes = 60'000, .threads = 3});
        QCOMPARE(helpers.load(), exits.size());
        QVERIFY(!game.check(answer.move()));
        QVERIFY2(answer.nodes >= 60'000 && answer.nodes < 60'100,
                 qPrintable(QString::number(answer.nodes)));

        // The helpers' entries in the table take the main thread deeper than its share alone would.
        const Answer alone = smallEngine().chooseMove(game.position(), {.nodes = 20'000});
        QVERIFY2(answer.depth > alone.depth,
                 qPrintable(QString("depth %1, alone %2").arg(answer.depth).arg(alone.depth)));
    }

    void anEndlessSearchStopsWhenAsked()
    {
        // The request comes from within the search, when both threads are known to be under way.
        constexpr int stopAt = 2000;
        std::stop_source source;
        std::promise<void> helperStart;
        const std::future helperStarted = helperStart.get_future();
        std::atomic<int> helperEvaluations = 0;
        int evaluations = 0;
        const auto mainThread = std::this_thread::get_id();
        Engine engine = hookedEngine([&] {
            if (std::this_thread::get_id() != mainThread) {
                if (++helperEvaluations == 2)
                    helperStart.set_value();
            } else if (++evaluations == stopAt) {
                helperStarted.wait_for(hangLimit);
                source.request_stop();
            } else if (evaluations > 2 * stopAt) {
                qFatal("The search went on after it was asked to stop");
            }
        });

        const Game game = gameOf("d4 k11 l3");
        const Answer answer =
            engine.chooseMove(game.position(), {.threads = 2}, source.get_token());
        QVERIFY(source.stop_requested());
        QVERIFY(helperEvaluations >= 2);
        QVERIFY(answer.depth > 0);
        QVERIFY(!game.check(answer.move()));
    }

    void benchHasItsSignature()
    {
        // This node count changes with any change to the search or the weights, and must not change
        // otherwise.
        QCOMPARE(bench(), 304'438U);
    }

    void theLadderSearchesAsTheFirstReleaseDid()
    {
        QCOMPARE(bench({.weights = &Weights::ladder(), .tuning = ladderTuning}), 524'496U);
    }
};

QTEST_APPLESS_MAIN(EngineTest)
#include "engine_test.moc"

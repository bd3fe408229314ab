// How long the coach takes over a verdict, a hint and a review, beside a plain search. Each is
// asked through play::Coach, and a timer shows how long the asking thread is ever held up
// meanwhile.

#include "benchmarks/measure.h"
#include "gobang/engine/engine.h"
#include "gobang/play/coach.h"
#include "gobang/teaching/puzzle.h"
#include "helpers/positions.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTimer>

using namespace gobang;
using play::Coach;

namespace {

template <typename Signal, typename Ask>
double timeOf(Coach &coach, Signal answered, Ask ask)
{
    QEventLoop loop;
    QObject::connect(&coach, answered, &loop, &QEventLoop::quit);
    return benchmark::milliseconds([&] {
        ask();
        loop.exec();
    });
}

/// Returns the first 60 moves of games between middling levels that last so long.
std::vector<Game> longGames()
{
    std::vector<Game> games;
    for (std::uint32_t seed = 1; games.size() < 6; ++seed) {
        const Rule rule =
            std::array{Rule::Freestyle, Rule::Standard, Rule::Renju}[games.size() % 3];
        Game game = helpers::playedOut(Game({Board(), rule}), {4, 5}, seed);
        if (game.moveCount() < 60)
            continue;
        game.rewindTo(60);
        games.push_back(game);
    }
    return games;
}

void measureVerdicts(Coach &coach)
{
    std::mt19937 random(1);
    std::vector<double> times;
    for (const teaching::Puzzle &puzzle : teaching::builtInPuzzles()) {
        for (int each = 0; each < 3; ++each) {
            const Point move = *helpers::randomMove(Game(puzzle.task.position), random);
            times.push_back(timeOf(coach, &Coach::judged, [&] { coach.judge(puzzle.task, move); }));
        }
    }
    benchmark::report("verdict on a random move in a puzzle", times);
}

void measureHints(Coach &coach, const std::vector<Game> &games)
{
    std::vector<double> hints;
    std::vector<double> searches;
    for (Game game : games) {
        while (game.moveCount() > 1) {
            game.rewindTo(game.moveCount() - 1);
            hints.push_back(
                timeOf(coach, &Coach::hinted, [&] { coach.askForHint(game.position()); }));
            searches.push_back(benchmark::milliseconds([&] {
                engine::Engine({.hashBytes = 1 << 20})
                    .analyse(game.position(), {.nodes = 30'000}, {});
            }));
        }
    }
    benchmark::report("baseline: a search of 30,000 nodes", searches);
    benchmark::report("hint", hints);
}

void measureReviews(Coach &coach, const std::vector<Game> &games)
{
    std::vector<double> times;
    times.reserve(games.size());
    std::vector<double> gaps;
    QElapsedTimer sinceTick;
    sinceTick.start();
    QTimer ticker;
    ticker.callOnTimeout([&] { gaps.push_back(static_cast<double>(sinceTick.restart())); });
    ticker.start(std::chrono::milliseconds(5));
    for (const Game &game : games)
        times.push_back(timeOf(coach, &Coach::reviewed, [&] { coach.review(game, std::nullopt); }));
    benchmark::report("review of 60 moves, both sides", times);
    benchmark::report("ticks of a 5 ms timer meanwhile", gaps);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    Coach coach;
    const std::vector<Game> games = longGames();
    measureVerdicts(coach);
    measureHints(coach, games);
    measureReviews(coach, games);
}

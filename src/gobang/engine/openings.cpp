#include "gobang/engine/openings.h"

using namespace gobang;

namespace engine {
namespace {

Game scatterStones(const Start &empty, Random &random)
{
    Game game(empty);
    const int last = game.board().size() - 1;
    const int spread = randomBetween(2, 4, random);
    const int margin = randomBetween(1, last / 2 - 2, random);
    const Point centre{randomBetween(margin, last - margin, random),
                       randomBetween(margin, last - margin, random)};
    for (const int stones = randomBetween(2, 9, random);
         game.moveCount() < stones && !game.outcome();) {
        const Point point{centre.column + randomBetween(-spread, spread, random),
                          centre.row + randomBetween(-spread, spread, random)};
        if (!game.check(point))
            game.play(point);
    }
    return game;
}

} // namespace

Game makeOpening(Engine &engine, const Start &empty, OpeningBalance balance, Random &random)
{
    for (Score tolerance = balance.tolerance;; ++tolerance) {
        Game game = scatterStones(empty, random);
        const auto isEven = [&](std::uint64_t nodes, Score slack) {
            return std::abs(engine.analyse(game.position(), {.nodes = nodes}).score)
                   <= tolerance + slack;
        };
        // Most random openings are so uneven that the cheap tests reject them.
        if (!game.outcome() && isEven(0, 100) && isEven(balance.nodes / 8, 50)
            && isEven(balance.nodes, 0))
            return game;
    }
}

Point chooseEvenStone(const Start &start, const Limits &limits, const std::stop_token &stop)
{
    struct Candidate
    {
        Point point;
        Score imbalance = 0;
    };
    std::vector<Candidate> candidates;
    const Game game(start);
    const int middle = start.board.size() / 2;
    // The first two stones only give variety, but far apart they may leave no calm third. Later
    // ones may have to lie far out to restore the balance.
    const int reach = start.board.stoneCount() < 2 ? 2 : middle - 1;
    start.board.forEachPoint([&](Point point) {
        if (!game.check(point) && std::abs(point.column - middle) <= reach
            && std::abs(point.row - middle) <= reach)
            candidates.push_back({point});
    });
    Random random(limits.seed);
    if (start.board.stoneCount() < 2)
        return candidates[random() % candidates.size()].point;

    // Each round searches fewer candidates with more nodes. The earlier rounds still count, since a
    // sharp position can look even at one depth by chance.
    std::ranges::shuffle(candidates, random);
    const auto started = std::chrono::steady_clock::now();
    Engine engine({.hashBytes = 4 << 20});
    for (const auto &[count, nodes] :
         {std::pair(170U, 0U), {80U, 2000U}, {20U, 15'000U}, {6U, 50'000U}, {3U, 150'000U}}) {
        candidates.resize(std::min<std::size_t>(candidates.size(), count));
        for (Candidate &candidate : candidates) {
            Limits share{.nodes = nodes};
            if (limits.time)
                share.time = *limits.time
                             - std::chrono::ceil<std::chrono::milliseconds>(
                                 std::chrono::steady_clock::now() - started);
            if (share.time && share.time->count() <= 0)
                return candidates.front().point;
            Game next = game;
            next.play(candidate.point);
            candidate.imbalance =
                candidate.imbalance / 2
                + std::abs(engine.analyse(next.position(), share, {}, stop).score);
        }
        std::ranges::stable_sort(candidates, {}, &Candidate::imbalance);
    }
    return candidates.front().point;
}

} // namespace engine

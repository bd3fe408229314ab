#include "gobang/teaching/safe_move.h"

#include "gobang/engine/engine.h"
#include "gobang/teaching/positions.h"

using namespace gobang;

namespace teaching {

SafeMove findSafeMove(const Start &start, Effort effort, const std::stop_token &stop)
{
    constexpr int searches = 3;
    SafeMove best;
    Points tried;
    const auto holds = [&](Point point) {
        tried.push_back(point);
        engine::ForcedWin answer =
            engine::findForcedWin(after(start, point), effort.solverNodes, stop);
        if (!best.move || !answer || answer.moves() > best.answer.moves())
            best = {point, std::move(answer)};
        return !best.answer;
    };

    engine::Engine searcher({.hashBytes = 32 * effort.searchNodes});
    for (int round = 0; round < searches; ++round) {
        const std::uint64_t nodes = effort.searchNodes / (round == 0 ? 1 : 4);
        const Move move = searcher.analyse(start, {.nodes = nodes}, tried, stop).move();
        if (!move || holds(*move))
            return best;
    }
    if (const auto defence = engine::solveDefence(start, effort.solverNodes, stop).defence;
        defence && !contains(tried, *defence))
        holds(*defence);
    return best;
}

} // namespace teaching

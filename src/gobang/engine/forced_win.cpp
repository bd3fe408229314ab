#include "gobang/engine/forced_win.h"

#include "gobang/engine/tactics.h"

using namespace gobang;

namespace engine {

ForcedWin findForcedWin(const Start &start, std::uint64_t nodes, const std::stop_token &stop)
{
    const Solution solution = solve({.position = start, .nodes = nodes}, stop);
    if (solution.result == Solution::Result::Win)
        return {playedOut(start, solution.line)};
    return {{}, solution.result == Solution::Result::NoWin};
}

std::vector<Point> playedOut(const Start &start, std::vector<Point> line)
{
    Game game(start);
    for (const Point point : line)
        game.play(point);
    while (!game.outcome()) {
        Position position(game.position());
        const CellSet moves = candidateMoves(position);
        if (moves.isEmpty())
            break;
        line.push_back(pointOf(*moves.begin()));
        game.play(line.back());
    }
    return line;
}

} // namespace engine

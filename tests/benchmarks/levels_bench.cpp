// Each level against the one below, and the first against a simple player, on paired openings.
// Arguments: the first level, the last level and the number of pairs.

#include "gobang/engine/player.h"
#include "gobang/engine/tactics.h"
#include "gobang/tournament/tally.h"
#include "gobang/training/self_play.h"

#include <iostream>
#include <thread>

using namespace engine;
using namespace gobang;

namespace {

constexpr std::chrono::milliseconds topLevelsTime(100);

/// Only extends its own rows, blocks fours and notices half of the open threes.
Move simpleMove(const Start &start, Random &random)
{
    Position position(start);
    const Colour own = position.toMove();
    const Colour other = position.opponent();
    for (const Cell cell : {position.find(own, Threat::Five), position.find(other, Threat::Five),
                            findOpenFour(position, own)}) {
        if (cell != noCell)
            return pointOf(cell);
    }
    if (const Cell cell = findOpenFour(position, other); cell != noCell && random() % 2 == 0)
        return pointOf(cell);

    std::pair best(-1, noCell);
    for (const Cell cell : position.emptyCells()) {
        Shape longest = Shape::Dead;
        for (int direction = 0; direction < 4; ++direction)
            longest = std::max(longest, position.shape(own, cell, direction));
        best = std::max(best,
                        {1000 * static_cast<int>(longest) + randomBetween(0, 999, random), cell});
    }
    return pointOf(best.second);
}

std::optional<Colour> winnerOf(Game game, int level, Colour itsColour, Random &random)
{
    Player player;
    while (!game.outcome()) {
        const int mover = game.toMove() == itsColour ? level : level - 1;
        Limits limits{.seed = static_cast<std::uint32_t>(random())};
        if (mover == maxLevel)
            limits.time = topLevelsTime;
        game.play(mover < minLevel ? simpleMove(game.position(), random)
                                   : player.chooseMove(game.position(), mover, limits));
    }
    return game.outcome()->winner;
}

} // namespace

int main(int argc, char *argv[])
{
    const std::vector<std::string> words(argv, argv + argc);
    const auto argument = [&](int index, int fallback) {
        return argc > index ? std::stoi(words[index]) : fallback;
    };
    std::vector<Game> openings(argument(3, 100));
    Engine judge;
    Random openingsRandom(1);
    for (Game &opening : openings)
        opening = makeOpening(judge, {}, {.nodes = 3000}, openingsRandom);

    for (int level = argument(1, minLevel); level <= argument(2, maxLevel); ++level) {
        Tally tally;
        const auto playPair = [&](int index) -> training::Continuation {
            Random random = training::randomFor(level, index);
            const auto asBlack = winnerOf(openings[index], level, Colour::Black, random);
            const auto asWhite = winnerOf(openings[index], level, Colour::White, random);
            return [&, asBlack, asWhite] {
                tally.addPair(asBlack, asWhite);
                return true;
            };
        };
        training::runInOrder(0, static_cast<int>(openings.size()),
                             static_cast<int>(std::thread::hardware_concurrency()), playPair);
        std::cout << "level " << level << ": " << tally.toText() << std::endl;
    }
}

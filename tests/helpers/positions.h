#pragma once

#include "gobang/engine/player.h"
#include "helpers/games.h"

#include <random>

namespace helpers {

/// Calls `visit` with the game before each move of some random ones, under every rule.
template <typename Visitor>
void forRandomPositions(int games, unsigned seed, Visitor visit)
{
    using enum gobang::Rule;
    constexpr std::array<std::pair<gobang::Rule, int>, 6> tables{{{Freestyle, 15},
                                                                  {Renju, 15},
                                                                  {Standard, 15},
                                                                  {Freestyle, 9},
                                                                  {Renju, 15},
                                                                  {Standard, 20}}};
    std::mt19937 random(seed);
    for (int round = 0; round < games; ++round) {
        const auto [rule, size] = tables[round % tables.size()];
        for (gobang::Game game({gobang::Board(size), rule}); !game.outcome();) {
            const gobang::Move next = randomMove(game, random);
            if (!next)
                break;
            visit(std::as_const(game));
            game.play(next);
        }
    }
}

/// Plays the game out, with Black at the first level and White at the second.
inline gobang::Game playedOut(gobang::Game game, std::array<int, 2> levels, std::uint32_t seed)
{
    engine::Player player;
    while (!game.outcome()) {
        const gobang::Move move =
            player.chooseMove(game.position(), levels[static_cast<int>(game.toMove())],
                              {.seed = 1000 * seed + game.moveCount()});
        if (game.check(move))
            qFatal("an illegal move after %s", qPrintable(movesOf(game)));
        game.play(move);
    }
    return game;
}

} // namespace helpers

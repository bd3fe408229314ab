#pragma once

#include "gobang/rules/game_tree.h"
#include "helpers/games.h"

namespace helpers {

/// The moves as recorded, whether or not they can be played.
inline QString mainLineOf(const gobang::GameTree &tree)
{
    QStringList moves;
    for (const gobang::Turn &turn : tree.mainLine())
        moves << textOf(turn.move);
    return moves.join(' ');
}

} // namespace helpers

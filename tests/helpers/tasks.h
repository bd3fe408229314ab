#pragma once

#include "gobang/engine/solver.h"
#include "gobang/teaching/verdict.h"
#include "helpers/games.h"
#include "helpers/shapes.h"

namespace helpers {

/// Returns what is wrong with a win or a defence by the rules and the solver, or nothing.
inline QString faultOf(const teaching::Task &task)
{
    using Result = engine::Solution::Result;
    constexpr std::uint64_t nodes = 3'000'000;
    const gobang::Colour side = task.position.toMove;
    const bool isWin = task.goal == teaching::Goal::Win;
    gobang::Game game(task.position);
    for (const gobang::Point point : task.line) {
        if (game.check(point))
            return textOf(point) + " cannot be played";
        game.play(point);
        if (isWin && !game.outcome() && game.toMove() != side
            && engine::solveDefence(game.position(), nodes).result != Result::Win)
            return textOf(point) + " is not proved to win";
    }
    if (isWin) {
        return game.outcome() == gobang::Outcome{side, gobang::Ending::Five} ? ""
                                                                             : "it ends in no five";
    }
    if (engine::solve({.position = shapes::passed(task.position), .nodes = nodes}).line.empty())
        return "there is nothing to defend against";
    if (engine::solve({.position = game.position(), .nodes = nodes / 10}).result == Result::Win)
        return "the defence loses";
    return teaching::judge(task, task.line.front()).isWrong() ? "the defence is refused" : "";
}

} // namespace helpers

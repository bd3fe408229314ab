#pragma once

#include "hanoi/rule.h"

namespace hanoi {

/// One link in the reasoning behind a move: discs 1 to `discs` have to be on `peg`, and `move` is
/// the next move of the largest of them that is not.
struct Subgoal
{
    int discs = 1;
    Peg peg = Peg::C;
    Move move;
};

/// The first move of a shortest path between two positions on three pegs, and its purpose.
struct Advice
{
    /// It starts with the largest disc that is out of place. Each later link clears the way for
    /// the one before.
    std::vector<Subgoal> chain;

    Move move() const { return chain.back().move; }
};

struct Path
{
    MoveCount length = 0;
    std::optional<Advice> first; ///< It is empty if the length is 0.
};

/// Requires positions with the same number of discs. Under any rule but the classic one, the goal
/// must be a whole tower.
Path shortestPath(const Position &start, const Position &goal, Rule rule = Rule::Classic);

} // namespace hanoi

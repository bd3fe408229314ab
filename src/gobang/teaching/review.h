#pragma once

#include "gobang/teaching/slip.h"

#include <functional>
#include <variant>

namespace teaching {

/// A move after which the chances fell far, where no slip explains it.
struct TurningPoint
{
    Hint better;
};

struct GoodMove
{
    Hint reason;
};

/// Something that the review has to say about one move.
struct Finding
{
    int index = 0; ///< This is an index into the game's moves.
    std::variant<Slip, TurningPoint, GoodMove> what;

    const Figure &figure() const;
    /// There is none for a good move.
    std::optional<gobang::Point> betterMove() const;
    /// Whether it is a slip in a game that could no longer be saved.
    bool isLostAnyway() const;
};

struct Review
{
    /// Black's chance of winning before each move, and after the last.
    std::vector<double> chances;
    /// They are in the order of play.
    std::vector<Finding> findings;
    /// The index of the finding to start at: the loser's last slip, if there is one.
    int main = 0;
};

/// Reviews the learner's moves in a game, finished or not; with no learner, both sides' moves.
/// `progress` is told how many positions are done.
Review review(const gobang::Game &game, std::optional<gobang::Colour> learner,
              const std::function<void(int)> &progress, const std::stop_token &stop = {});

} // namespace teaching

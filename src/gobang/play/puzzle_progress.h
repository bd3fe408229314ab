#pragma once

#include "gobang/teaching/puzzle.h"

#include <map>
#include <set>
#include <span>

namespace play {

/// Which puzzles a learner has solved, which are to come back, and at what level they work.
struct PuzzleProgress
{
    /// `Helped` is solved with a hint, or given up.
    enum class Result : std::uint8_t { Solved, Helped, Missed };

    static constexpr int winsToRise = 3;
    static constexpr int missesToFall = 2;
    /// A puzzle that was not solved alone returns after this many others.
    static constexpr int returnsAfter = 5;

    int level = 1;
    /// Counts the puzzles solved in a row at this level or, below zero, those missed.
    int run = 0;
    int played = 0;
    std::set<std::string> solved{};
    /// By id: the value of `played` from which the puzzle is due again.
    std::map<std::string, int> returning{};

    void record(const teaching::Puzzle &puzzle, Result result);
    void moveTo(int newLevel);
    /// Returns a puzzle that is due again, or else a new one.
    const teaching::Puzzle &next(const teaching::Puzzle *last = nullptr) const;
    /// Returns a puzzle of this level, and one that is new to the learner if there is any. Those
    /// after `last` come first.
    const teaching::Puzzle &nextOfLevel(const teaching::Puzzle *last = nullptr) const;

    bool operator==(const PuzzleProgress &) const = default;
};

std::span<const teaching::Puzzle> puzzlesOfLevel(int level);

} // namespace play

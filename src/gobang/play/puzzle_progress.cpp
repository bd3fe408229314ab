#include "gobang/play/puzzle_progress.h"

#include <algorithm>

using teaching::Puzzle;

namespace play {

void PuzzleProgress::record(const Puzzle &puzzle, Result result)
{
    ++played;
    if (result == Result::Solved) {
        solved.insert(puzzle.id);
        returning.erase(puzzle.id);
    } else {
        returning[puzzle.id] = played + returnsAfter;
    }
    // A puzzle that returns from another level says nothing about this one.
    if (puzzle.level != level || result == Result::Helped)
        return;
    run = result == Result::Solved ? std::max(run, 0) + 1 : std::min(run, 0) - 1;
    if (run >= winsToRise)
        moveTo(level + 1);
    else if (run <= -missesToFall)
        moveTo(level - 1);
}

void PuzzleProgress::moveTo(int newLevel)
{
    level = std::clamp(newLevel, 1, Puzzle::levelCount);
    run = 0;
}

const Puzzle &PuzzleProgress::next() const
{
    const Puzzle *due = nullptr;
    for (const Puzzle &puzzle : teaching::builtInPuzzles()) {
        // One that is far too hard waits until the learner has caught up with it.
        const auto entry = returning.find(puzzle.id);
        if (entry != returning.end() && entry->second <= played && puzzle.level <= level + 1
            && (!due || entry->second < returning.at(due->id)))
            due = &puzzle;
    }
    return due ? *due : nextOfLevel();
}

const Puzzle &PuzzleProgress::nextOfLevel() const
{
    const std::span puzzles = puzzlesOfLevel(level);
    const auto fresh = std::ranges::find_if(puzzles, [this](const Puzzle &puzzle) {
        return !solved.contains(puzzle.id) && !returning.contains(puzzle.id);
    });
    return fresh != puzzles.end() ? *fresh : puzzles[played % puzzles.size()];
}

std::span<const Puzzle> puzzlesOfLevel(int level)
{
    const auto &all = teaching::builtInPuzzles();
    return {std::ranges::lower_bound(all, level, {}, &Puzzle::level),
            std::ranges::upper_bound(all, level, {}, &Puzzle::level)};
}

} // namespace play

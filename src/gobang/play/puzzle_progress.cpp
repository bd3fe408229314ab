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

const Puzzle &PuzzleProgress::next(const Puzzle *last) const
{
    const Puzzle *due = nullptr;
    for (const Puzzle &puzzle : teaching::builtInPuzzles()) {
        // One that is far too hard waits until the learner has caught up with it.
        const auto entry = returning.find(puzzle.id);
        if (entry != returning.end() && entry->second <= played && puzzle.level <= level + 1
            && (!due || entry->second < returning.at(due->id)))
            due = &puzzle;
    }
    return due ? *due : nextOfLevel(last);
}

const Puzzle &PuzzleProgress::nextOfLevel(const Puzzle *last) const
{
    const std::span puzzles = puzzlesOfLevel(level);
    const std::size_t start = last && last->level == level ? last - puzzles.data() + 1 : 0;
    for (std::size_t step = 0; step < puzzles.size(); ++step) {
        const Puzzle &puzzle = puzzles[(start + step) % puzzles.size()];
        if (!solved.contains(puzzle.id) && !returning.contains(puzzle.id))
            return puzzle;
    }
    return puzzles[start % puzzles.size()];
}

std::span<const Puzzle> puzzlesOfLevel(int level)
{
    const auto &all = teaching::builtInPuzzles();
    return {std::ranges::lower_bound(all, level, {}, &Puzzle::level),
            std::ranges::upper_bound(all, level, {}, &Puzzle::level)};
}

} // namespace play

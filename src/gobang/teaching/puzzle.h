#pragma once

#include "gobang/rules/names.h"
#include "gobang/teaching/task.h"

namespace teaching {

enum class Theme : std::uint8_t { Five, Block, Defence, Vcf, Vct };

inline constexpr gobang::Names<Theme> themeNames([](Theme theme) {
    switch (theme) {
    case Theme::Five: return "five";
    case Theme::Block: return "block";
    case Theme::Defence: return "defence";
    case Theme::Vcf: return "vcf";
    case Theme::Vct: return "vct";
    }
    return "";
});

/// A puzzle is under Renju only if the fouls decide it.
struct Puzzle
{
    static constexpr int levelCount = 10;

    /// It follows from the position alone, so a learner's progress outlasts a new set.
    std::string id;
    Theme theme = Theme::Five;
    int level = 1;
    Task task;

    bool operator==(const Puzzle &) const = default;
};

/// The puzzles that come with the program, in rising order of level.
const std::vector<Puzzle> &builtInPuzzles();

/// Returns the puzzle's line in resources/puzzles.tsv.
std::string toRow(const Puzzle &puzzle);

/// Returns the same id for a position however it is turned, mirrored or moved along the board.
std::string idOf(const gobang::Start &position);

/// The level of a forced win: one for each move of the winner, but two for an open three and three
/// for a quiet threat.
int difficultyOf(gobang::Start position, const Points &line);

} // namespace teaching

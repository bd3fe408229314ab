#pragma once

#include "gobang/rules/game.h"

#include <filesystem>
#include <iosfwd>

namespace training {

/// A game of self-play, with what the search thought of each position.
struct PlayedGame
{
    struct Step
    {
        gobang::Point played;
        /// This is the search's choice. It is empty for an opening stone or a forced move.
        std::optional<gobang::Point> best{};
        int score = 0;
    };

    gobang::Rule rule = gobang::Rule::Freestyle;
    int size = gobang::Board::usualSize;
    std::vector<Step> steps{};
    std::optional<gobang::Colour> winner{};
};

/// A file has no header, so games can be appended to it.
void write(std::ostream &out, const PlayedGame &game);

/// Drops a last game that was cut short. Throws std::runtime_error if the file is something else.
std::vector<PlayedGame> readGames(const std::filesystem::path &path);

} // namespace training

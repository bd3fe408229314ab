#pragma once

#include "gobang/teaching/puzzle.h"

#include <map>
#include <set>

namespace training {

/// Collects puzzles from games between the engine's lower levels. A seed always gives the same set.
class PuzzleFinder
{
public:
    /// `percent` scales how many puzzles of each kind are wanted.
    PuzzleFinder(int seed, int percent);

    /// Plays the game with that number, and keeps its puzzles.
    void searchGame(int number);

    /// Counts the puzzles that are still wanted.
    int missing() const;
    /// Returns them by level, with the themes mixed.
    std::vector<teaching::Puzzle> puzzles() const;

private:
    /// A level, a theme and a rule.
    using Kind = std::tuple<int, teaching::Theme, gobang::Rule>;

    bool wants(teaching::Theme theme, gobang::Rule rule) const;
    /// Plays out the forced win of the side to move, and returns whether there is one.
    bool followWin(gobang::Start position, bool wasWonBefore);
    void followRashMoves(const gobang::Start &position);
    void considerWin(const gobang::Start &position);
    void considerDefence(const gobang::Start &position);
    /// Returns the puzzle if one of its kind is wanted, it is new, and it has few stones.
    std::optional<teaching::Puzzle> candidate(const teaching::Task &task, teaching::Theme theme,
                                              int difficulty) const;
    void keep(const teaching::Puzzle &puzzle);

    int m_seed;
    std::map<Kind, int> m_wanted;
    std::map<std::string, teaching::Puzzle> m_found;
    /// One game gives one puzzle of a theme, since the next would repeat its idea.
    std::set<teaching::Theme> m_themesOfGame;
};

} // namespace training

#pragma once

#include "gobang/records/budget.h"
#include "gobang/records/game_info.h"
#include "gobang/rules/named_opening.h"

namespace records {

/// How some games ended.
struct Results
{
    int games = 0;
    int blackWins = 0;
    int draws = 0;
    int whiteWins = 0;

    void add(const std::optional<gobang::Outcome> &outcome);
    /// Returns that colour's share of the points, from 0 to 1, in the games that have a result.
    std::optional<double> scoreOf(gobang::Colour colour) const;

    bool operator==(const Results &) const = default;
};

/// The games of one file, with what it takes to list them and to find a position in them.
class Collection
{
public:
    struct Entry
    {
        GameInfo info;
        std::optional<gobang::NamedOpening> opening;
        std::optional<gobang::Outcome> outcome;
        int moveCount = 0;
    };

    struct Continuation
    {
        gobang::Point move;
        Results results{};
    };

    struct Findings
    {
        /// These are the indexes of the games that reach the position, in ascending order.
        std::vector<int> games;
        /// The most played comes first. Moves that the position's own symmetry makes alike are one.
        std::vector<Continuation> continuations;
    };

    /// If it is stopped, it is fit only to be destroyed.
    explicit Collection(std::vector<Record> games, const ReadWatch &watch = {});

    int size() const { return static_cast<int>(m_games.size()); }
    const Record &record(int game) const { return m_games[game]; }
    const Entry &entry(int game) const { return m_entries[game]; }

    /// Looks along each game's main line for these stones with this side to move, in any order of
    /// moves and under all eight symmetries. It follows a line up to a pass or a later set-up.
    Findings find(const gobang::Start &position) const;

private:
    struct Stone
    {
        std::uint8_t column;
        std::uint8_t row;
        gobang::Colour colour;
    };

    /// A game's stones are a stretch of `m_stones`: its set-up, and then its moves.
    struct Line
    {
        std::size_t first = 0;
        int length = 0;
        int setUpCount = 0;
        int boardSize = 0;
        gobang::Colour toMoveAtEnd = gobang::Colour::Black;
    };

    void addLine(const gobang::GameTree &tree);

    std::vector<Record> m_games;
    std::vector<Entry> m_entries;
    std::vector<Line> m_lines;
    std::vector<Stone> m_stones;
};

} // namespace records

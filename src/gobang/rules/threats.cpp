#include "gobang/rules/threats.h"

#include <algorithm>

namespace gobang {
namespace {

/// Finds one colour's fours and threes by trying stones on its own copy of the board.
class Judge
{
public:
    Judge(const Board &board, Colour colour, Rule rule)
        : m_board(board), m_colour(colour), m_rule(rule)
    {}

    /// Up to two fours can share a line.
    std::array<std::optional<Row>, 2> fours(Point stone, Point direction) const
    {
        if (isStraightFour(stone, direction))
            return {rowAt(stone, direction)};
        std::array<std::optional<Row>, 2> found;
        std::ranges::transform(endsOf(stone, direction), found.begin(), [&](Point end) {
            return completesFive(end, direction) ? std::optional(stonesAround(end, direction))
                                                 : std::nullopt;
        });
        return found;
    }

    /// A three counts only if an allowed move that is not a five makes it a straight four.
    std::optional<Row> three(Point stone, Point direction)
    {
        for (const Point end : endsOf(stone, direction)) {
            if (makesStraightFour(end, stone, direction))
                return stonesAround(end, direction);
        }
        return std::nullopt;
    }

    /// Returns the formations of the strongest kind that the stone is part of along that line.
    /// Twos are the slowest to find, so they can be left out.
    std::vector<Formation> formations(Point stone, Point direction, bool wantsTwos = true)
    {
        using enum Formation::Kind;
        std::vector<Formation> found;
        const auto add = [&found](Formation::Kind kind, const Row &stones, Point point) {
            const auto same = std::ranges::find(found, stones, &Formation::stones);
            (same != found.end() ? *same : found.emplace_back(Formation{kind, stones, {}}))
                .points.push_back(point);
        };
        for (const Point end : endsOf(stone, direction)) {
            if (isStraightFour(stone, direction))
                add(OpenFour, rowAt(stone, direction), end);
            else if (completesFive(end, direction))
                add(Four, stonesAround(end, direction), end);
        }
        if (!found.empty())
            return found;
        for (const Point end : endsOf(stone, direction)) {
            if (makesStraightFour(end, stone, direction))
                add(OpenThree, stonesAround(end, direction), end);
        }
        if (!found.empty() || !wantsTwos)
            return found;
        for (int steps = -3; steps <= 3; ++steps) {
            const Point point = stone.moved(direction, steps);
            if (const auto two = twoRaisedBy(point, stone, direction))
                add(OpenTwo, *two, point);
        }
        return found;
    }

    /// Calls `found` with the kind and the row of each overline, four and three through a stone
    /// that is tried on `point`.
    template <typename Callback>
    void tryStone(Point point, Callback found)
    {
        m_board.place(point, m_colour);
        for (const Point direction : directions) {
            if (const Row row = rowAt(point, direction); row.length > 5)
                found(Foul::Overline, row);
            for (const auto &four : fours(point, direction)) {
                if (four)
                    found(Foul::DoubleFour, *four);
            }
            if (const auto row = three(point, direction))
                found(Foul::DoubleThree, *row);
        }
        m_board.remove(point);
    }

    std::optional<Foul> foulAt(Point point)
    {
        if (wins(point))
            return std::nullopt;
        std::array<int, 3> counts{};
        tryStone(point, [&](Foul kind, const Row &) { ++counts[static_cast<int>(kind)]; });
        for (const Foul kind : {Foul::Overline, Foul::DoubleFour, Foul::DoubleThree}) {
            if (counts[static_cast<int>(kind)] >= (kind == Foul::Overline ? 1 : 2))
                return kind;
        }
        return std::nullopt;
    }

private:
    bool hasFouls() const { return m_rule == Rule::Renju && m_colour == Colour::Black; }
    bool wins(Point point) const
    {
        return winningRow(m_board, point, m_colour, m_rule).has_value();
    }
    Row rowAt(Point point, Point direction) const
    {
        return rowThrough(m_board, point, m_colour, direction);
    }

    /// Returns the points just past each end of a stone's row. Any four or three that the row
    /// belongs to is completed on one of them.
    std::array<Point, 2> endsOf(Point stone, Point direction) const
    {
        const Row row = rowAt(stone, direction);
        return {row.first.moved(direction, -1), row.last.moved(direction, 1)};
    }

    /// Returns the stones that a move on `gap` would join.
    Row stonesAround(Point gap, Point direction) const
    {
        const Row row = rowAt(gap, direction);
        return {row.first.moved(direction, row.first == gap ? 1 : 0),
                row.last.moved(direction, row.last == gap ? -1 : 0), row.length - 1};
    }

    bool completesFive(Point point, Point direction) const
    {
        return m_board.isFree(point)
               && isWinningLength(rowAt(point, direction).length, m_colour, m_rule);
    }

    bool isStraightFour(Point stone, Point direction) const
    {
        return rowAt(stone, direction).length == 4
               && std::ranges::all_of(endsOf(stone, direction),
                                      [&](Point end) { return completesFive(end, direction); });
    }

    bool makesStraightFour(Point point, Point stone, Point direction)
    {
        if (!m_board.isFree(point))
            return false;
        m_board.place(point, m_colour);
        const bool straight = isStraightFour(stone, direction);
        m_board.remove(point);
        return straight && !(hasFouls() && (wins(point) || foulAt(point)));
    }

    /// Returns the two stones that an allowed move on `point` would make an open three of.
    std::optional<Row> twoRaisedBy(Point point, Point stone, Point direction)
    {
        if (!m_board.isFree(point))
            return std::nullopt;
        m_board.place(point, m_colour);
        const std::optional<Row> raised = three(stone, direction);
        m_board.remove(point);
        if (!raised || (hasFouls() && foulAt(point)))
            return std::nullopt;
        Row two{raised->first, raised->last, 2};
        while (!m_board.at(two.first))
            two.first = two.first.moved(direction, 1);
        while (!m_board.at(two.last))
            two.last = two.last.moved(direction, -1);
        return two;
    }

    Board m_board;
    Colour m_colour;
    Rule m_rule;
};

} // namespace

std::optional<Foul> foulAt(const Board &board, Point point)
{
    return Judge(board, Colour::Black, Rule::Renju).foulAt(point);
}

std::vector<Row> foulLines(const Board &board, Point point)
{
    Judge judge(board, Colour::Black, Rule::Renju);
    const auto foul = judge.foulAt(point);
    std::vector<Row> lines;
    judge.tryStone(point, [&](Foul kind, const Row &row) {
        if (kind == foul)
            lines.push_back(row);
    });
    return lines;
}

std::vector<Row> threatsOn(const Board &board, Rule rule)
{
    std::array judges{Judge(board, Colour::Black, rule), Judge(board, Colour::White, rule)};
    std::vector<Row> threats;
    const auto note = [&](const std::optional<Row> &row) {
        if (row && std::ranges::find(threats, *row) == threats.end())
            threats.push_back(*row);
    };
    board.forEachPoint([&](Point point) {
        const auto colour = board.at(point);
        if (!colour)
            return;
        Judge &judge = judges[static_cast<int>(*colour)];
        for (const Point direction : directions) {
            std::ranges::for_each(judge.fours(point, direction), note);
            note(judge.three(point, direction));
        }
    });
    return threats;
}

std::vector<Formation> formationsMadeBy(const Board &board, Point point, Colour colour, Rule rule)
{
    Board after = board;
    after.place(point, colour);
    Judge judge(after, colour, rule);
    std::vector<Formation> made;
    for (const Point direction : directions)
        std::ranges::move(judge.formations(point, direction), std::back_inserter(made));
    return made;
}

std::vector<Formation> formationsOn(const Board &board, Formation::Kind kind, Colour colour,
                                    Rule rule)
{
    Judge judge(board, colour, rule);
    std::vector<Formation> found;
    board.forEachPoint([&](Point point) {
        if (board.at(point) != colour)
            return;
        for (const Point direction : directions) {
            for (Formation &each :
                 judge.formations(point, direction, kind == Formation::Kind::OpenTwo)) {
                // Every stone of a formation finds it, and its first stands for them all.
                if (each.kind == kind && each.stones.first == point)
                    found.push_back(std::move(each));
            }
        }
    });
    return found;
}

std::vector<Point> fivePoints(const Board &board, Colour colour, Rule rule)
{
    std::vector<Point> points;
    board.forEachPoint([&](Point point) {
        if (board.isFree(point) && winningRow(board, point, colour, rule))
            points.push_back(point);
    });
    return points;
}

} // namespace gobang

#include "gobang/records/collection.h"

#include "gobang/rules/symmetry.h"

#include <map>
#include <span>

using namespace gobang;

namespace records {
namespace {

/// Each bit stands for one of the symmetries.
using Symmetries = unsigned;
constexpr Symmetries allSymmetries = (1U << symmetryCount) - 1;

/// Coordinates are doubled, since the centre of an even board lies between its points.
Point reflectedOnBoard(Point point, unsigned symmetry, int size)
{
    const int last = size - 1;
    const Point image = reflected({2 * point.column - last, 2 * point.row - last}, symmetry);
    return {(image.column + last) / 2, (image.row + last) / 2};
}

/// Says of a stone under which symmetries it lands on a stone of its colour in the position.
class SymmetryTable
{
public:
    explicit SymmetryTable(const Board &board)
    {
        board.forEachPoint([&](Point point) {
            for (unsigned symmetry = 0; symmetry < symmetryCount; ++symmetry) {
                if (const auto stone = board.at(reflectedOnBoard(point, symmetry, board.size())))
                    m_fits[static_cast<int>(*stone)][point.row][point.column] |= 1U << symmetry;
            }
        });
    }

    Symmetries fits(Point point, Colour colour) const
    {
        return m_fits[static_cast<int>(colour)][point.row][point.column];
    }

private:
    std::array<std::array<std::array<Symmetries, Board::maxSize>, Board::maxSize>, 2> m_fits{};
};

/// Of a move's images, players write the one furthest up, and then furthest to the right.
std::pair<int, int> usualRowAndColumn(Point move, Symmetries symmetries, int size)
{
    std::pair best(0, 0);
    for (unsigned symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        const Point image = reflectedOnBoard(move, symmetry, size);
        if (symmetries & (1U << symmetry))
            best = std::max(best, {image.row, image.column});
    }
    return best;
}

} // namespace

void Results::add(const std::optional<Outcome> &outcome)
{
    ++games;
    if (outcome)
        ++(!outcome->winner ? draws : outcome->winner == Colour::Black ? blackWins : whiteWins);
}

std::optional<double> Results::scoreOf(Colour colour) const
{
    const int known = blackWins + draws + whiteWins;
    if (known == 0)
        return std::nullopt;
    return ((colour == Colour::Black ? blackWins : whiteWins) + draws / 2.0) / known;
}

Collection::Collection(std::vector<Record> games, const ReadWatch &watch)
    : m_games(std::move(games))
{
    m_entries.reserve(m_games.size());
    Budget budget(watch);
    for (const Record &record : m_games) {
        if (watch.stop.stop_requested())
            return;
        budget.reach(std::ssize(m_entries), size());
        const Game game = record.tree.replay(record.tree.endOfLine()).game;
        m_entries.push_back({GameInfo::of(record), openingOf(game),
                             game.outcome() ? game.outcome() : record.recordedOutcome(),
                             static_cast<int>(record.tree.mainLine().size())});
        addLine(record.tree);
    }
}

void Collection::addLine(const GameTree &tree)
{
    const Start start = tree.replay(GameTree::Node::Root).game.start();
    Board board = start.board;
    Line line{m_stones.size(), board.stoneCount(), board.stoneCount(), tree.size(), start.toMove};
    const auto addStone = [this](Point point, Colour colour) {
        m_stones.push_back({static_cast<std::uint8_t>(point.column),
                            static_cast<std::uint8_t>(point.row), colour});
    };
    board.forEachPoint([&](Point point) {
        if (const auto stone = board.at(point))
            addStone(point, *stone);
    });
    for (auto node = tree.firstChild(GameTree::Node::Root); node && tree.notes(*node).setUp.empty();
         node = tree.firstChild(*node)) {
        const std::optional<Turn> turn = tree.turn(*node);
        if (!turn)
            continue;
        if (!turn->move || !board.isFree(*turn->move))
            break;
        board.place(*turn->move, turn->colour);
        addStone(*turn->move, turn->colour);
        ++line.length;
        line.toMoveAtEnd = opposite(turn->colour);
    }
    m_lines.push_back(line);
}

Collection::Findings Collection::find(const Start &position) const
{
    const SymmetryTable table(position.board);
    const int count = position.board.stoneCount();
    Findings findings;
    std::map<std::pair<int, int>, Results, std::greater<>> played;
    for (int game = 0; game < size(); ++game) {
        const Line &line = m_lines[game];
        if (line.boardSize != position.board.size() || count < line.setUpCount
            || count > line.length)
            continue;
        const std::span stones = std::span(m_stones).subspan(line.first, line.length);
        Symmetries fitting = allSymmetries;
        for (int index = 0; index < count && fitting != 0; ++index)
            fitting &= table.fits({stones[index].column, stones[index].row}, stones[index].colour);
        const bool goesOn = count < line.length;
        if (fitting == 0 || position.toMove != (goesOn ? stones[count].colour : line.toMoveAtEnd))
            continue;
        findings.games.push_back(game);
        if (goesOn) {
            const Point move{stones[count].column, stones[count].row};
            played[usualRowAndColumn(move, fitting, line.boardSize)].add(m_entries[game].outcome);
        }
    }
    for (const auto &[place, results] : played)
        findings.continuations.push_back({{place.second, place.first}, results});
    std::ranges::stable_sort(findings.continuations, std::greater(),
                             [](const Continuation &next) { return next.results.games; });
    return findings;
}

} // namespace records

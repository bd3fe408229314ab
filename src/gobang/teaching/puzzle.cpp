#include "gobang/teaching/puzzle.h"

#include "gobang/rules/symmetry.h"

#include <algorithm>
#include <iomanip>
#include <span>
#include <sstream>

using namespace gobang;

namespace teaching {

std::span<const unsigned char> builtInPuzzleBytes();

namespace {

std::string spelt(const Points &points)
{
    std::string text;
    for (const Point point : points)
        text.append(text.empty() ? "" : " ").append(toText(point));
    return text;
}

/// The rows are our own and are tested, so a damaged one is a fault of the build.
Puzzle fromRow(const std::string &row)
{
    std::array<std::string, 8> fields;
    std::istringstream in(row);
    for (std::string &field : fields)
        std::getline(in, field, '\t');
    const auto &[id, level, themeName, rule, toMove, black, white, line] = fields;
    const Theme theme = themeNames.parse(themeName).value();
    return {id,
            theme,
            std::stoi(level),
            {{boardWith(black, white), ruleNames.parse(rule).value(),
              colourNames.parse(toMove).value()},
             theme == Theme::Block || theme == Theme::Defence ? Goal::Defend : Goal::Win,
             pointsIn(line)}};
}

/// Lists the stones after one of the eight symmetries, counted from their own corner.
std::vector<std::array<int, 3>> shapeOf(const Start &position, unsigned symmetry)
{
    std::vector<std::array<int, 3>> stones;
    Point corner{Board::maxSize, Board::maxSize};
    position.board.forEachPoint([&](Point point) {
        const auto stone = position.board.at(point);
        if (!stone)
            return;
        point = reflected(point, symmetry);
        corner = {std::min(corner.column, point.column), std::min(corner.row, point.row)};
        stones.push_back({point.column, point.row, stone == position.toMove ? 1 : 0});
    });
    for (auto &stone : stones)
        stone = {stone[0] - corner.column, stone[1] - corner.row, stone[2]};
    std::ranges::sort(stones);
    return stones;
}

} // namespace

const std::vector<Puzzle> &builtInPuzzles()
{
    static const std::vector<Puzzle> puzzles = [] {
        const std::span bytes = builtInPuzzleBytes();
        std::istringstream in(std::string(bytes.begin(), bytes.end()));
        std::vector<Puzzle> all;
        for (std::string row; std::getline(in, row);)
            all.push_back(fromRow(row));
        return all;
    }();
    return puzzles;
}

std::string toRow(const Puzzle &puzzle)
{
    const Start &position = puzzle.task.position;
    std::ostringstream row;
    row << puzzle.id << '\t' << puzzle.level << '\t' << themeNames.of(puzzle.theme) << '\t'
        << ruleNames.of(position.rule) << '\t' << colourNames.of(position.toMove) << '\t'
        << spelt(stonesOf(position.board, Colour::Black)) << '\t'
        << spelt(stonesOf(position.board, Colour::White)) << '\t' << spelt(puzzle.task.line);
    return row.str();
}

std::string idOf(const Start &position)
{
    auto least = shapeOf(position, 0);
    for (unsigned symmetry = 1; symmetry < symmetryCount; ++symmetry)
        least = std::min(least, shapeOf(position, symmetry));
    // FNV-1a, since std::hash differs between platforms.
    std::uint32_t hash = 2'166'136'261;
    for (const auto &stone : least) {
        for (const int number : stone)
            hash = (hash ^ number) * 16'777'619;
    }
    std::ostringstream id;
    id << std::hex << std::setw(8) << std::setfill('0') << hash;
    return id.str();
}

int difficultyOf(Start position, const Points &line)
{
    int difficulty = 1;
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        if (index % 2 == 0) {
            const Made made(position, line[index]);
            const bool isForced = !threatenedFives(position).empty();
            difficulty += made.fours > 0 || isForced ? 1 : made.threes > 0 ? 2 : 3;
        }
        position = after(position, line[index]);
    }
    return difficulty;
}

} // namespace teaching

#include "gobang/engine/position.h"

#include <algorithm>

using namespace gobang;

namespace engine {
namespace {

constexpr std::uint64_t zobristKey(Position::Stone stone)
{
    // SplitMix64's mixer is as quick as the usual table of keys, and cannot miss the cache.
    std::uint64_t key = (2 * stone.cell + static_cast<int>(stone.colour) + 1) * 0x9e3779b97f4a7c15;
    key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9;
    key = (key ^ key >> 27) * 0x94d049bb133111eb;
    return key ^ key >> 31;
}

} // namespace

std::span<const Position::Surroundings> Position::surroundings()
{
    const auto around = [](Point point) {
        constexpr int last = Board::maxSize - 1;
        const auto bytes = [](auto... values) {
            return std::array{static_cast<std::uint8_t>(values)...};
        };
        const auto [column, row] = point;
        Surroundings result{{},
                            {},
                            bytes(row, column, column - row + last, column + row),
                            bytes(column, row, column, column)};
        for (Cell other = 0; other < cellCount; ++other) {
            const int across = std::abs(pointOf(other).column - column);
            const int up = std::abs(pointOf(other).row - row);
            const bool isInLine = across == 0 || up == 0 || across == up;
            result.near.toggleIf(std::max(across, up) <= (isInLine ? 3 : 2), other);
            result.lineNeighbours.toggleIf(isInLine && std::max(across, up) <= 4, other);
        }
        return result;
    };
    static const std::vector<Surroundings> all = [&] {
        std::vector<Surroundings> list(cellCount);
        for (Cell cell = 0; cell < cellCount; ++cell)
            list[cell] = around(pointOf(cell));
        return list;
    }();
    return all;
}

Position::Position(const Start &start)
    : m_size(start.board.size()),
      m_rule(start.rule),
      m_toMove(start.toMove),
      m_tables(&ShapeTables::of(start.rule)),
      m_history(m_size * m_size)
{
    m_stones.reserve(m_size * m_size);
    clear();
    start.board.forEachPoint([&](Point point) {
        if (const auto colour = start.board.at(point))
            place({cellOf(point), *colour});
    });
}

void Position::clear()
{
    // The size and the rule are part of the hash, so that one transposition table can serve any
    // game.
    m_now.hash = zobristKey({cellCount + 3 * m_size + static_cast<int>(m_rule), Colour::Black});
    Board(m_size).forEachPoint([&](Point point) { m_now.empty.insert(cellOf(point)); });
    for (int direction = 0; direction < 4; ++direction) {
        for (const Cell cell : m_now.empty) {
            const Surroundings &at = m_surroundings[cell];
            Line &line = m_lines[direction][at.line[direction]];
            line.points ^= std::uint64_t{3} << 2 * (at.place[direction] + ShapeTables::radius);
            line.empty ^= 1U << (at.place[direction] + ShapeTables::radius);
        }
        for (const Cell cell : m_now.empty) {
            const Surroundings &at = m_surroundings[cell];
            const Line &line = m_lines[direction][at.line[direction]];
            codesAt(cell) |= m_tables->shapes(line.points >> 2 * at.place[direction])
                             << 8 * direction;
        }
    }
}

std::uint64_t Position::hashAfter(Cell cell) const
{
    return ~hash() ^ zobristKey({cell, m_toMove});
}

Cell Position::find(Colour colour, Threat threat) const
{
    if (count(colour, threat) > 0) {
        for (const Cell cell : fours(colour)) {
            if (pattern(colour, cell).threat == threat)
                return cell;
        }
    }
    return noCell;
}

inline void Position::toggleInLines(Stone stone)
{
    const Surroundings &at = m_surroundings[stone.cell];
    for (int direction = 0; direction < 4; ++direction) {
        Line &line = m_lines[direction][at.line[direction]];
        const int place = at.place[direction] + ShapeTables::radius;
        line.points ^= std::uint64_t{1} << (2 * place + static_cast<int>(stone.colour));
        line.empty ^= 1U << place;
    }
}

inline void Position::recount(Cell cell, Codes before, Codes after, Counts &counts)
{
    static constexpr auto ones = [] {
        std::array<std::uint64_t, 8> all{};
        for (std::size_t threat = 1; threat < all.size(); ++threat)
            all[threat] = std::uint64_t{1} << shiftOf(static_cast<Threat>(threat));
        return all;
    }();
    for (const Colour colour : {Colour::Black, Colour::White}) {
        const Threat old = m_tables->pattern(colour, codeOf(before, colour)).threat;
        const Threat now = m_tables->pattern(colour, codeOf(after, colour)).threat;
        const int side = static_cast<int>(colour);
        counts[side] += ones[static_cast<int>(now)] - ones[static_cast<int>(old)];
        m_now.fours[side].toggleIf((old >= Threat::Four) != (now >= Threat::Four), cell);
    }
}

/// The loops are unrolled and free of branches, since a wrong guess costs more than a point's
/// update. The few changes that affect threats are counted afterwards.
template <int reach>
inline void Position::updateLines(Cell cell, Earlier &earlier)
{
    constexpr int radius = ShapeTables::radius;
    const Surroundings &at = m_surroundings[cell];
    const ShapeTables &tables = *m_tables;
    std::uint64_t threats = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
        const Line line = m_lines[direction][at.line[direction]];
        // Only the windows of points off the board get the bits that come round.
        const std::uint64_t points = std::rotr(line.points, 2 * (at.place[direction] - radius));
        const unsigned empty = line.empty >> at.place[direction];
#pragma GCC unroll 11
        for (int place = radius - reach; place <= radius + reach; ++place) {
            if (place == radius)
                continue;
            Codes &codes = codesAt(cell + (place - radius) * strides[direction]);
            const Codes before = earlier.codes[direction][place] = codes;
            const Codes field = (0xffU << 8 * direction) & -(empty >> place & 1);
            const Codes change =
                (before ^ tables.shapes(points >> 2 * place) << 8 * direction) & field;
            codes = before ^ change;
            threats |= static_cast<std::uint64_t>((change != 0) & hasThreeOrMore(before | change))
                       << (16 * direction + place);
        }
    }
    Counts counts = m_now.counts;
    recount(cell, codesAt(cell), 0, counts);
    for (; threats != 0; threats &= threats - 1) {
        const int direction = std::countr_zero(threats) / 16;
        const int place = std::countr_zero(threats) % 16;
        const Cell other = cell + (place - radius) * strides[direction];
        recount(other, earlier.codes[direction][place], codesAt(other), counts);
    }
    m_now.counts = counts;
}

template <int reach>
inline void Position::restoreLines(Cell cell, const Earlier &earlier)
{
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
#pragma GCC unroll 11
        for (int steps = -reach; steps <= reach; ++steps) {
            if (steps != 0)
                codesAt(cell + steps * strides[direction]) =
                    earlier.codes[direction][ShapeTables::radius + steps];
        }
    }
}

void Position::place(Stone stone)
{
    assert(m_now.empty.contains(stone.cell));
    Earlier &earlier = m_history[m_stones.size()];
    earlier.summary = m_now;
    m_stones.push_back(stone);
    m_now.hash ^= zobristKey(stone);
    m_now.empty.erase(stone.cell);
    m_now.near |= m_surroundings[stone.cell].near;
    toggleInLines(stone);
    // A sixth point matters only where an overline does not win.
    if (m_rule == Rule::Freestyle)
        updateLines<4>(stone.cell, earlier);
    else
        updateLines<5>(stone.cell, earlier);
}

void Position::removeLastStone()
{
    const Stone stone = m_stones.back();
    toggleInLines(stone);
    m_stones.pop_back();
    const Earlier &earlier = m_history[m_stones.size()];
    if (m_rule == Rule::Freestyle)
        restoreLines<4>(stone.cell, earlier);
    else
        restoreLines<5>(stone.cell, earlier);
    m_now = earlier.summary;
}

/// A three is real if an allowed move that is not a five makes it a straight four.
bool Position::isDoubleThree(Cell cell)
{
    int threes = 0;
    // A taken point keeps the shapes that it had.
    place({cell, Colour::Black});
    for (int direction = 0; direction < 4 && threes < 2; ++direction) {
        if (!isThree(shape(Colour::Black, cell, direction)))
            continue;
        // Only the points at the ends of the stone's own row can make the straight four.
        const unsigned free = emptyAround(cell, direction);
        const std::array ends{1 + std::countr_zero(free >> (ShapeTables::radius + 1)),
                              -1 - std::countl_zero(free << (32 - ShapeTables::radius))};
        threes += std::ranges::any_of(ends, [&](int steps) {
            const Cell end = cell + steps * strides[direction];
            return shape(Colour::Black, end, direction) == Shape::OpenFour
                   && threat(Colour::Black, end) != Threat::Five && isAllowed(Colour::Black, end);
        });
    }
    removeLastStone();
    return threes > 1;
}

} // namespace engine

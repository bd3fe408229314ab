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
      m_reach(start.rule == Rule::Freestyle ? fourSteps : fiveSteps),
      m_tables(&ShapeTables::of(start.rule)),
      m_history(m_size * m_size),
      m_changes(m_size * m_size * 4 * 2 * ShapeTables::radius)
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
            m_codes[cell] |= m_tables->shapes(line.points >> 2 * at.place[direction])
                             << 4 * direction;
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

inline void Position::recount(Cell cell, Codes before, Codes after)
{
    for (const Colour colour : {Colour::Black, Colour::White}) {
        const Threat old = m_tables->pattern(colour, codeOf(before, colour)).threat;
        const Threat now = m_tables->pattern(colour, codeOf(after, colour)).threat;
        const int side = static_cast<int>(colour);
        --m_now.counts[side][static_cast<int>(old)];
        ++m_now.counts[side][static_cast<int>(now)];
        m_now.fours[side].toggleIf((old >= Threat::Four) != (now >= Threat::Four), cell);
    }
}

template <int direction>
inline void Position::updateLine(Cell cell)
{
    const Surroundings &at = m_surroundings[cell];
    const Line line = m_lines[direction][at.line[direction]];
    const ShapeTables &tables = *m_tables;
    const Cell first = cell - (at.place[direction] + ShapeTables::radius) * strides[direction];
    Change *change = &m_changes[m_now.changeCount];

    // The loop's body is kept free of branches; the few changes that affect threats are counted
    // afterwards.
    unsigned threats = 0;
    Change *const begin = change;
    for (unsigned free = line.empty & m_reach << at.place[direction]; free != 0; free &= free - 1) {
        const int place = std::countr_zero(free);
        const Cell other = first + place * strides[direction];
        const Codes before = m_codes[other];
        const Codes after = (before & ~(0x000f'000fU << 4 * direction))
                            | tables.shapes(line.points >> 2 * (place - ShapeTables::radius))
                                  << 4 * direction;
        m_codes[other] = after;
        threats |= unsigned{hasThreeOrMore(before != after ? before | after : 0)}
                   << (change - begin);
        *change++ = {other, before};
    }
    m_now.changeCount = static_cast<int>(change - m_changes.data());
    for (; threats != 0; threats &= threats - 1) {
        const Change &changed = begin[std::countr_zero(threats)];
        recount(changed.cell, changed.codes, m_codes[changed.cell]);
    }
}

void Position::place(Stone stone)
{
    assert(m_now.empty.contains(stone.cell));
    m_history[m_stones.size()] = m_now;
    m_stones.push_back(stone);
    m_now.hash ^= zobristKey(stone);
    m_now.empty.erase(stone.cell);
    m_now.near |= m_surroundings[stone.cell].near;
    recount(stone.cell, m_codes[stone.cell], 0);
    toggleInLines(stone);
    updateLine<0>(stone.cell);
    updateLine<1>(stone.cell);
    updateLine<2>(stone.cell);
    updateLine<3>(stone.cell);
}

void Position::removeLastStone()
{
    toggleInLines(m_stones.back());
    m_stones.pop_back();
    const Summary &before = m_history[m_stones.size()];
    for (const Change &change :
         std::span(m_changes).subspan(before.changeCount, m_now.changeCount - before.changeCount))
        m_codes[change.cell] = change.codes;
    m_now = before;
}

/// A three is real if an allowed move that is not a five makes it a straight four.
bool Position::isDoubleThree(Cell cell)
{
    const ShapeCode code = codeOf(m_codes[cell], Colour::Black);
    int threes = 0;
    place({cell, Colour::Black});
    for (int direction = 0; direction < 4 && threes < 2; ++direction) {
        if (!isThree(shapeOf(code, direction)))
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

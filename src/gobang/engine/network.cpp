#include "gobang/engine/network.h"

#include <algorithm>
#include <utility>

using namespace gobang;

namespace engine {
namespace {

// A line's number is (before * halfLineCount + after) * 3 + middle. A half line is its points in
// base 3, nearest first, plus an offset that encodes its length. So placing a stone only adds to
// the number.
constexpr std::array<int, 5> halfLineOffsets{0, 1, 4, 13, 40};
constexpr int afterFactor = 3;
constexpr int beforeFactor = 3 * Weights::halfLineCount;

/// A stone's digit, times these, is added to the nine lines that it lies on in one direction.
constexpr std::array<std::uint16_t, 9> factors{
    27 * afterFactor, 9 * afterFactor,  3 * afterFactor,  afterFactor,      1,
    beforeFactor,     3 * beforeFactor, 9 * beforeFactor, 27 * beforeFactor};

std::uint8_t roomFrom(const Board &board, Point point, Point direction, int sign)
{
    std::uint8_t room = 0;
    while (room < 4 && board.contains(point.moved(direction, sign * (room + 1))))
        ++room;
    return room;
}

} // namespace

Accumulator::Accumulator(int size, Colour toMove) : m_size(size), m_toMove(toMove), m_steps(1)
{
    m_steps.reserve(size * size + 1);
    const Board board(size);
    board.forEachPoint([&](Point point) {
        const Cell cell = cellOf(point);
        m_board.insert(cell);
        for (int direction = 0; direction < 4; ++direction) {
            const std::uint8_t before = roomFrom(board, point, directions[direction], -1);
            const std::uint8_t after = roomFrom(board, point, directions[direction], 1);
            m_planes.lines[Planes::places[cell][direction]] = static_cast<std::uint16_t>(
                halfLineOffsets[before] * beforeFactor + halfLineOffsets[after] * afterFactor);
        }
    });
    m_stale = m_board;
}

void Accumulator::follow(const Position &position)
{
    const auto stones = position.stones();
    for (std::size_t count = m_steps.size() - 1;
         count > 0 && (count > stones.size() || m_steps.back().hash != position.hashOfFirst(count));
         --count) {
        add(m_steps.back().stone, -1);
        m_stale |= position.lineNeighbours(m_steps.back().stone.cell);
        m_steps.pop_back();
    }
    for (const Position::Stone stone : stones.subspan(m_steps.size() - 1)) {
        add(stone, 1);
        m_stale |= position.lineNeighbours(stone.cell);
        m_steps.push_back({stone, position.hashOfFirst(m_steps.size()), spans()});
        widen(m_steps.back().spans, stone.cell);
    }
}

void Accumulator::refresh(const Kernels &kernels, const Weights &weights)
{
    kernels.refresh(weights, m_planes, std::exchange(m_stale, {}) & m_board);
}

void Accumulator::add(Position::Stone stone, int sign)
{
    const auto digit = static_cast<std::uint16_t>(stone.colour == m_toMove ? sign : 2 * sign);
    for (const int place : Planes::places[stone.cell]) {
        std::uint16_t *lines = &m_planes.lines[place - 4];
#pragma GCC unroll 9
        for (std::size_t index = 0; index < factors.size(); ++index)
            lines[index] = static_cast<std::uint16_t>(lines[index] + digit * factors[index]);
    }
}

void Accumulator::widen(Spans &spans, Cell cell) const
{
    constexpr int reach = 2;
    const Point point = pointOf(cell);
    const auto first = static_cast<std::int8_t>(std::max(point.column - reach, 0));
    const auto end = static_cast<std::int8_t>(std::min(point.column + reach + 1, m_size));
    for (int steps = -reach; steps <= reach; ++steps) {
        Span &span = spans[std::clamp(point.row + steps, 0, m_size - 1)];
        span = {std::min(span.first, first), std::max(span.end, end)};
    }
}

} // namespace engine

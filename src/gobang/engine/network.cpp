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
constexpr std::array<int, 5> digitAtDistance{0, 1, 3, 9, 27};
constexpr int afterFactor = 3;
constexpr int beforeFactor = 3 * Weights::halfLineCount;

std::uint8_t roomFrom(const Board &board, Point point, Point direction, int sign)
{
    std::uint8_t room = 0;
    while (room < 4 && board.contains(point.moved(direction, sign * (room + 1))))
        ++room;
    return room;
}

} // namespace

Accumulator::Accumulator(int size, Colour toMove)
    : m_size(size), m_toMove(toMove), m_spans(size * size + 1)
{
    m_stones.reserve(size * size);
    const Board board(size);
    board.forEachPoint([&](Point point) {
        const Cell cell = cellOf(point);
        m_board.insert(cell);
        for (int direction = 0; direction < 4; ++direction) {
            const std::uint8_t before = roomFrom(board, point, directions[direction], -1);
            const std::uint8_t after = roomFrom(board, point, directions[direction], 1);
            m_room[cell][direction] = {before, after};
            m_planes.lines[cell][direction] = static_cast<std::uint16_t>(
                halfLineOffsets[before] * beforeFactor + halfLineOffsets[after] * afterFactor);
        }
    });
    m_stale = m_board;
}

void Accumulator::follow(const Position &position)
{
    const auto stones = position.stones();
    const auto shared = std::ranges::mismatch(m_stones, stones).in1 - m_stones.begin();
    for (; std::ssize(m_stones) > shared; m_stones.pop_back()) {
        add(m_stones.back(), -1);
        m_stale |= position.lineNeighbours(m_stones.back().cell);
    }
    for (const Position::Stone stone : stones.subspan(shared)) {
        m_stones.push_back(stone);
        add(stone, 1);
        widenSpans(stone.cell);
        m_stale |= position.lineNeighbours(stone.cell);
    }
}

void Accumulator::refresh(const Kernels &kernels, const Weights &weights)
{
    kernels.refresh(weights, m_planes, std::exchange(m_stale, {}) & m_board);
}

void Accumulator::add(Position::Stone stone, int sign)
{
    const int digit = stone.colour == m_toMove ? sign : 2 * sign;
    for (int direction = 0; direction < 4; ++direction) {
        const auto addAt = [&](int steps, int amount) {
            std::uint16_t &line =
                m_planes.lines[stone.cell + steps * strides[direction]][direction];
            line = static_cast<std::uint16_t>(line + amount);
        };
        const auto [before, after] = m_room[stone.cell][direction];
        addAt(0, digit);
        for (int steps = 1; steps <= 4; ++steps) {
            if (steps <= before)
                addAt(-steps, digit * digitAtDistance[steps] * afterFactor);
            if (steps <= after)
                addAt(steps, digit * digitAtDistance[steps] * beforeFactor);
        }
    }
}

void Accumulator::widenSpans(Cell cell)
{
    constexpr int reach = 2;
    const Point point = pointOf(cell);
    const auto first = static_cast<std::int8_t>(std::max(point.column - reach, 0));
    const auto end = static_cast<std::int8_t>(std::min(point.column + reach + 1, m_size));
    Spans &spans = m_spans[m_stones.size()] = m_spans[m_stones.size() - 1];
    for (int row = std::max(point.row - reach, 0); row < std::min(point.row + reach + 1, m_size);
         ++row)
        spans[row] = {std::min(spans[row].first, first), std::max(spans[row].end, end)};
}

} // namespace engine

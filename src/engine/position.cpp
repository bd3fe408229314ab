#include "engine/position.h"

#include "gobang/threats.h"

#include <random>

namespace engine {
namespace {

static_assert(gobang::Board::maxSize + 2 * reach <= Position::stride);

/// One random number for each stone on each cell; a position's hash is their exclusive or.
std::uint64_t stoneHash(Cell cell, Colour colour)
{
    static const auto hashes = [] {
        std::array<std::uint64_t, 2 * Position::cellCount> numbers{};
        std::mt19937_64 random;
        for (std::uint64_t &number : numbers)
            number = random();
        return numbers;
    }();
    return hashes[2 * cell + static_cast<int>(colour)];
}

} // namespace

Position::Position(const gobang::Start &start)
    : m_board(start.board.size()), m_rule(start.rule), m_toMove(start.toMove)
{
    m_board.forEachPoint([this](gobang::Point point) {
        m_cells.push_back(cellOf(point));
        m_empty[cellOf(point)] = true;
        blockEdges(point);
    });
    for (const Colour colour : {Colour::Black, Colour::White}) {
        side(colour).shapes = &shapeTable(needsExactlyFive(m_rule, colour));
        for (const Cell cell : m_cells)
            refresh(side(colour), cell);
    }
    start.board.forEachPoint([&](gobang::Point point) {
        if (const auto colour = start.board.at(point)) {
            m_board.place(point, *colour);
            changeStone(cellOf(point), *colour, 1);
        }
    });
}

Cell Position::cellOf(gobang::Point point)
{
    return static_cast<Cell>((point.row + reach) * stride + point.column + reach);
}

gobang::Point Position::pointOf(Cell cell)
{
    return {cell % stride - reach, cell / stride - reach};
}

bool Position::isAllowed(Colour colour, Cell cell) const
{
    return m_rule != gobang::Rule::Renju || colour == Colour::White
           || !prospect(colour, cell).mayBeFoul || !gobang::foulAt(m_board, pointOf(cell));
}

Cell Position::find(Colour colour, Threat threat) const
{
    if (count(colour, threat) == 0)
        return noCell;
    for (const Cell cell : m_cells) {
        if (prospect(colour, cell).threat == threat && isAllowed(colour, cell))
            return cell;
    }
    return noCell;
}

int Position::evaluate() const
{
    // The side to move gets to use its chances first.
    return side(m_toMove).score * 3 / 2 - side(opposite(m_toMove)).score;
}

void Position::play(Cell cell)
{
    m_board.place(pointOf(cell), m_toMove);
    changeStone(cell, m_toMove, 1);
    m_toMove = opposite(m_toMove);
}

void Position::takeBack(Cell cell)
{
    m_toMove = opposite(m_toMove);
    m_board.remove(pointOf(cell));
    changeStone(cell, m_toMove, -1);
}

void Position::blockEdges(gobang::Point point)
{
    for (std::size_t line = 0; line < gobang::directions.size(); ++line) {
        int key = 0;
        for (int offset = -reach; offset <= reach; ++offset) {
            if (!m_board.contains(point.moved(gobang::directions[line], offset)))
                key += blockedDigit * placeValue(offset);
        }
        for (Side &owner : m_sides)
            owner.lines[cellOf(point)][line] = static_cast<LineKey>(key);
    }
}

/// Adds (sign 1) or removes (sign -1) a stone in the lines of all the cells that can see it.
void Position::changeStone(Cell cell, Colour colour, int sign)
{
    m_hash ^= stoneHash(cell, colour);
    m_empty[cell] = sign < 0;
    for (const Colour viewer : {Colour::Black, Colour::White}) {
        Side &owner = side(viewer);
        const int digit = sign * (viewer == colour ? ownDigit : blockedDigit);
        refresh(owner, cell);
        for (std::size_t line = 0; line < gobang::directions.size(); ++line) {
            const int step =
                gobang::directions[line].row * stride + gobang::directions[line].column;
            for (int offset = -reach; offset <= reach; ++offset) {
                const auto watcher = static_cast<Cell>(cell - offset * step);
                LineKey &key = owner.lines[watcher][line];
                const LineKey before = key;
                key = static_cast<LineKey>(key + digit * placeValue(offset));
                if (m_empty[watcher] && (*owner.shapes)[key] != (*owner.shapes)[before])
                    refresh(owner, watcher);
            }
        }
    }
}

void Position::refresh(Side &owner, Cell cell)
{
    Prospect now;
    if (m_empty[cell]) {
        int index = 0;
        for (const LineKey key : owner.lines[cell])
            index = index * shapeCount + static_cast<int>((*owner.shapes)[key]);
        now = m_prospectTable[index];
    }
    Prospect &kept = owner.prospects[cell];
    owner.score += now.score - kept.score;
    --owner.threats[static_cast<int>(kept.threat)];
    ++owner.threats[static_cast<int>(now.threat)];
    kept = now;
}

} // namespace engine

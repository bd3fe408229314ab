#include "gobang/engine/tactics.h"

namespace engine {
namespace {

/// Returns the cells that can share a five with `cell`: itself and, on each line where it makes at
/// least `made`, those where the same colour would make at least `shared`.
CellSet supportOf(const Position &position, Colour colour, Cell cell, Shape made, Shape shared)
{
    CellSet cells;
    cells.insert(cell);
    for (int direction = 0; direction < 4; ++direction) {
        if (position.shape(colour, cell, direction) < made)
            continue;
        position.forEachEmptyAlong(cell, direction, [&](Cell other) {
            if (position.shape(colour, other, direction) >= shared)
                cells.insert(other);
        });
    }
    return cells;
}

/// If the four-three on `cell` wins for the side to move, returns the cell that blocks its four,
/// and otherwise noCell.
Cell blockOfWinningFourThree(Position &position, Cell cell)
{
    const Colour attacker = position.toMove();
    if (!position.isAllowed(attacker, cell))
        return noCell;
    position.play(cell);
    const Cell block = position.find(attacker, Threat::Five);
    bool wins = position.threat(position.toMove(), block) < Threat::Four;
    if (wins && position.hasFouls(attacker)) {
        position.play(block);
        wins = findOpenFour(position, attacker) != noCell;
        position.takeBack();
    }
    position.takeBack();
    return wins ? block : noCell;
}

std::optional<CellSet> defencesToOpenFours(Position &position)
{
    const Colour attacker = position.opponent();
    std::optional<CellSet> cells;
    for (const Cell cell : position.fours(attacker)) {
        if (position.threat(attacker, cell) != Threat::OpenFour
            || !position.isAllowed(attacker, cell))
            continue;
        const CellSet support = supportOf(position, attacker, cell, Shape::Four, Shape::Four);
        cells = cells ? *cells & support : support;
    }
    return cells;
}

std::optional<CellSet> defencesToFourThree(Position &position)
{
    const Colour attacker = position.opponent();
    const Colour defender = position.toMove();
    const Cell cell = position.find(attacker, Threat::FourThree);
    position.pass();
    const Cell block = blockOfWinningFourThree(position, cell);
    position.pass();
    if (block == noCell)
        return std::nullopt;
    // The defender can spoil the four-three itself, or arrange that the forced block makes a
    // counter-four.
    return supportOf(position, attacker, cell, Shape::Three, Shape::ClosedThree)
           | supportOf(position, defender, block, Shape::ClosedThree, Shape::ClosedThree);
}

Cell findDoubleThree(const Position &position)
{
    for (const Cell cell : position.nearCells()) {
        if (position.threat(position.toMove(), cell) == Threat::DoubleThree)
            return cell;
    }
    return noCell;
}

} // namespace

bool cannotBlock(Position &position)
{
    const int fives = position.count(position.opponent(), Threat::Five);
    return fives > 1
           || (fives == 1
               && !position.isAllowed(position.toMove(),
                                      position.find(position.opponent(), Threat::Five)));
}

Cell findOpenFour(Position &position, Colour colour)
{
    if (position.count(colour, Threat::OpenFour) > 0) {
        for (const Cell cell : position.fours(colour)) {
            if (position.threat(colour, cell) == Threat::OpenFour
                && position.isAllowed(colour, cell))
                return cell;
        }
    }
    return noCell;
}

QuickWin findQuickWin(Position &position)
{
    const Colour own = position.toMove();
    const Colour other = position.opponent();
    if (position.count(own, Threat::Five) > 0)
        return {position.find(own, Threat::Five), 1};
    if (position.count(other, Threat::Five) > 0)
        return {};
    if (const Cell cell = findOpenFour(position, own); cell != noCell)
        return {cell, 3};

    const bool isUndisturbed = position.fours(other).isEmpty();
    if (position.count(own, Threat::FourThree) > 0) {
        for (const Cell cell : position.fours(own)) {
            if (position.threat(own, cell) == Threat::FourThree
                && ((isUndisturbed && !position.hasFouls(own))
                    || blockOfWinningFourThree(position, cell) != noCell))
                return {cell, 5};
        }
    }
    if (isUndisturbed && position.count(own, Threat::DoubleThree) > 0)
        return {findDoubleThree(position), 5};
    return {};
}

std::optional<CellSet> findDefences(Position &position)
{
    std::optional<CellSet> cells;
    if (position.count(position.opponent(), Threat::OpenFour) > 0)
        cells = defencesToOpenFours(position);
    if (!cells && position.count(position.opponent(), Threat::FourThree) > 0)
        cells = defencesToFourThree(position);
    if (cells)
        *cells |= position.fours(position.toMove());
    return cells;
}

CellSet candidateMoves(Position &position)
{
    const auto allowedOf = [&](const CellSet &cells) {
        CellSet allowed;
        for (const Cell cell : cells)
            allowed.toggleIf(position.isAllowed(position.toMove(), cell), cell);
        return allowed;
    };
    for (const Colour colour : {position.toMove(), position.opponent()}) {
        CellSet fives;
        for (const Cell cell : position.fours(colour))
            fives.toggleIf(position.threat(colour, cell) == Threat::Five, cell);
        if (const CellSet cells = allowedOf(fives); !cells.isEmpty())
            return cells;
    }
    if (position.stones().empty())
        return CellSet(cellOf({position.size() / 2, position.size() / 2}));

    CellSet cells;
    if (position.count(position.opponent(), Threat::Five) == 0)
        cells = allowedOf(findDefences(position).value_or(CellSet()));
    if (cells.isEmpty())
        cells = allowedOf(position.nearCells());
    return cells.isEmpty() ? allowedOf(position.emptyCells()) : cells;
}

} // namespace engine

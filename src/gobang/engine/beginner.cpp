#include "gobang/engine/beginner.h"

#include "gobang/engine/tactics.h"

namespace engine {
namespace {

/// However loosely it plays, it chooses among so many of the likeliest.
constexpr std::size_t shortList = 6;

/// The moves that it thinks of, given what it happens to notice.
CellSet noticedMoves(Position &position, const Habits &habits, Random &random)
{
    const auto happens = [&](int percent) { return between(1, 100, random) <= percent; };
    const Colour other = position.waiting();
    const QuickWin win = findQuickWin(position);
    if (win && (win.plies < 5 || happens(habits.seesCombinations)))
        return CellSet(win.move);

    int attention = habits.seesCombinations;
    if (position.count(other, Threat::Five) > 0)
        attention = habits.seesFours;
    else if (position.count(other, Threat::OpenFour) > 0)
        attention = habits.seesThrees;
    const CellSet sensible = sensibleMoves(position);
    if (happens(attention))
        return sensible;

    // Overlooking a threat means not going there, even by luck.
    CellSet cells;
    for (const Cell cell : position.nearCells()) {
        cells.toggleIf(position.threat(other, cell) < Threat::OpenFour
                           && position.isAllowed(position.toMove(), cell),
                       cell);
    }
    return cells.isEmpty() ? sensible : cells;
}

} // namespace

gobang::Move playByHabit(const gobang::Start &start, const Habits &habits, Random &random)
{
    Position position(start);
    const Weights::Head &head = Weights::builtIn().head(roleOf(start.rule, start.toMove));
    std::vector<RankedMove> moves;
    for (const Cell cell : noticedMoves(position, habits, random)) {
        const int own = head.own[position.prospect(position.toMove(), cell).combination].prior;
        const int other = head.other[position.prospect(position.waiting(), cell).combination].prior;
        // The little extra breaks ties.
        moves.push_back({cell, own + other * habits.watchesOpponent / 100 + between(0, 7, random)});
    }
    if (moves.empty())
        return gobang::pass;
    std::ranges::stable_sort(moves, std::greater(), &RankedMove::prior);
    moves.resize(std::min(moves.size(), shortList));

    // Each move in turn takes the choice over, by its share of the odds so far.
    Cell choice = noCell;
    double total = 0;
    for (const RankedMove &move : moves) {
        const double odds = std::exp(100.0 * (move.prior - moves.front().prior)
                                     / (habits.looseness * Weights::priorScale));
        total += odds;
        if (between(0, 999, random) < 1000 * odds / total)
            choice = move.cell;
    }
    return pointOf(choice);
}

} // namespace engine

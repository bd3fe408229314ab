#include "gobang/engine/beginner.h"

#include "gobang/engine/tactics.h"

namespace engine {
namespace {

/// At any temperature, a beginner chooses among only this many of the likeliest moves.
constexpr std::size_t maxChoices = 6;

/// Returns the moves that the beginner considers, given the threats that it happens to notice.
CellSet noticedMoves(Position &position, const BeginnerProfile &profile, Random &random)
{
    const auto happens = [&](int percent) { return randomBetween(1, 100, random) <= percent; };
    const Colour other = position.opponent();
    const QuickWin win = findQuickWin(position);
    if (win && (win.plies < 5 || happens(profile.seesCombinations)))
        return CellSet(win.move);

    int attention = profile.seesCombinations;
    if (position.count(other, Threat::Five) > 0)
        attention = profile.seesFours;
    else if (position.count(other, Threat::OpenFour) > 0)
        attention = profile.seesThrees;
    const CellSet candidates = candidateMoves(position);
    if (happens(attention))
        return candidates;

    // An overlooked threat must not be blocked by luck, so its points are left out.
    CellSet cells;
    for (const Cell cell : position.nearCells()) {
        cells.toggleIf(position.threat(other, cell) < Threat::OpenFour
                           && position.isAllowed(position.toMove(), cell),
                       cell);
    }
    return cells.isEmpty() ? candidates : cells;
}

} // namespace

gobang::Move chooseBeginnerMove(const gobang::Start &start, const BeginnerProfile &profile,
                                Random &random)
{
    Position position(start);
    const Weights::Head &head = Weights::ladder().head(roleOf(start.rule, start.toMove));
    std::vector<RankedMove> moves;
    for (const Cell cell : noticedMoves(position, profile, random)) {
        const int own = head.own[position.pattern(position.toMove(), cell).combination].prior;
        const int other = head.other[position.pattern(position.opponent(), cell).combination].prior;
        // The small random term breaks ties.
        moves.push_back(
            {cell, own + other * profile.opponentWeight / 100 + randomBetween(0, 7, random)});
    }
    if (moves.empty())
        return gobang::pass;
    std::ranges::stable_sort(moves, std::greater(), &RankedMove::prior);
    moves.resize(std::min(moves.size(), maxChoices));

    // Weighted reservoir sampling: each move replaces the choice with its share of the odds so far.
    Cell choice = noCell;
    double total = 0;
    for (const RankedMove &move : moves) {
        const double odds = std::exp(100.0 * (move.prior - moves.front().prior)
                                     / (profile.temperature * Weights::priorScale));
        total += odds;
        if (randomBetween(0, 999, random) < 1000 * odds / total)
            choice = move.cell;
    }
    return pointOf(choice);
}

} // namespace engine

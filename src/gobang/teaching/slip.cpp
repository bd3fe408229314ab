#include "gobang/teaching/slip.h"

#include "gobang/teaching/safe_move.h"
#include "gobang/teaching/verdict.h"

using namespace gobang;

namespace teaching {
namespace {

/// A win of this many moves is one double threat, with at most one threat before it.
constexpr int shortWinMoves = 4;
/// An open three that is left alone wins in this many.
constexpr int openThreeMoves = 2;
constexpr Effort slipEffort{.searchNodes = 8000, .solverNodes = 6000};

engine::ForcedWin findShortWin(const Start &start, const std::stop_token &stop)
{
    const engine::ForcedWin win = engine::findForcedWin(start, slipEffort.solverNodes, stop);
    return win.moves() <= shortWinMoves ? win : engine::ForcedWin();
}

/// In a game that is lost anyway, a defence only has to stop the threat of that many moves.
Task defenceBy(const Start &start, const SafeMove &best, int threatMoves)
{
    return {start,
            Goal::Defend,
            {*best.move},
            best.answer ? std::min(threatMoves, best.answer.moves() - 1) : Task::anyLength};
}

SafeMove bestOf(const Start &start, const Points &moves, const std::stop_token &stop)
{
    SafeMove best;
    for (const Point point : moves) {
        engine::ForcedWin answer = findRefutation(after(start, point), stop);
        if (!answer)
            return {point, answer};
        if (answer.moves() > best.answer.moves())
            best = {point, std::move(answer)};
    }
    return best;
}

Task taskFor(const Slip &blunder, const Start &start, const std::stop_token &stop)
{
    if (blunder.kind == Slip::Kind::MissedFive)
        return {start, Goal::Win, {ownFives(start).front()}};
    return defenceBy(start, bestOf(start, blunder.figure.rings, stop), openThreeMoves);
}

bool stillWins(const Start &start, Move played, const std::stop_token &stop)
{
    return engine::solveDefence(after(start, played), 2 * slipEffort.solverNodes, stop).result
           == engine::Solution::Result::Win;
}

std::optional<Slip> findAllowedWin(const Start &start, Move played, const std::stop_token &stop)
{
    const Start next = after(start, played);
    const engine::ForcedWin loss = findShortWin(next, stop);
    if (!loss)
        return std::nullopt;
    const Move better = findSafeMove(start, slipEffort, stop).move;
    if (!better || better == played)
        return std::nullopt;
    const SafeMove best = bestOf(start, {*better}, stop);
    if (best.answer && best.answer.moves() <= shortWinMoves)
        return std::nullopt;
    const Hint win = explainWin(next, loss.line);
    return Slip{Slip::Kind::AllowedWin,
                {win.figure.rows, {*win.move}},
                win,
                defenceBy(start, best, shortWinMoves)};
}

} // namespace

std::optional<Slip> findBlunder(const Start &start, Move played)
{
    if (played && makesFive(start, *played))
        return std::nullopt;
    if (const Points fives = ownFives(start); !fives.empty())
        return Slip{Slip::Kind::MissedFive, figureOfMove(start, fives.front())};

    const Figure threats = figureOfThreats(start);
    if (threats.rings.empty() || (played && contains(threats.rings, *played)))
        return std::nullopt;
    if (const Points fives = threatenedFives(start); !fives.empty()) {
        return fives.size() == 1 && isAllowed(start, fives.front())
                   ? std::optional(Slip{Slip::Kind::IgnoredFour, threats})
                   : std::nullopt;
    }
    // A four may come before the block, since it has to be answered first.
    if (played && Made(start, *played).fours > 0)
        return std::nullopt;
    return Slip{Slip::Kind::IgnoredThree, threats};
}

std::optional<Slip> findSlip(const Start &start, Move played, const std::stop_token &stop)
{
    if (played && makesFive(start, *played))
        return std::nullopt;
    if (std::optional<Slip> blunder = findBlunder(start, played)) {
        blunder->task = taskFor(*blunder, start, stop);
        return blunder;
    }
    if (!threatenedFives(start).empty())
        return std::nullopt;
    if (const engine::ForcedWin win = findShortWin(start, stop)) {
        if (played == win.line.front() || stillWins(start, played, stop))
            return std::nullopt;
        const Hint missed = explainWin(start, win.line);
        return Slip{Slip::Kind::MissedWin, missed.figure, missed, {start, Goal::Win, win.line}};
    }
    return findAllowedWin(start, played, stop);
}

} // namespace teaching

#include "gobang/teaching/hint.h"

#include "gobang/teaching/safe_move.h"

#include <algorithm>

using namespace gobang;

namespace teaching {
namespace {

using Reason = Hint::Reason;

constexpr std::uint64_t ownWinNodes = 30'000;
constexpr Effort hintEffort{.searchNodes = 30'000, .solverNodes = 25'000};
constexpr std::uint64_t explanationNodes = 10'000;

engine::Solution winByFours(const Start &start)
{
    return engine::solve({.position = start, .foursOnly = true, .nodes = explanationNodes});
}

bool isByFours(Start position, const Points &line)
{
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        if (index % 2 == 0 && Made(position, line[index]).fours == 0)
            return false;
        position = after(position, line[index]);
    }
    return true;
}

/// A quiet move makes no formation by itself, so this outlines those that it prepares.
Figure figureOfQuietThreat(const Start &start, Point point)
{
    Figure figure;
    Start position = after(after(start, point), pass);
    for (const Point next : winByFours(position).line) {
        if (position.toMove == start.toMove) {
            std::ranges::copy_if(figureOfMove(position, next).rows, std::back_inserter(figure.rows),
                                 [point](const Row &row) { return covers(row, point); });
        }
        position = after(position, next);
    }
    return figure;
}

Figure figureOfAttack(const Start &start, Point point)
{
    const Made made(start, point);
    return made.fours + made.threes > 0 || makesFive(start, point)
               ? figureOfMove(start, point)
               : figureOfQuietThreat(start, point);
}

/// Outlines the first of the attack's rows that the defending point is in or beside, if there is
/// one.
Figure figureOfStoppedAttack(Start position, const Points &line, Point defence)
{
    const Colour attacker = position.toMove;
    for (const Point next : line) {
        if (position.toMove == attacker) {
            Figure figure =
                figureOf(Made(position, next).from(Formation::Kind::OpenThree), {defence});
            std::erase_if(figure.rows, [defence](const Row &row) { return !covers(row, defence); });
            if (!figure.isEmpty())
                return {figure.rows};
        }
        position = after(position, next);
    }
    return {};
}

Reason winningReason(const Start &start, const Points &line)
{
    if (line.size() == 1)
        return Reason::MakesFive;
    const Made made(start, line.front());
    if (made.hasOpenFour)
        return Reason::MakesOpenFour;
    const Start next = after(start, line.front());
    const Points fives = threatenedFives(next);
    if (fives.size() > 1)
        return Reason::MakesDoubleFour;
    if (fives.size() == 1 && !isAllowed(next, fives.front()))
        return Reason::ForcesFoul;
    // In a longer line the two threats do not win by themselves.
    if (made.isDoubleThreat() && line.size() == 5)
        return made.fours > 0 ? Reason::MakesFourThree : Reason::MakesDoubleThree;
    if (isByFours(start, line))
        return Reason::WinsByFours;
    return made.fours + made.threes > 0 ? Reason::WinsByThreats : Reason::WinsByQuietThreat;
}

Reason reasonAgainstFour(const Start &start, const Points &fives)
{
    if (fives.size() == 1)
        return isAllowed(start, fives.front()) ? Reason::BlocksFour : Reason::FacesForbiddenBlock;
    return threatsOf(start, Formation::Kind::OpenFour).empty() ? Reason::FacesTwoFours
                                                               : Reason::FacesOpenFour;
}

Hint hintAgainstFour(const Start &start, const Points &fives, const std::stop_token &stop)
{
    const auto block =
        std::ranges::find_if(fives, [&](Point point) { return isAllowed(start, point); });
    const Move move = block != fives.end() ? *block : findSafeMove(start, {1000, 1000}, stop).move;
    return {move, reasonAgainstFour(start, fives), figureOfThreats(start)};
}

Hint hintWhenLosing(const Start &start, const SafeMove &best)
{
    if (threatsOf(start, Formation::Kind::OpenThree).size() > 1 && blocksOfThrees(start).empty())
        return {best.move, Reason::FacesTwoThrees, figureOfThreats(start), best.answer.moves()};
    Figure figure = figureOfThreats(start);
    if (figure.isEmpty() && Made(start, *best.move).fours == 0)
        figure = figureOfAttack(after(start, best.move), best.answer.line.front());
    return {best.move, Reason::Resists, figure, best.answer.moves()};
}

std::optional<Hint> explainDefence(const Start &start, Point point, const std::stop_token &stop)
{
    const Start passed = after(start, pass);
    const Start next = after(start, point);
    if (!threatsOf(start, Formation::Kind::OpenThree).empty()) {
        return contains(blocksOfThrees(start), point)
                   ? std::optional(Hint{point, Reason::BlocksThree, figureOfThreats(start)})
                   : std::nullopt;
    }
    // A four only puts the opponent's win off.
    if (Made(start, point).fours > 0)
        return std::nullopt;
    const auto winByThreats = [&stop](const Start &position) {
        return engine::solve(
            {.position = position, .nodes = explanationNodes, .triesQuietThreats = false}, stop);
    };
    const auto isNone = [](const engine::Solution &solution) {
        return solution.result == engine::Solution::Result::NoWin;
    };
    if (const Points line = winByFours(passed).line; !line.empty() && isNone(winByFours(next)))
        return Hint{point, Reason::StopsWinByFours, figureOfStoppedAttack(passed, line, point)};
    if (const Points line = winByThreats(passed).line; !line.empty() && isNone(winByThreats(next)))
        return Hint{point, Reason::StopsWinByThreats, figureOfStoppedAttack(passed, line, point)};
    return std::nullopt;
}

Hint explainAttack(const Start &start, Point point)
{
    const Made made(start, point);
    if (made.fours + made.threes > 0) {
        return {point, made.fours > 0 ? Reason::MakesFour : Reason::MakesThree,
                figureOfMove(start, point)};
    }
    if (!winByFours(after(after(start, point), pass)).line.empty())
        return {point, Reason::MakesQuietThreat, figureOfQuietThreat(start, point)};
    const Start passed = after(start, pass);
    if (const Made denied(passed, point);
        denied.fours + denied.threes > 0 && made.twos < 2 && isAllowed(passed, point))
        return {point, denied.fours > 0 ? Reason::HindersFour : Reason::HindersThree,
                figureOfMove(passed, point)};
    return {point, made.twos > 0 ? Reason::MakesTwo : Reason::Preferred, figureOf(made.all)};
}

} // namespace

Hint findHint(const Start &start, const std::stop_token &stop)
{
    if (start.board.stoneCount() == 0)
        return {Point{start.board.size() / 2, start.board.size() / 2}, Reason::TakesCentre};
    if (const Points fives = threatenedFives(start); !fives.empty() && ownFives(start).empty())
        return hintAgainstFour(start, fives, stop);
    if (const engine::ForcedWin win = engine::findForcedWin(start, ownWinNodes, stop))
        return explainWin(start, win.line);
    const SafeMove best = findSafeMove(start, hintEffort, stop);
    if (!best.move)
        return {pass, Reason::NothingAllowed};
    return best.answer ? hintWhenLosing(start, best) : explainMove(start, *best.move, stop);
}

Hint explainWin(const Start &start, const Points &line)
{
    const int moves = engine::ForcedWin{line}.moves();
    // A learner has to see the four first, whatever its block goes on to do.
    if (moves > 1 && !threatenedFives(start).empty())
        return {line.front(), Reason::BlocksFour, figureOfThreats(start)};
    return {line.front(), winningReason(start, line), figureOfAttack(start, line.front()), moves};
}

Hint explainMove(const Start &start, Point point, const std::stop_token &stop)
{
    if (const Points fives = threatenedFives(start); !fives.empty())
        return {point, reasonAgainstFour(start, fives), figureOfThreats(start)};
    if (const auto defence = explainDefence(start, point, stop))
        return *defence;
    return explainAttack(start, point);
}

SteppedHint::SteppedHint(Hint hint, Step first)
    : m_hint(std::move(hint)), m_steps{Step::Idea, Step::Rows, Step::Move}
{
    std::erase_if(m_steps, [&](Step step) {
        return step < first || (step == Step::Rows && m_hint.figure.isEmpty());
    });
}

} // namespace teaching

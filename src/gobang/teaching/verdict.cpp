#include "gobang/teaching/verdict.h"

#include "gobang/teaching/figure.h"
#include "gobang/teaching/safe_move.h"

using namespace gobang;

namespace teaching {
namespace {

using engine::ForcedWin;
using Result = Verdict::Result;

constexpr std::uint64_t proofNodes = 25'000;
constexpr std::uint64_t punishmentNodes = 2000;
constexpr Effort replyEffort{.searchNodes = 3000, .solverNodes = 15'000};
/// A beginner could not follow a longer punishment of a wrong answer.
constexpr int longestPunishment = 4;

/// The line starts with the opponent's reply.
Verdict goOnWith(const Points &line)
{
    return {Result::GoesOn, {line.front()}, {line.begin() + 1, line.end()}};
}

Points asPoints(Move move)
{
    return move ? Points{*move} : Points();
}

Verdict judgeAttack(const Task &task, Point move, const std::stop_token &stop)
{
    if (task.line.size() > 1 && move == task.line.front())
        return goOnWith({task.line.begin() + 1, task.line.end()});
    const Start next = after(task.position, move);
    const engine::Solution proof = engine::solveDefence(next, proofNodes, stop);
    if (proof.result == engine::Solution::Result::Win)
        return goOnWith(engine::playedOut(next, proof.line));
    if (const ForcedWin loss = engine::findForcedWin(next, punishmentNodes, stop))
        return {Result::Loses, loss.line};
    // A move that threatens nothing may still win, if no reply stops what is coming.
    const SafeMove reply = findSafeMove(next, replyEffort, stop);
    if (reply.answer)
        return {Result::GoesOn, asPoints(reply.move), reply.answer.line};
    return {reply.answer.isRuledOut ? Result::WinIsGone : Result::WinNotFound,
            asPoints(reply.move)};
}

Verdict judgeDefence(const Task &task, Point move, const std::stop_token &stop)
{
    const auto winWithinHorizon = [&](const Start &position) {
        const ForcedWin win = findRefutation(position, stop);
        return win.moves() <= task.horizon ? win : ForcedWin();
    };
    const Start next = after(task.position, move);
    if (const ForcedWin loss = winWithinHorizon(next))
        return {Result::Loses, loss.line};
    // A four has to be answered, and the threat may still stand after that.
    const Points fives = threatenedFives(next);
    if (fives.size() != 1 || !isAllowed(next, fives.front()))
        return {Result::Solved};
    const Start answered = after(next, fives.front());
    if (!winWithinHorizon(after(answered, pass)))
        return {Result::Solved, fives};
    return {Result::GoesOn, fives, asPoints(findSafeMove(answered, replyEffort, stop).move)};
}

Verdict judgeWrongAnswer(const Task &task, Point move, const std::stop_token &stop)
{
    if (task.goal == Goal::NamedPoints || task.goal == Goal::Fouls
        || makesFive(task.position, move))
        return {Result::NotAsked};
    const Start next = after(task.position, move);
    if (const ForcedWin loss = engine::findForcedWin(next, punishmentNodes, stop);
        loss && loss.moves() <= longestPunishment)
        return {Result::Loses, loss.line};
    // Where nothing has to be blocked, a reply would only be one more stone to wonder about.
    if (figureOfThreats(next).isEmpty())
        return {Result::NotAsked};
    return {Result::NotAsked, asPoints(findSafeMove(next, replyEffort, stop).move)};
}

} // namespace

Verdict judge(const Task &task, Point move, const std::stop_token &stop)
{
    if (task.isQuestion())
        return judgeWrongAnswer(task, move, stop);
    if (makesFive(task.position, move))
        return {Result::Solved};
    return task.goal == Goal::Win ? judgeAttack(task, move, stop) : judgeDefence(task, move, stop);
}

ForcedWin findRefutation(const Start &position, const std::stop_token &stop)
{
    return engine::findForcedWin(position, proofNodes, stop);
}

} // namespace teaching

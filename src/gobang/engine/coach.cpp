#include "gobang/engine/coach.h"

#include "gobang/engine/engine.h"
#include "gobang/engine/solver.h"
#include "gobang/engine/tactics.h"
#include "gobang/engine/vcf_solver.h"

using namespace gobang;

namespace engine {
namespace {

using Reason = Hint::Reason;

constexpr std::size_t hashBytes = std::size_t{16} << 20;
constexpr std::uint64_t hintNodes = 200'000;
constexpr std::uint64_t reviewNodes = 50'000;
constexpr std::array<std::uint64_t, 3> analysisNodes{10'000, 80'000, 500'000};
constexpr int candidateCount = 3;
/// A smaller loss of winning chance is not called a mistake.
constexpr double minMistakeLoss = 0.1;
/// With this chance or more, the game is not lost.
constexpr double lostBelow = 0.4;

/// Returns a forced win played out to its five, or an empty line if none is found.
std::vector<Point> findForcedWin(const Start &start, std::uint64_t nodes,
                                 const std::stop_token &stop)
{
    std::vector<Point> line = solve({.position = start, .nodes = nodes}, stop).line;
    Game game(start);
    for (const Point point : line)
        game.play(point);
    while (!line.empty() && !game.outcome()) {
        Position position(game.position());
        const CellSet moves = candidateMoves(position);
        if (moves.isEmpty())
            break;
        line.push_back(pointOf(*moves.begin()));
        game.play(line.back());
    }
    return line;
}

std::optional<Reason> winningReason(Position &position, Cell cell)
{
    const Colour own = position.toMove();
    const Threat threat = position.threat(own, cell);
    if (threat == Threat::OpenFour) {
        for (int direction = 0; direction < 4; ++direction) {
            if (position.shape(own, cell, direction) == Shape::OpenFour)
                return Reason::MakesOpenFour;
        }
        return Reason::MakesDoubleFour;
    }
    position.play(cell);
    const bool forcesFoul = cannotBlock(position);
    position.takeBack();
    if (forcesFoul)
        return Reason::ForcesFoul;
    if (threat == Threat::FourThree)
        return Reason::MakesFourThree;
    return threat == Threat::DoubleThree ? std::optional(Reason::MakesDoubleThree) : std::nullopt;
}

bool stopsVcf(const Start &start, Point point)
{
    const auto opponentWins = [&](const Board &board) {
        const SolveRequest request{{board, start.rule, opposite(start.toMove)}, true, {}, 20'000};
        return solve(request).result == Solution::Result::Win;
    };
    Board after = start.board;
    after.place(point, start.toMove);
    return opponentWins(start.board) && !opponentWins(after);
}

Reason plainReason(const Start &start, Position &position, Cell cell)
{
    const Colour own = position.toMove();
    const Colour other = position.opponent();
    const Threat threat = position.threat(own, cell);
    if (position.stones().empty())
        return Reason::TakesCentre;
    if (threat >= Threat::Four)
        return Reason::MakesFour;
    if (position.threat(other, cell) >= Threat::Four && findOpenFour(position, other) != noCell)
        return Reason::BlocksThree;
    if (stopsVcf(start, pointOf(cell)))
        return Reason::StopsForcedWin;
    if (threat != Threat::None)
        return Reason::MakesThree;
    int lead = 0;
    for (int direction = 0; direction < 4; ++direction) {
        lead += static_cast<int>(position.shape(own, cell, direction))
                - static_cast<int>(position.shape(other, cell, direction));
    }
    return lead >= 0 ? Reason::Builds : Reason::Hinders;
}

/// Finds the loser's costliest move since their winning chance was last `lostBelow` or more.
std::optional<Review::Mistake> findMistake(const Game &game, const std::vector<double> &chances,
                                           const std::vector<Move> &best)
{
    if (!game.outcome() || !game.outcome()->winner)
        return std::nullopt;
    const Colour loser = opposite(*game.outcome()->winner);
    const auto chanceAt = [&](int index) {
        return loser == Colour::Black ? chances[index] : 1 - chances[index];
    };
    std::optional<Review::Mistake> mistake;
    double worst = minMistakeLoss;
    for (int index = game.moveCount() - 1; index >= 0 && chanceAt(index + 1) < lostBelow; --index) {
        const double loss = chanceAt(index) - chanceAt(index + 1);
        if (game.moverOf(index) == loser && best[index] && best[index] != game.moves()[index]
            && loss > worst) {
            worst = loss;
            mistake = {index, *best[index]};
        }
    }
    return mistake;
}

} // namespace

Hint findHint(const Start &start, const std::stop_token &stop)
{
    const std::vector<Point> win = findForcedWin(start, hintNodes / 2, stop);
    const Move move =
        !win.empty()
            ? win.front()
            : Engine({.hashBytes = hashBytes}).chooseMove(start, {.nodes = hintNodes}, stop).move();
    if (!move)
        return {move, Reason::NothingAllowed};

    Position position(start);
    const Cell cell = cellOf(*move);
    const int movesToWin = static_cast<int>(win.size() + 1) / 2;
    if (position.threat(position.toMove(), cell) == Threat::Five)
        return {move, Reason::MakesFive, 1};
    if (position.threat(position.opponent(), cell) == Threat::Five)
        return {move, Reason::BlocksFour, movesToWin};
    if (!win.empty())
        return {move, winningReason(position, cell).value_or(Reason::StartsForcedWin), movesToWin};
    return {move, plainReason(start, position, cell)};
}

void analyse(const Start &start, const std::function<void(const Analysis &, bool)> &report,
             const std::stop_token &stop)
{
    Engine engine({.hashBytes = hashBytes});
    Analysis analysis;
    for (const std::uint64_t nodes : analysisNodes) {
        if (analysis.forcedWin.empty())
            analysis.forcedWin = findForcedWin(start, nodes, stop);
        analysis.candidates.clear();
        std::vector<Point> taken;
        if (!analysis.forcedWin.empty()) {
            analysis.candidates.push_back({analysis.forcedWin, 1, true});
            taken.push_back(analysis.forcedWin.front());
        }
        while (std::ssize(taken) < candidateCount) {
            const Answer answer = engine.analyse(start, {.nodes = nodes}, taken, stop);
            if (!answer.move())
                break;
            analysis.candidates.push_back(
                {answer.line, winningChance(answer.score), isDecided(answer.score)});
            taken.push_back(*answer.move());
        }
        if (stop.stop_requested())
            return;
        std::ranges::stable_sort(analysis.candidates, std::greater(), &Analysis::Candidate::chance);
        report(analysis, nodes == analysisNodes.back());
    }
}

Review review(const Game &game, const std::function<void(int)> &progress,
              const std::stop_token &stop)
{
    Engine engine({.hashBytes = hashBytes});
    const int count = game.moveCount();
    Review result{std::vector<double>(count + 1), std::nullopt};
    std::vector<Move> best(count + 1);

    // The review runs backwards, so that each position is judged knowing what came of it.
    double later = 0;
    for (int index = count; index >= 0 && !stop.stop_requested(); --index) {
        Game before(game.start());
        for (const Move move : std::span(game.moves()).first(index))
            before.play(move);
        double chance = 0.5;
        if (const auto outcome = before.outcome(); outcome && outcome->winner) {
            chance = outcome->winner == before.toMove() ? 1 : 0;
        } else if (!outcome) {
            const std::vector<Point> win = findForcedWin(before.position(), reviewNodes / 4, stop);
            const Answer answer =
                win.empty() ? engine.analyse(before.position(), {.nodes = reviewNodes}, {}, stop)
                            : Answer{win, winIn(1)};
            best[index] = answer.move();
            chance = winningChance(answer.score);
        }
        if (index < count)
            chance = best[index] == game.moves()[index] ? 1 - later : std::max(chance, 1 - later);
        later = chance;
        result.chances[index] = before.toMove() == Colour::Black ? chance : 1 - chance;
        progress(count - index + 1);
    }
    result.mistake = findMistake(game, result.chances, best);
    return result;
}

} // namespace engine

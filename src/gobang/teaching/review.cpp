#include "gobang/teaching/review.h"

#include "gobang/engine/engine.h"
#include "gobang/engine/forced_win.h"

#include <algorithm>
#include <set>
#include <tuple>

using namespace gobang;

namespace teaching {
namespace {

constexpr std::uint64_t reviewSearchNodes = 15'000;
constexpr std::uint64_t reviewSolverNodes = 8000;
/// A smaller loss of winning chance is not called a turning point.
constexpr double leastCostlyLoss = 0.1;
/// A loss this large is one even if the game was not lost by it.
constexpr double largeLoss = 0.3;
constexpr std::size_t mostLargeLosses = 3;
/// With this chance or more, the game is not lost.
constexpr double lostBelow = 0.4;

class Reviewer
{
public:
    Reviewer(const Game &game, std::optional<Colour> learner, std::stop_token stop)
        : m_game(game), m_learner(learner), m_stop(std::move(stop)), m_turns(game.moveCount() + 1)
    {}

    Review run(const std::function<void(int)> &progress)
    {
        // The review runs backwards, so that each position is judged knowing what came of it.
        for (int index = m_game.moveCount(); index >= 0; --index) {
            if (m_stop.stop_requested())
                return {};
            examine(index);
            progress(m_game.moveCount() - index + 1);
        }
        Review result{{}, findings()};
        for (const Turn &turn : m_turns)
            result.chances.push_back(turn.chanceOf(Colour::Black));
        result.main = mainOf(result.findings);
        return result;
    }

private:
    /// The position before a move, or after the last.
    struct Turn
    {
        Start position;
        double chance = 0.5; ///< This is the chance of the side to move.
        Move best{};
        engine::ForcedWin win{};
        std::optional<Slip> slip{};

        double chanceOf(Colour colour) const
        {
            return position.toMove == colour ? chance : 1 - chance;
        }
    };

    bool isLearners(int index) const { return !m_learner || m_game.moverOf(index) == m_learner; }

    std::optional<Colour> loser() const
    {
        const auto winner = m_game.outcome() ? m_game.outcome()->winner : std::nullopt;
        return winner ? std::optional(opposite(*winner)) : std::nullopt;
    }

    void examine(int index)
    {
        Game before(m_game.start());
        for (const Move move : std::span(m_game.moves()).first(index))
            before.play(move);
        Turn &turn = m_turns[index];
        turn.position = before.position();
        if (const auto outcome = before.outcome()) {
            if (outcome->winner)
                turn.chance = outcome->winner == before.toMove() ? 1 : 0;
            return;
        }
        turn.win = engine::findForcedWin(turn.position, reviewSolverNodes, m_stop);
        const engine::Answer answer =
            turn.win ? engine::Answer{turn.win.line, engine::winIn(1)}
                     : m_engine.analyse(turn.position, {.nodes = reviewSearchNodes}, {}, m_stop);
        turn.best = answer.move();
        turn.chance = engine::winningChance(answer.score);
        if (index == m_game.moveCount())
            return;

        const Move played = m_game.moves()[index];
        const double reached = 1 - m_turns[index + 1].chance;
        turn.chance = turn.best == played ? reached : std::max(turn.chance, reached);
        // A record may end in a foul, after which there is no position to judge.
        if (isLearners(index) && (!played || isAllowed(turn.position, *played)))
            turn.slip = findSlip(turn.position, played, m_stop);
    }

    std::vector<Finding> findings() const
    {
        std::vector<Finding> found;
        const std::set<int> turns = turningPoints();
        const std::optional<Finding> good = goodMove();
        for (int index = 0; index < m_game.moveCount(); ++index) {
            const Turn &turn = m_turns[index];
            if (turn.slip) {
                found.push_back({index, *turn.slip});
            } else if (turns.contains(index)) {
                found.push_back(
                    {index,
                     TurningPoint{turn.win ? explainWin(turn.position, turn.win.line)
                                           : explainMove(turn.position, *turn.best, m_stop)}});
            } else if (good && good->index == index) {
                found.push_back(*good);
            }
        }
        return found;
    }

    /// What a learner could have seen comes before what only the search sees.
    int mainOf(const std::vector<Finding> &found) const
    {
        const auto urgencyOf = [this](const Finding &finding) {
            const bool isSlip = std::holds_alternative<Slip>(finding.what);
            const bool isLosers = m_game.moverOf(finding.index) == loser();
            return std::tuple(isSlip, finding.betterMove().has_value(),
                              isLosers ? finding.index : -1);
        };
        return static_cast<int>(std::ranges::max_element(found, {}, urgencyOf) - found.begin());
    }

    /// Returns the chance that a learner's move gave away, if the coach has a better one to name.
    double lossAt(int index) const
    {
        const Turn &turn = m_turns[index];
        return isLearners(index) && turn.best && turn.best != m_game.moves()[index]
                   ? turn.chance - m_turns[index + 1].chanceOf(turn.position.toMove)
                   : 0;
    }

    std::set<int> turningPoints() const
    {
        std::vector<int> large;
        for (int index = 0; index < m_game.moveCount(); ++index) {
            if (!m_turns[index].slip && lossAt(index) >= largeLoss)
                large.push_back(index);
        }
        std::ranges::stable_sort(large, std::greater(),
                                 [this](int index) { return lossAt(index); });
        large.resize(std::min(large.size(), mostLargeLosses));
        if (const auto losing = losingMove())
            large.push_back(*losing);
        return {large.begin(), large.end()};
    }

    /// Finds the loser's costliest move since their chance was last `lostBelow` or more.
    std::optional<int> losingMove() const
    {
        std::optional<int> costliest;
        for (int index = m_game.moveCount() - 1;
             loser() && index >= 0 && m_turns[index + 1].chanceOf(*loser()) < lostBelow; --index) {
            if (m_game.moverOf(index) == loser()
                && lossAt(index) > (costliest ? lossAt(*costliest) : leastCostlyLoss))
                costliest = index;
        }
        return costliest;
    }

    /// Says why the move was good, if it won by force or was a defence that held.
    std::optional<Hint> meritOf(int index) const
    {
        const Turn &turn = m_turns[index];
        const Move played = m_game.moves()[index];
        if (!isLearners(index) || !played || turn.slip || !isAllowed(turn.position, *played))
            return std::nullopt;
        if (makesFive(turn.position, *played))
            return explainWin(turn.position, {*played});
        if (turn.win) {
            const Start &next = m_turns[index + 1].position;
            const engine::Solution proof = engine::solveDefence(next, reviewSolverNodes, m_stop);
            if (proof.result != engine::Solution::Result::Win)
                return std::nullopt;
            Points line = engine::playedOut(next, proof.line);
            line.insert(line.begin(), *played);
            return explainWin(turn.position, line);
        }
        if (m_turns[index + 1].win || figureOfThreats(turn.position).isEmpty())
            return std::nullopt;
        return explainMove(turn.position, *played, m_stop);
    }

    std::optional<Finding> goodMove() const
    {
        using enum Hint::Reason;
        // What has a name in the course is praised first, and the harder to see before the easier.
        constexpr std::array praise{ForcesFoul,       MakesFourThree, MakesDoubleFour,
                                    MakesDoubleThree, WinsByFours,    MakesOpenFour,
                                    BlocksThree,      BlocksFour,     MakesFive};
        std::optional<Finding> best;
        std::size_t bestRank = praise.size();
        for (int index = 0; index < m_game.moveCount(); ++index) {
            const std::optional<Hint> merit = meritOf(index);
            const std::size_t rank =
                merit ? std::ranges::find(praise, merit->reason) - praise.begin() : praise.size();
            if (rank < bestRank) {
                bestRank = rank;
                best = {index, GoodMove{*merit}};
            }
        }
        return best;
    }

    const Game &m_game;
    std::optional<Colour> m_learner;
    std::stop_token m_stop;
    std::vector<Turn> m_turns;
    engine::Engine m_engine{{.hashBytes = std::size_t{16} << 20}};
};

} // namespace

const Figure &Finding::figure() const
{
    if (const auto *slip = std::get_if<Slip>(&what))
        return slip->figure;
    const auto *turn = std::get_if<TurningPoint>(&what);
    return turn ? turn->better.figure : std::get<GoodMove>(what).reason.figure;
}

std::optional<Point> Finding::betterMove() const
{
    if (const auto *slip = std::get_if<Slip>(&what))
        return slip->task.line.front();
    const auto *turn = std::get_if<TurningPoint>(&what);
    return turn ? turn->better.move : std::nullopt;
}

bool Finding::isLostAnyway() const
{
    const auto *slip = std::get_if<Slip>(&what);
    return slip && slip->task.isLostAnyway();
}

Review review(const Game &game, std::optional<Colour> learner,
              const std::function<void(int)> &progress, const std::stop_token &stop)
{
    return Reviewer(game, learner, stop).run(progress);
}

} // namespace teaching

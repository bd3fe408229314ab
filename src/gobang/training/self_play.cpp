#include "gobang/training/self_play.h"

#include <map>
#include <mutex>
#include <thread>

using namespace engine;
using namespace gobang;

namespace training {
namespace {

/// Few games last this long, and playing them out would teach little for the time.
constexpr int longestGame = 150;

/// Picks one of the next three moves in the order of the priors.
Point exploratoryMove(Engine &engine, const Game &game, Point best, Random &random)
{
    std::vector tried{best};
    for (int skips = randomBetween(1, 3, random); skips > 0; --skips) {
        if (const Move move = engine.analyse(game.position(), {.nodes = 0}, tried).move())
            tried.push_back(*move);
    }
    return tried.back();
}

/// Ends a game whose result both sides have seen for some moves.
class Adjudicator
{
public:
    /// Takes a search's score, and returns whether the game can end.
    bool isSettled(const Game &game, Score score)
    {
        const Score forBlack = game.toMove() == Colour::Black ? score : -score;
        const Colour leader = forBlack > 0 ? Colour::Black : Colour::White;
        m_lopsided = std::abs(score) < 900 ? 0 : leader == m_leader ? m_lopsided + 1 : 1;
        m_level = std::abs(score) < 70 && game.moveCount() > 50 ? m_level + 1 : 0;
        m_leader = leader;
        return winner() || m_level >= 8;
    }

    std::optional<Colour> winner() const
    {
        return m_lopsided >= 2 ? std::optional(m_leader) : std::nullopt;
    }

private:
    Colour m_leader = Colour::Black;
    int m_lopsided = 0;
    int m_level = 0;
};

} // namespace

Random randomFor(std::uint64_t seed, int game)
{
    return Random(seed << 32 ^ static_cast<std::uint64_t>(game));
}

Rule mixedRule(int game)
{
    constexpr std::array rules{Rule::Freestyle, Rule::Renju,     Rule::Freestyle,
                               Rule::Standard,  Rule::Freestyle, Rule::Renju};
    return rules[game % rules.size()];
}

int mixedSize(int game)
{
    return game % 6 == 4 ? 20 : Board::usualSize;
}

PlayedGame playGame(Game game, const std::array<Contestant, 2> &blackAndWhite,
                    double explorationRate, Random &random)
{
    PlayedGame record{game.rule(), game.board().size()};
    for (const Move move : game.moves())
        record.steps.push_back({*move});

    std::array engines{Engine(blackAndWhite[0].options), Engine(blackAndWhite[1].options)};
    Adjudicator adjudicator;
    while (!game.outcome() && game.moveCount() < longestGame) {
        const int side = static_cast<int>(game.toMove());
        const Answer answer = engines[side].chooseMove(game.position(), blackAndWhite[side].limits);
        if (!answer.move())
            break;
        PlayedGame::Step step{*answer.move()};
        if (answer.nodes > 0) {
            step = {step.played, step.played, answer.score};
            if (!isDecided(answer.score)
                && std::generate_canonical<double, 32>(random) < explorationRate)
                step.played = exploratoryMove(engines[side], game, step.played, random);
        }
        record.steps.push_back(step);
        if (blackAndWhite[side].stopsEarly && answer.nodes > 0
            && adjudicator.isSettled(game, answer.score))
            break;
        game.play(step.played);
    }
    record.winner = game.outcome() ? game.outcome()->winner : adjudicator.winner();
    return record;
}

Pair playPair(const Game &opening, const Contestant &first, const Contestant &second,
              Random &random)
{
    Pair pair{{playGame(opening, {first, second}, 0, random),
               playGame(opening, {second, first}, 0, random)}};
    for (const int index : {0, 1}) {
        if (const auto winner = pair.games[index].winner)
            pair.lead += static_cast<int>(*winner) == index ? 1 : -1;
    }
    return pair;
}

void runInOrder(int first, int end, int threads, const std::function<Continuation(int)> &job)
{
    std::atomic<int> next = first;
    std::atomic<bool> shouldContinue = true;
    std::mutex mutex;
    std::map<int, Continuation> waiting;
    const auto work = [&] {
        for (int index = next++; index < end && shouldContinue; index = next++) {
            Continuation sequel = job(index);
            const std::scoped_lock lock(mutex);
            waiting[index] = std::move(sequel);
            for (; shouldContinue && waiting.contains(first); ++first)
                shouldContinue = waiting.extract(first).mapped()();
        }
    };
    std::vector<std::jthread> workers(threads);
    for (std::jthread &worker : workers)
        worker = std::jthread(work);
}

} // namespace training

#include "gobang/engine/yamaguchi_choices.h"

#include "gobang/engine/openings.h"

#include <algorithm>
#include <cstdlib>

using namespace gobang;

namespace engine {
namespace {

/// The computer lays an opening that is this close to even, with no more fifths than this.
constexpr Score evenWithin = 30;
constexpr int mostFifthsNamed = 5;
/// One more fifth must be no worse than this, since a game's brief search may miss one of the best.
constexpr Score worstSpareFifth = -100;

const ScoreByCount &scoresOf(const Game &game)
{
    return openingScores[openingOf(game)->index()];
}

Score scoreOf(const Game &game, int count)
{
    return scoresOf(game)[count - minFifths];
}

/// Returns the lowest N that makes the opening even, or else the one that comes closest.
int evenestCount(const Game &game)
{
    const ScoreByCount &scores = scoresOf(game);
    const auto *evenest = std::ranges::min_element(
        scores, {}, [](Score score) { return std::max(std::abs(score), evenWithin); });
    return minFifths + static_cast<int>(evenest - scores.begin());
}

Game after(Game game, Point point)
{
    game.play(point);
    return game;
}

Point layStone(const Game &game, std::uint32_t seed)
{
    std::vector<Point> zone = openingZone(game.board());
    if (game.moveCount() == 2) {
        std::erase_if(zone, [&](Point point) {
            const Game laid = after(game, point);
            const int count = evenestCount(laid);
            return count > mostFifthsNamed || std::abs(scoreOf(laid, count)) > evenWithin
                   || scoreOf(laid, count + 1) < worstSpareFifth;
        });
    }
    Random random(seed);
    return zone[random() % zone.size()];
}

/// Returns the fourth moves that are worth a search, without symmetric twins.
std::vector<Point> likelyFourths(const Board &board)
{
    std::vector<Point> points;
    for (const Point point : centralSquare(board, 3)) {
        if (!twinOf(board, point, points))
            points.push_back(point);
    }
    return points;
}

/// Finds the fourth and the fifth move, by many small searches that share one table.
class Chooser
{
public:
    Chooser(const Limits &limits, std::stop_token stop) : m_limits(limits), m_stop(std::move(stop))
    {}

    /// White keeps the worst of Black's offers, so a fourth move is as good as the last of them is
    /// bad.
    Point fourth(const Game &game, int count)
    {
        std::vector<Point> points = likelyFourths(game.board());
        const auto lastOffer = [&](Point point, const Limits &each) {
            return keptScores(after(game, point), count, each).back();
        };
        constexpr std::size_t finalists = 6;
        points = worstForBlack(points, share(std::ssize(points) * count, 3), lastOffer);
        points.resize(finalists);
        return worstForBlack(points, share(std::ssize(points) * count, 2), lastOffer).front();
    }

    /// Returns Black's score after White has kept one of the best fifth move, of the best two, and
    /// so on up to `count`.
    std::vector<Score> keptScores(const Game &game, int count, const Limits &each)
    {
        std::vector<Point> offered;
        std::vector<Score> scores;
        while (std::ssize(offered) < count) {
            const Answer answer = nextFifth(game, offered, each);
            offered.push_back(*answer.move());
            scores.push_back(answer.score);
        }
        // A later search may think more of its move than an earlier one did.
        std::ranges::sort(scores, std::greater());
        return scores;
    }

    Point fifth(const Game &game, const std::vector<Point> &offered, int count)
    {
        return *nextFifth(game, offered, share(count)).move();
    }

    Point kept(const Game &game, const std::vector<Point> &offered)
    {
        const auto scoreAfter = [&](Point point, const Limits &each) {
            return -m_engine.analyse(after(game, point).position(), each, {}, m_stop).score;
        };
        return worstForBlack(offered, share(std::ssize(offered)), scoreAfter).front();
    }

private:
    /// A whole step searches this many nodes at most, which takes about a second.
    static constexpr std::uint64_t stepNodes = 600'000;

    /// Returns the limits for each of that many searches, which together get one of `parts` equal
    /// parts of the step's nodes and time.
    Limits share(std::ptrdiff_t searches, int parts = 1) const
    {
        Limits each{.nodes = stepNodes / (searches * parts),
                    .noise = m_limits.noise,
                    .seed = m_limits.seed};
        if (m_limits.time)
            each.time = *m_limits.time / (searches * parts);
        return each;
    }

    /// Four stones hold no threat, so the engine always has more than N points to choose from.
    Answer nextFifth(const Game &game, const std::vector<Point> &offered, const Limits &limits)
    {
        std::vector<Point> taken = offered;
        game.board().forEachPoint([&](Point point) {
            if (twinOf(game.board(), point, offered))
                taken.push_back(point);
        });
        return m_engine.analyse(game.position(), limits, taken, m_stop);
    }

    /// Sorts the points by Black's score, the lowest first. Those for which no time is left come
    /// last, in the order given.
    template <typename Scorer>
    std::vector<Point> worstForBlack(std::vector<Point> points, const Limits &each, Scorer score)
    {
        std::vector<std::pair<Score, Point>> scored;
        scored.reserve(points.size());
        for (const Point point : points)
            scored.emplace_back(isOver() ? infiniteScore : score(point, each), point);
        std::ranges::stable_sort(scored, {}, &std::pair<Score, Point>::first);
        std::ranges::transform(scored, points.begin(), &std::pair<Score, Point>::second);
        return points;
    }

    bool isOver() const
    {
        return m_stop.stop_requested() || (m_limits.time && now() - m_started >= *m_limits.time);
    }

    Limits m_limits;
    std::stop_token m_stop;
    Instant m_started = now();
    Engine m_engine{{.hashBytes = 4 << 20}};
};

} // namespace

ScoreByCount scoreOpening(const Game &opening, std::uint64_t nodes)
{
    Chooser chooser({}, {});
    const auto scoresAfter = [&](Point fourth, std::uint64_t each) {
        return chooser.keptScores(after(opening, fourth), maxFifths, {.nodes = each});
    };
    // A brief search finds the few fourth moves that are best for some N.
    constexpr int finalistsPerCount = 3;
    std::vector<std::pair<Point, std::vector<Score>>> fourths;
    for (const Point fourth : likelyFourths(opening.board()))
        fourths.emplace_back(fourth, scoresAfter(fourth, nodes / 10));
    std::vector<Point> finalists;
    for (int count = minFifths; count <= maxFifths; ++count) {
        std::ranges::stable_sort(fourths, {},
                                 [&](const auto &each) { return each.second[count - 1]; });
        for (const auto &fourth : std::span(fourths).first(finalistsPerCount)) {
            if (std::ranges::count(finalists, fourth.first) == 0)
                finalists.push_back(fourth.first);
        }
    }

    ScoreByCount lowest;
    lowest.fill(infiniteScore);
    for (const Point fourth : finalists) {
        const std::vector<Score> scores = scoresAfter(fourth, nodes);
        for (int count = minFifths; count <= maxFifths; ++count)
            lowest[count - minFifths] = std::min(lowest[count - minFifths], scores[count - 1]);
    }
    return lowest;
}

Action takeYamaguchiStep(const MatchState &state, const Limits &limits, const std::stop_token &stop)
{
    const Game &game = state.game;
    const Revision revision = state.revision;
    const int count = state.fifthCount;
    switch (state.openingStage()) {
    case OpeningStage::NamedOpening: return action::PutStep{revision, layStone(game, limits.seed)};
    case OpeningStage::FifthCount: return action::NameCount{revision, evenestCount(game)};
    case OpeningStage::SwapChoice:
        return action::Choose{revision, scoreOf(game, count) > 0 ? Choice::Black : Choice::White};
    case OpeningStage::Fourth:
        return action::PutStep{revision, Chooser(limits, stop).fourth(game, count)};
    case OpeningStage::OfferFifths:
        return action::PutStep{revision, Chooser(limits, stop).fifth(game, state.fifths, count)};
    default: return action::PutStep{revision, Chooser(limits, stop).kept(game, state.fifths)};
    }
}

} // namespace engine

#include "gobang/engine/yamaguchi_choices.h"

#include "gobang/engine/openings.h"
#include "gobang/rules/named_opening.h"
#include "gobang/rules/yamaguchi.h"

#include <algorithm>
#include <array>
#include <cstdlib>

using namespace gobang;

namespace engine {
namespace {

using ScoreByCount = std::array<Score, maxFifths - minFifths + 1>;

/// Black's score in each opening, for N from 2 to 8: that of the Nth best fifth move, after White's
/// best fourth. Each fifth was searched for 120,000 nodes, which is more than a game has time for.
constexpr std::array<ScoreByCount, 2 * NamedOpening::perKind> openingScores{{
    {130, 70, 30, 24, 20, -4, -82},             // D1
    {154, 130, 106, 101, 33, 25, -4},           // D2
    {34, 32, 17, 16, 10, -70, -170},            // D3
    {316, 285, 237, 150, 112, -13, -25},        // D4
    {115, 54, 26, 10, 6, 4, -43},               // D5
    {138, 72, 22, 15, 0, -17, -47},             // D6
    {128, 8, -28, -84, -117, -190, -272},       // D7
    {99, 72, 38, 15, -19, -52, -160},           // D8
    {95, 57, 1, -278, -326, -348, -518},        // D9
    {85, 25, -47, -99, -205, -277, -341},       // D10
    {-88, -93, -125, -227, -245, -275, -300},   // D11
    {25, -48, -53, -167, -196, -600, -606},     // D12
    {-169, -216, -411, -449, -535, -667, -699}, // D13
    {49, -3, -81, -197, -220, -235, -306},      // I1
    {128, 107, 105, 70, 52, 15, -10},           // I2
    {141, 71, 38, 17, 15, -2, -102},            // I3
    {145, 122, 108, 83, 50, 5, 2},              // I4
    {19, -38, -43, -105, -126, -194, -218},     // I5
    {145, 92, 34, 7, -9, -80, -104},            // I6
    {217, 178, 174, 108, 83, 26, 9},            // I7
    {64, -11, -21, -22, -83, -91, -110},        // I8
    {146, 78, 35, 16, -50, -77, -133},          // I9
    {85, 54, 40, -53, -62, -120, -154},         // I10
    {80, 64, -40, -70, -143, -168, -238},       // I11
    {8, -34, -111, -204, -223, -478, -591},     // I12
    {-185, -376, -465, -592, -622, -714, -791}, // I13
}};

/// The computer lays an opening that is this close to even, with no more fifths than this.
constexpr Score evenWithin = 40;
constexpr int mostFifthsNamed = 3;

const ScoreByCount &scoresOf(const Game &game)
{
    const NamedOpening opening = *openingOf(game);
    return openingScores[(opening.isDirect ? 0 : NamedOpening::perKind) + opening.number - 1];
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
            return count > mostFifthsNamed || std::abs(scoreOf(laid, count)) > evenWithin;
        });
    }
    Random random(seed);
    return zone[random() % zone.size()];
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
        std::vector<Point> points;
        game.board().forEachPoint([&](Point point) {
            const int distance = std::max(std::abs(point.column - Board::usualSize / 2),
                                          std::abs(point.row - Board::usualSize / 2));
            if (distance <= 3 && game.board().isFree(point) && !twinOf(game.board(), point, points))
                points.push_back(point);
        });
        const auto lastOffer = [&](Point point, const Limits &each) {
            const Game next = after(game, point);
            std::vector<Point> offered;
            Score worst = infiniteScore;
            while (std::ssize(offered) < count) {
                const Answer answer = nextFifth(next, offered, each);
                offered.push_back(*answer.move());
                worst = std::min(worst, answer.score);
            }
            return worst;
        };
        constexpr std::size_t finalists = 6;
        points = worstForBlack(points, share(std::ssize(points) * count, 3), lastOffer);
        points.resize(finalists);
        return worstForBlack(points, share(std::ssize(points) * count, 2), lastOffer).front();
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

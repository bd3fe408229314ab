#include "gobang/tournament/pairing.h"

#include <algorithm>
#include <bitset>
#include <cassert>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

namespace tournament {

namespace {

/// What the earlier pairings say about one player.
struct History
{
    Player player = 0;
    int halfPoints = 0;
    /// Games with Black, less games with White.
    int balance = 0;
    bool hadBlackLast = false;
    bool hadBye = false;
    std::optional<Player> lastOpponent{};
    std::set<Player> opponents{};

    void countColour(bool isBlack)
    {
        balance += isBlack ? 1 : -1;
        hadBlackLast = isBlack;
    }
};

std::vector<History> historiesOf(std::span<const Player> players, std::span<const Pairing> earlier)
{
    std::map<Player, History> all;
    for (const Pairing &pairing : earlier) {
        for (const auto player : {std::optional(pairing.black), pairing.white}) {
            if (!player)
                continue;
            History &history = all[*player];
            history.halfPoints += pairing.halfPointsOf(*player);
            history.hadBye = history.hadBye || !pairing.white;
            if (const auto opponent = pairing.opponentOf(*player)) {
                history.countColour(player == pairing.black);
                history.lastOpponent = opponent;
                history.opponents.insert(*opponent);
            }
        }
    }
    std::vector<History> histories;
    for (const Player player : players)
        histories.emplace_back(all[player]).player = player;
    return histories;
}

/// Gives each player Black against half of the others.
bool hasBlackByTable(Player one, Player other)
{
    return ((one + other) % 2 == 1) == (one < other);
}

/// Scores play no part, so a look ahead foresees the colours of later rounds.
bool isDueBlack(const History &one, const History &other)
{
    if (one.balance != other.balance)
        return one.balance < other.balance;
    if (one.hadBlackLast != other.hadBlackLast)
        return other.hadBlackLast;
    return hasBlackByTable(one.player, other.player);
}

/// Scores count first, and then whether both are due the same colour.
int mismatchOf(const History &one, const History &other)
{
    return 2 * std::abs(one.halfPoints - other.halfPoints)
           + (one.balance * other.balance > 0 ? 1 : 0);
}

/// A backtracking search through the rounds. An odd field gets one more seat, the bye's.
class SwissSearch
{
public:
    SwissSearch(std::vector<History> ranked, bool limitsColours)
        : m_seats(std::move(ranked)), m_bye(m_seats.size()), m_limitsColours(limitsColours)
    {
        m_seats.resize(m_bye + m_bye % 2);
        m_unmet.resize(m_seats.size());
        for (std::size_t one = 0; one < m_seats.size(); ++one) {
            m_everyone.set(one);
            for (std::size_t other = 0; other < one; ++other)
                setUnmet(one, other,
                         one == m_bye ? !m_seats[other].hadBye
                                      : !m_seats[one].opponents.contains(m_seats[other].player));
        }
    }

    /// Returns the first of that many rounds, or of as many as everyone has opponents left for.
    std::vector<Pairing> firstOf(int rounds)
    {
        for (const Seats &unmet : m_unmet)
            rounds = std::min(rounds, static_cast<int>(unmet.count()));
        if (rounds == 0 || !complete(m_everyone, rounds))
            return {};
        m_chosen.resize(m_seats.size() / 2);
        std::stable_partition(m_chosen.begin(), m_chosen.end(),
                              [](const Pairing &each) { return each.white.has_value(); });
        return m_chosen;
    }

private:
    using Seats = std::bitset<maxPlayers>;

    bool complete(const Seats &free, int rounds)
    {
        if (free.none())
            return rounds == 1 || complete(m_everyone, rounds - 1);
        const std::size_t one = mostUrgent(free);
        return std::ranges::any_of(candidatesFor(one, free), [&](std::size_t other) {
            return m_stepsLeft-- > 0
                   && tryPair(one, other, Seats(free).reset(one).reset(other), rounds);
        });
    }

    bool tryPair(std::size_t black, std::size_t white, const Seats &free, int rounds)
    {
        if (black == m_bye || (white != m_bye && !isDueBlack(m_seats[black], m_seats[white])))
            std::swap(black, white);
        const auto coloursOf = [this](std::size_t seat) {
            return std::tie(m_seats[seat].balance, m_seats[seat].hadBlackLast);
        };
        const std::tuple<int, bool> blackBefore = coloursOf(black);
        const std::tuple<int, bool> whiteBefore = coloursOf(white);
        m_chosen.push_back({m_seats[black].player});
        if (white != m_bye) {
            m_chosen.back().white = m_seats[white].player;
            m_seats[black].countColour(true);
            m_seats[white].countColour(false);
        }
        setUnmet(black, white, false);
        if (complete(free, rounds))
            return true;
        setUnmet(black, white, true);
        coloursOf(black) = blackBefore;
        coloursOf(white) = whiteBefore;
        m_chosen.pop_back();
        return false;
    }

    /// The bye is placed first. Then comes the best player, unless another has next to no choice.
    std::size_t mostUrgent(const Seats &free) const
    {
        if (m_bye < m_seats.size() && free[m_bye])
            return m_bye;
        std::size_t chosen = 0;
        std::size_t fewest = maxPlayers;
        for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
            const std::size_t choices = std::min<std::size_t>((m_unmet[seat] & free).count(), 2);
            if (free[seat] && choices < fewest) {
                chosen = seat;
                fewest = choices;
            }
        }
        return chosen;
    }

    std::vector<std::size_t> candidatesFor(std::size_t one, const Seats &free) const
    {
        std::vector<std::size_t> candidates;
        for (std::size_t other = 0; other < m_seats.size(); ++other) {
            const bool needSameColour = m_seats[one].balance * m_seats[other].balance >= 4;
            if (free[other] && m_unmet[one][other] && !(m_limitsColours && needSameColour))
                candidates.push_back(other);
        }
        if (one == m_bye)
            std::ranges::reverse(candidates);
        else
            std::ranges::stable_sort(candidates, {}, [&](std::size_t other) {
                return mismatchOf(m_seats[one], m_seats[other]);
            });
        return candidates;
    }

    void setUnmet(std::size_t one, std::size_t other, bool isUnmet)
    {
        m_unmet[one][other] = isUnmet;
        m_unmet[other][one] = isUnmet;
    }

    std::vector<History> m_seats;
    std::size_t m_bye;
    bool m_limitsColours;
    std::vector<Seats> m_unmet;
    Seats m_everyone;
    std::vector<Pairing> m_chosen;
    int m_stepsLeft = 50'000;
};

/// Returns the round of the circle method in which the starters with these indices meet.
std::size_t circleRoundOf(std::size_t one, std::size_t other, std::size_t starters)
{
    // In an even field, the last stands outside the circle and meets whoever would rest.
    const std::size_t circle = starters - 1 + starters % 2;
    return (std::max(one, other) == circle ? 2 * std::min(one, other) : one + other) % circle;
}

} // namespace

std::vector<Pairing> pairSwiss(std::span<const Player> players, std::span<const Pairing> earlier,
                               int roundsLeft)
{
    assert(std::ssize(players) <= maxPlayers);
    if (players.size() < 2)
        return {};
    std::vector<Player> ranked;
    for (const Standing &standing : standingsOf(players, earlier))
        ranked.push_back(standing.player);
    const std::vector<History> histories = historiesOf(ranked, earlier);

    // By Dirac's theorem, a field has a pairing while each has half of it left to meet.
    const bool mayGetStuck = std::ssize(players) <= 2 * maxSwissRounds;
    for (const int rounds : {mayGetStuck ? roundsLeft : 1, 1}) {
        for (const bool limitsColours : {true, false}) {
            if (auto round = SwissSearch(histories, limitsColours).firstOf(rounds); !round.empty())
                return round;
        }
    }
    return {};
}

std::vector<Pairing> pairRoundRobin(std::span<const Player> players,
                                    std::span<const Pairing> earlier,
                                    std::span<const Player> starters, int round)
{
    const auto isScheduled = [&](Player one, Player other) {
        const std::size_t first = std::ranges::find(starters, one) - starters.begin();
        const std::size_t second = std::ranges::find(starters, other) - starters.begin();
        return std::max(first, second) < starters.size()
               && std::cmp_equal(circleRoundOf(first, second, starters.size()), round);
    };
    const std::vector<History> histories = historiesOf(players, earlier);
    std::vector<Pairing> pairings;
    std::set<Player> busy;
    for (const bool followsCircle : {true, false}) {
        for (const History &one : histories) {
            for (const Player other : players) {
                if (other <= one.player || busy.contains(one.player) || busy.contains(other)
                    || one.opponents.contains(other)
                    || (followsCircle && !isScheduled(one.player, other)))
                    continue;
                busy.insert({one.player, other});
                pairings.push_back(hasBlackByTable(one.player, other) ? Pairing{one.player, other}
                                                                      : Pairing{other, one.player});
            }
        }
    }
    return pairings;
}

std::vector<Pairing> pairArena(std::span<const Player> free, std::span<const Pairing> earlier,
                               std::span<const Player> impatient)
{
    const auto mayMeet = [&](const History &one, const History &other) {
        const bool isRematch = one.lastOpponent == other.player || other.lastOpponent == one.player;
        return !isRematch
               || std::ranges::count(impatient, one.player)
                          + std::ranges::count(impatient, other.player)
                      == 2;
    };
    std::vector<History> waiting = historiesOf(free, earlier);
    std::vector<Pairing> pairings;
    while (waiting.size() >= 2) {
        const History one = waiting.front();
        waiting.erase(waiting.begin());
        const auto best = std::ranges::min_element(waiting, {}, [&](const History &other) {
            return std::tuple(!mayMeet(one, other), one.opponents.contains(other.player),
                              mismatchOf(one, other));
        });
        if (!mayMeet(one, *best))
            continue;
        pairings.push_back(isDueBlack(one, *best) ? Pairing{one.player, best->player}
                                                  : Pairing{best->player, one.player});
        waiting.erase(best);
    }
    return pairings;
}

} // namespace tournament

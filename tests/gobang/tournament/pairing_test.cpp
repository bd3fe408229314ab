#include "gobang/tournament/pairing.h"

#include <QTest>

#include <map>
#include <numeric>
#include <random>
#include <set>

using namespace tournament;

namespace {

using Players = std::vector<Player>;

Players field(int size)
{
    Players players(size);
    std::iota(players.begin(), players.end(), 0);
    return players;
}

/// Plays rounds with random results, and counts what must never happen.
struct Event
{
    explicit Event(unsigned seed) : random(seed) {}

    void play(const std::vector<Pairing> &round)
    {
        std::set<Player> busy;
        for (Pairing pairing : round) {
            doubleBookings += busy.insert(pairing.black).second ? 0 : 1;
            if (pairing.white) {
                doubleBookings += busy.insert(*pairing.white).second ? 0 : 1;
                repeats += met.insert(std::minmax(pairing.black, *pairing.white)).second ? 0 : 1;
                for (const int balance : {++balances[pairing.black], --balances[*pairing.white]})
                    worstBalance = std::max(worstBalance, std::abs(balance));
                pairing.result = static_cast<Result>(random() % 3);
            } else {
                repeats += byes.insert(pairing.black).second ? 0 : 1;
            }
            pairings.push_back(pairing);
        }
        lastPaired = {busy.begin(), busy.end()};
    }

    std::mt19937 random;
    std::vector<Pairing> pairings;
    std::set<std::pair<Player, Player>> met;
    std::set<Player> byes;
    std::map<Player, int> balances;
    Players lastPaired;
    int repeats = 0;
    int doubleBookings = 0;
    int worstBalance = 0;
};

} // namespace

class PairingTest : public QObject
{
    Q_OBJECT

private slots:
    void swissPairsEveryoneAfreshInEveryRound()
    {
        for (int size = 2; size <= 60; ++size) {
            for (const int wanted : {3, 5, 7, 9}) {
                for (unsigned seed = 0; seed < 5; ++seed) {
                    Event event(seed * 100 + size);
                    const int rounds = std::min(wanted, size - 1 + size % 2);
                    const QByteArray where = QString("%1 players, %2 rounds, seed %3")
                                                 .arg(size)
                                                 .arg(rounds)
                                                 .arg(seed)
                                                 .toLatin1();
                    for (int round = 0; round < rounds; ++round) {
                        event.play(pairSwiss(field(size), event.pairings, wanted - round));
                        QVERIFY2(event.lastPaired == field(size), where);
                    }
                    QVERIFY2(event.repeats == 0 && event.doubleBookings == 0, where);
                    QVERIFY2(std::ssize(event.byes) == rounds * (size % 2), where);
                    QVERIFY2(event.worstBalance <= 2, where);
                }
            }
        }
    }

    void swissCopesWithPlayersWhoComeAndGo()
    {
        for (int size = 2; size <= 60; ++size) {
            Event event(size);
            for (int round = 0; round < 7; ++round) {
                Players here = field(size);
                std::erase_if(here, [&event](Player) { return event.random() % 5 == 0; });
                event.play(pairSwiss(here, event.pairings, 7 - round));
                QVERIFY(event.lastPaired == here || (event.lastPaired.empty() && here.size() < 14));
            }
            QCOMPARE(event.repeats, 0);
            QCOMPARE(event.doubleBookings, 0);
        }
    }

    void swissPairsWinnersWithWinners()
    {
        std::vector<Pairing> first = pairSwiss(field(16), {}, 4);
        std::set<Player> winners;
        for (Pairing &pairing : first) {
            pairing.result = Result::BlackWins;
            winners.insert(pairing.black);
        }
        const std::vector<Pairing> second = pairSwiss(field(16), first, 3);
        QCOMPARE(second.size(), 8U);
        for (const Pairing &pairing : second)
            QCOMPARE(winners.contains(pairing.black), winners.contains(*pairing.white));
    }

    void swissEndsWhenAllHaveMet()
    {
        Event event(1);
        for (int round = 0; round < 3; ++round)
            event.play(pairSwiss(field(4), event.pairings, 9 - round));
        QVERIFY(pairSwiss(field(4), event.pairings, 6).empty());
    }

    void aRoundRobinNeedsNoSpareRound()
    {
        for (int size = 2; size <= 60; ++size) {
            Event event(size);
            int round = 0;
            for (; round == 0 || !event.lastPaired.empty(); ++round)
                event.play(pairRoundRobin(field(size), event.pairings, field(size), round));
            QCOMPARE(round - 1, size - 1 + size % 2);
            QCOMPARE(std::ssize(event.met), size * (size - 1) / 2);
            QCOMPARE(event.repeats + event.doubleBookings, 0);
            for (const auto &[player, balance] : event.balances)
                QVERIFY(std::abs(balance) <= 1);
        }
    }

    void aLatePlayerStillMeetsEveryone()
    {
        Event event(1);
        for (int round = 0; round == 0 || !event.lastPaired.empty(); ++round)
            event.play(pairRoundRobin(field(round < 2 ? 6 : 8), event.pairings, field(6), round));
        QCOMPARE(event.met.size(), 28U);
        QCOMPARE(event.repeats + event.doubleBookings, 0);
    }

    void anArenaPairsWhoeverIsFree()
    {
        for (int size = 2; size <= 60; ++size) {
            Event event(size);
            for (int turn = 0; turn < 10; ++turn) {
                Players free = field(size);
                std::erase_if(free, [&event](Player) { return event.random() % 2 == 0; });
                event.play(pairArena(free, event.pairings, free));
                QCOMPARE(event.lastPaired.size(), free.size() / 2 * 2);
                QVERIFY(std::ranges::includes(free, event.lastPaired));
            }
            QCOMPARE(event.doubleBookings, 0);
        }
    }

    void anArenaPutsOffARematch()
    {
        const std::vector<Pairing> earlier{{0, 1, Result::Draw}};
        QVERIFY(pairArena(field(2), earlier, {}).empty());
        QVERIFY(pairArena(field(2), earlier, field(2)) == std::vector<Pairing>({{1, 0}}));
        QVERIFY(pairArena(field(3), earlier, field(3)).front().involves(2));
    }

    void buchholzBreaksTies()
    {
        const std::vector<Pairing> games{{0, 1, Result::BlackWins}, {2, 3, Result::BlackWins}, {4},
                                         {2, 0, Result::WhiteWins}, {4, 1, Result::WhiteWins}, {3}};
        std::vector<std::array<int, 4>> rows;
        for (const Standing &each : standingsOf(field(5), games))
            rows.push_back({each.rank, each.player, each.halfPoints, each.halfBuchholz});
        const std::vector<std::array<int, 4>> expected{
            {1, 0, 4, 4}, {2, 1, 2, 6}, {2, 2, 2, 6}, {4, 3, 2, 2}, {4, 4, 2, 2}};
        QVERIFY(rows == expected);
    }
};

QTEST_APPLESS_MAIN(PairingTest)
#include "pairing_test.moc"

#include "gobang/tournament/standings.h"

#include <algorithm>
#include <functional>
#include <unordered_map>
#include <utility>

namespace tournament {

std::optional<Player> Pairing::opponentOf(Player player) const
{
    return player == black ? white : black;
}

int Pairing::halfPointsOf(Player player) const
{
    if (!white)
        return 2;
    if (!result)
        return 0;
    if (*result == Result::Draw)
        return 1;
    return (*result == Result::BlackWins) == (player == black) ? 2 : 0;
}

std::vector<Standing> standingsOf(std::span<const Player> players,
                                  std::span<const Pairing> pairings)
{
    std::unordered_map<Player, Standing> all;
    for (const Pairing &pairing : pairings) {
        all[pairing.black].halfPoints += pairing.halfPointsOf(pairing.black);
        if (pairing.white)
            all[*pairing.white].halfPoints += pairing.halfPointsOf(*pairing.white);
    }
    for (const Pairing &pairing : pairings) {
        if (!pairing.white || !pairing.result)
            continue;
        for (const Player player : {pairing.black, *pairing.white}) {
            all[player].halfBuchholz += all[*pairing.opponentOf(player)].halfPoints;
            ++all[player].games;
        }
    }

    std::vector<Standing> standings;
    for (const Player player : players)
        standings.emplace_back(all[player]).player = player;
    const auto score = [](const Standing &standing) {
        return std::pair(standing.halfPoints, standing.halfBuchholz);
    };
    std::ranges::stable_sort(standings, std::greater(), score);
    for (std::size_t index = 0; index < standings.size(); ++index) {
        const bool isTied = index > 0 && score(standings[index]) == score(standings[index - 1]);
        standings[index].rank = isTied ? standings[index - 1].rank : static_cast<int>(index) + 1;
    }
    return standings;
}

} // namespace tournament

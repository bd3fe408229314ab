#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

/// A tournament stores only its pairings. Everything else is derived from them.
namespace tournament {

using Player = int;

enum class Result : std::uint8_t { BlackWins, Draw, WhiteWins };

/// Under an opening rule, `black` is the player who opens.
struct Pairing
{
    Player black = 0;
    /// With none, this is a bye.
    std::optional<Player> white{};
    /// It is empty while the game goes on.
    std::optional<Result> result{};

    bool involves(Player player) const { return black == player || white == player; }
    /// These two require a player whom it involves.
    std::optional<Player> opponentOf(Player player) const;
    int halfPointsOf(Player player) const;

    bool operator==(const Pairing &) const = default;
};

struct Standing
{
    Player player = 0;
    int halfPoints = 0;
    /// Buchholz's tie-break is the sum of the opponents' points. A bye adds nothing to it.
    int halfBuchholz = 0;
    int games = 0;
    /// It counts from 1. Players who tie on points and on Buchholz share a rank.
    int rank = 0;
};

/// Ranks those players, the best first.
std::vector<Standing> standingsOf(std::span<const Player> players,
                                  std::span<const Pairing> pairings);

} // namespace tournament

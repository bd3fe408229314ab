#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

/// With 64 discs the number of moves just fits a MoveCount.
inline constexpr int maxDiscs = 64;
using MoveCount = std::uint64_t;

/// Returns 2^discs - 1, the number of moves that a tower needs on three pegs.
constexpr MoveCount towerCost(int discs)
{
    return discs == 0 ? 0 : ~MoveCount{0} >> (maxDiscs - discs);
}

enum class Peg : std::uint8_t { A, B, C, D };

constexpr char letterOf(Peg peg)
{
    return static_cast<char>('A' + static_cast<int>(peg));
}

/// Returns the remaining peg. Requires two different pegs among A, B and C.
constexpr Peg thirdPeg(Peg one, Peg other)
{
    return static_cast<Peg>(3 - static_cast<int>(one) - static_cast<int>(other));
}

/// Disc 1 is the smallest.
struct Move
{
    int disc = 1;
    Peg from = Peg::A;
    Peg to = Peg::A;

    Move reversed() const { return {disc, to, from}; }
    bool operator==(const Move &) const = default;
};

/// Returns text such as "1 A->B".
std::string toText(Move move);

/// Which peg each disc is on. Their order on a peg follows from their sizes.
class Position
{
public:
    Position() = default;
    /// Puts a whole tower on one peg.
    Position(int discs, Peg peg) : m_pegs(discs, peg) {}

    /// Reads "AAB": each disc's peg, smallest first, on three pegs.
    static std::optional<Position> parse(std::string_view text);
    std::string toText() const;

    int discCount() const { return static_cast<int>(m_pegs.size()); }
    Peg pegOf(int disc) const { return m_pegs[disc - 1]; }
    std::optional<int> topDisc(Peg peg) const;
    /// Returns how many discs lie under this one.
    int levelOf(int disc) const;

    /// Returns the place on the map of all positions, which is Sierpinski's triangle: a weight for
    /// each of the corners A, B and C. The weights add up to towerCost().
    std::array<MoveCount, 3> mapWeights() const;

    /// put() and putRange() do not check that a move is legal.
    void put(int disc, Peg peg) { m_pegs[disc - 1] = peg; }
    void putRange(int smallest, int largest, Peg peg);

    bool operator==(const Position &) const = default;

private:
    std::vector<Peg> m_pegs;
};

} // namespace hanoi

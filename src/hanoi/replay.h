#pragma once

#include "hanoi/position.h"

#include <span>

namespace hanoi {

/// A move as a student's program states it, which may be impossible. Peg D stands for any name
/// that is not one of the three pegs.
struct StatedMove
{
    Peg from = Peg::A;
    Peg to = Peg::A;
    std::optional<int> disc{};

    bool operator==(const StatedMove &) const = default;
};

enum class Fault : std::uint8_t { UnknownPeg, SamePeg, EmptyPeg, WrongDisc, LargerOnSmaller };

/// A tower that starts on A and follows stated moves, each in constant time.
class Replay
{
public:
    explicit Replay(int discs) : m_discs(discs), m_pegs{towerCost(discs), 0, 0} {}

    /// Makes the move, or changes nothing and says what is wrong with it.
    [[nodiscard]] std::optional<Fault> play(const StatedMove &move);
    /// Stops at the first illegal move, and returns how many were made.
    std::size_t playAll(std::span<const StatedMove> moves);

    std::optional<int> topDisc(Peg peg) const;
    /// Returns the peg that holds every disc, if one does.
    std::optional<Peg> towerPeg() const;
    Position position() const;

private:
    int m_discs;
    /// Each peg has a bit for each disc on it, and the lowest bit is the smallest disc.
    std::array<std::uint64_t, 3> m_pegs;
};

enum class Verdict : std::uint8_t { Shortest, Longer, Unfinished, WrongPeg, Illegal };

/// The words for the verdicts in commands, in the order of Verdict.
inline constexpr std::array<const char *, 5> verdictWords{"shortest", "longer", "unfinished",
                                                          "wrong-peg", "illegal"};

/// What a list of moves does to a tower.
struct Check
{
    Verdict verdict = Verdict::Unfinished;
    std::size_t legalMoves = 0;
    /// This is where the discs stand after the legal moves.
    Position end;
    Peg target = Peg::C;
    /// These two are for the verdict Illegal.
    StatedMove illegalMove{};
    Fault fault = Fault::UnknownPeg;
};

Check check(std::span<const StatedMove> moves, int discs, Peg target);

/// Returns the index of the first move that the one shortest solution does not make.
std::optional<std::size_t> firstDetour(std::span<const StatedMove> moves, int discs, Peg target);

/// Returns the number of discs that a list of moves was most likely written for.
int likelyDiscs(std::span<const StatedMove> moves);

} // namespace hanoi

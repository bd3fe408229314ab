#include "hanoi/replay.h"

#include "hanoi/solution.h"

#include <algorithm>
#include <bit>

namespace hanoi {

std::optional<Fault> Replay::play(const StatedMove &move)
{
    if (move.from == Peg::D || move.to == Peg::D)
        return Fault::UnknownPeg;
    if (move.from == move.to)
        return Fault::SamePeg;
    const auto disc = topDisc(move.from);
    if (!disc)
        return Fault::EmptyPeg;
    if (move.disc && move.disc != disc)
        return Fault::WrongDisc;
    if (topDisc(move.to).value_or(*disc) < *disc)
        return Fault::LargerOnSmaller;
    for (const Peg peg : {move.from, move.to})
        m_pegs[static_cast<int>(peg)] ^= std::uint64_t{1} << (*disc - 1);
    return std::nullopt;
}

std::size_t Replay::playAll(std::span<const StatedMove> moves)
{
    std::size_t made = 0;
    while (made < moves.size() && !play(moves[made]))
        ++made;
    return made;
}

std::optional<int> Replay::topDisc(Peg peg) const
{
    const std::uint64_t discs = peg == Peg::D ? 0 : m_pegs[static_cast<int>(peg)];
    return discs == 0 ? std::nullopt : std::optional(std::countr_zero(discs) + 1);
}

std::optional<Peg> Replay::towerPeg() const
{
    const auto index = std::ranges::find(m_pegs, towerCost(m_discs)) - m_pegs.begin();
    return index < std::ssize(m_pegs) ? std::optional(static_cast<Peg>(index)) : std::nullopt;
}

Position Replay::position() const
{
    Position position(m_discs, Peg::A);
    for (int disc = 1; disc <= m_discs; ++disc) {
        for (const Peg peg : {Peg::B, Peg::C}) {
            if ((m_pegs[static_cast<int>(peg)] >> (disc - 1)) & 1)
                position.put(disc, peg);
        }
    }
    return position;
}

Check check(std::span<const StatedMove> moves, int discs, Peg target)
{
    Replay replay(discs);
    const std::size_t made = replay.playAll(moves);
    Check result{.legalMoves = made, .end = replay.position(), .target = target};
    if (made < moves.size()) {
        result.verdict = Verdict::Illegal;
        result.illegalMove = moves[made];
        result.fault = replay.play(moves[made]).value();
    } else if (replay.towerPeg() == target) {
        result.verdict = made == towerCost(discs) ? Verdict::Shortest : Verdict::Longer;
    } else if (replay.towerPeg() == thirdPeg(Peg::A, target)) {
        result.verdict = Verdict::WrongPeg;
    }
    return result;
}

std::optional<std::size_t> firstDetour(std::span<const StatedMove> moves, int discs, Peg target)
{
    const Solution solution(discs, 3, Peg::A, target);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (index == solution.length())
            return index;
        if (const Move right = solution.moveAt(index + 1);
            right.from != moves[index].from || right.to != moves[index].to)
            return index;
    }
    return std::nullopt;
}

int likelyDiscs(std::span<const StatedMove> moves)
{
    Replay replay(maxDiscs);
    int largest = 1;
    for (const StatedMove &move : moves) {
        const int disc = replay.topDisc(move.from).value_or(1);
        // Past an illegal move, only their number tells: a wrong recursion still makes 2^n - 1.
        if (replay.play(move))
            return std::max(largest, static_cast<int>(std::bit_width(moves.size() * 3 / 4)));
        largest = std::max(largest, disc);
    }
    return largest;
}

} // namespace hanoi

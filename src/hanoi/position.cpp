#include "hanoi/position.h"

#include <algorithm>
#include <cctype>

namespace hanoi {

std::string toText(Move move)
{
    return std::to_string(move.disc) + ' ' + letterOf(move.from) + "->" + letterOf(move.to);
}

std::optional<Position> Position::parse(std::string_view text)
{
    if (text.empty() || text.size() > maxDiscs)
        return std::nullopt;
    Position position;
    for (const char letter : text) {
        const int index = std::toupper(static_cast<unsigned char>(letter)) - 'A';
        if (index < 0 || index > 2)
            return std::nullopt;
        position.m_pegs.push_back(static_cast<Peg>(index));
    }
    return position;
}

std::string Position::toText() const
{
    std::string text;
    std::ranges::transform(m_pegs, std::back_inserter(text), letterOf);
    return text;
}

std::optional<int> Position::topDisc(Peg peg) const
{
    const auto found = std::ranges::find(m_pegs, peg);
    if (found == m_pegs.end())
        return std::nullopt;
    return static_cast<int>(found - m_pegs.begin()) + 1;
}

int Position::levelOf(int disc) const
{
    return static_cast<int>(std::count(m_pegs.begin() + disc, m_pegs.end(), pegOf(disc)));
}

std::array<MoveCount, 3> Position::mapWeights() const
{
    std::array<MoveCount, 3> weights{};
    std::array cornerOf{0, 1, 2};
    for (int disc = discCount(); disc >= 1; --disc) {
        const auto peg = static_cast<int>(pegOf(disc));
        weights[cornerOf[peg]] += MoveCount{1} << (disc - 1);
        // Each smaller triangle is the mirror image of the one around it.
        std::swap(cornerOf[(peg + 1) % 3], cornerOf[(peg + 2) % 3]);
    }
    return weights;
}

void Position::putRange(int smallest, int largest, Peg peg)
{
    std::fill(m_pegs.begin() + smallest - 1, m_pegs.begin() + largest, peg);
}

} // namespace hanoi

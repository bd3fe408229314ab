#include "judge/line_moves.h"

#include <algorithm>

namespace judge {

const std::vector<LineMove> &LineMoves::find(QStringView line)
{
    scanLine(line, m_tokens);
    findPegs();
    m_pairs.clear();
    if (m_style.form > PegStyle::Form::LinkedNumbers) {
        pairColumns();
    } else {
        pairLinkedPegs();
        if (m_pairs.empty() && !m_style.usesNumbers())
            pairUnlinkedPegs();
    }
    dropHeadings();

    m_moves.clear();
    for (int begin = 0; const Pair &pair : m_pairs) {
        // Between two moves on one line, a figure goes with the later.
        const int end = m_pairs.size() == 1 ? static_cast<int>(m_tokens.size()) : pair.last();
        m_moves.push_back({pegAt(pair.from), pegAt(pair.to), figuresOf(pair, begin, end),
                           m_tokens[pair.last()].end});
        begin = pair.last() + 1;
    }
    return m_moves;
}

void LineMoves::findPegs()
{
    Token::Kind kind = Token::Kind::Number;
    if (!m_style.usesNumbers())
        kind =
            m_style.form == PegStyle::Form::Names ? Token::Kind::PegName : Token::Kind::PegLetter;
    m_pegs.clear();
    bool isSpare = false;
    for (int index = 0; const Token &token : m_tokens) {
        if (token.kind == kind && !std::exchange(isSpare, false))
            m_pegs.push_back(index);
        // The B of "from A via B to C" is not part of the move.
        if (token.kind == Token::Kind::Via)
            isSpare = !m_pegs.empty();
        else if (token.kind == Token::Kind::To)
            isSpare = false;
        ++index;
    }
}

LineMoves::Link LineMoves::linkBetween(int first, int second) const
{
    using enum Token::Kind;
    Link link = Link::None;
    for (int index = first + 1; index < second; ++index) {
        const Token::Kind kind = m_tokens[index].kind;
        if (kind == To) {
            link = Link::Forward;
        } else if (kind == BackArrow && link == Link::None) {
            link = Link::Backward;
        } else if (kind == From) {
            // "To C from A" is a move, and "1 from A" is none.
            const auto peg = m_tokens.begin() + first;
            const bool isTarget = std::any_of(peg - std::min(first, 2), peg,
                                              [](const Token &each) { return each.kind == To; });
            link = isTarget ? Link::Backward : Link::None;
        }
    }
    return link;
}

void LineMoves::pairLinkedPegs()
{
    for (std::size_t index = 0; index + 1 < m_pegs.size(); ++index) {
        const Link link = linkBetween(m_pegs[index], m_pegs[index + 1]);
        if (link == Link::None)
            continue;
        const int first = m_pegs[index++];
        // In "1->2->3" the middle number is a disc.
        if (m_style.usesNumbers() && index + 1 < m_pegs.size()
            && linkBetween(m_pegs[index], m_pegs[index + 1]) == Link::Forward)
            ++index;
        m_pairs.push_back(link == Link::Forward ? Pair{first, m_pegs[index]}
                                                : Pair{m_pegs[index], first});
    }
}

/// A line with three pegs is a call or a picture of the tower, and no move.
void LineMoves::pairUnlinkedPegs()
{
    if (m_pegs.empty() || m_pegs.size() % 2 != 0)
        return;
    if (m_pegs.size() > 2
        && std::any_of(m_tokens.begin() + m_pegs.front(), m_tokens.begin() + m_pegs.back(),
                       std::mem_fn(&Token::isWord)))
        return;
    for (std::size_t index = 0; index < m_pegs.size(); index += 2)
        m_pairs.push_back({m_pegs[index], m_pegs[index + 1]});
}

void LineMoves::pairColumns()
{
    const auto fromEnd = [this](std::size_t place) { return m_pegs[m_pegs.size() - place]; };
    const bool isPeg =
        std::ranges::all_of(m_pegs, [this](int index) { return pegAt(index) != hanoi::Peg::D; });
    // No single move has so many numbers, so these are several.
    if (m_pegs.size() > 4 && isPeg)
        pairUnlinkedPegs();
    else if (m_style.form == PegStyle::Form::LastNumbers && m_pegs.size() >= 2)
        m_pairs.push_back({fromEnd(2), fromEnd(1)});
    else if (m_pegs.size() >= 3)
        m_pairs.push_back(
            {fromEnd(3), fromEnd(m_style.form == PegStyle::Form::OuterNumbers ? 1 : 2)});
}

/// What a colon follows announces the moves, as "From A to C:" or "Discs (1 to 9):" does.
void LineMoves::dropHeadings()
{
    const auto isColon = [this](int index) { return m_tokens[index].kind == Token::Kind::Colon; };
    if (!m_pairs.empty() && isColon(static_cast<int>(m_tokens.size()) - 1))
        m_pairs.clear();
    else if (m_pairs.size() > 1 && isColon(m_pairs.front().last() + 1))
        m_pairs.erase(m_pairs.begin());
}

hanoi::Peg LineMoves::pegAt(int index) const
{
    const int peg = m_tokens[index].value - (m_style.usesNumbers() ? m_style.firstNumber : 0);
    return peg >= 0 && peg < 3 ? static_cast<hanoi::Peg>(peg) : hanoi::Peg::D;
}

Figures LineMoves::figuresOf(Pair pair, int begin, int end) const
{
    using enum Token::Kind;
    const auto is = [&](int index, Token::Kind kind) {
        return index >= begin && index < end && m_tokens[index].kind == kind;
    };
    Figures figures;
    std::size_t later = 2;
    for (int index = begin; index < end; ++index) {
        if (!is(index, Number) || index == pair.from || index == pair.to)
            continue;
        const bool followsDisc = is(index - 1, Disc);
        const Figure figure{m_tokens[index].value, followsDisc,
                            is(index + 1, Disc) && !followsDisc && !is(index - 1, Ordinal),
                            is(index - 1, StepBefore) || is(index + 1, StepAfter)};
        if (index < pair.first())
            figures[0] = std::exchange(figures[1], figure);
        else if (later < figures.size())
            figures[later++] = figure;
    }
    return figures;
}

} // namespace judge

#pragma once

#include "hanoi/replay.h"
#include "judge/tokens.h"

namespace judge {

/// How an output writes its pegs.
struct PegStyle
{
    enum class Form : std::uint8_t {
        Letters,
        Names,
        LinkedNumbers, ///< As in "1 -> 3" or "from 1 to 3".
        LastNumbers,   ///< A row of numbers ends with the two pegs.
        OuterNumbers,  ///< Its last three are a peg, another number and a peg.
        FirstNumbers,  ///< They are the two pegs and another number.
    };

    Form form = Form::Letters;
    /// This is 1 or 0.
    int firstNumber = 1;

    bool usesNumbers() const { return form >= Form::LinkedNumbers; }
};

/// A number that stands beside a move's pegs. Only the whole output tells what it means.
struct Figure
{
    int value = -1;
    /// It comes right after a word such as "disk".
    bool followsDisc = false;
    /// It reads as an amount, as in "move 1 disk".
    bool isAmount = false;
    /// A word beside it says that it counts the steps.
    bool isStep = false;

    bool exists() const { return value >= 0; }
};

/// The last two figures before the first peg, and the first two after it.
using Figures = std::array<Figure, 4>;

struct LineMove
{
    hanoi::Peg from = hanoi::Peg::A;
    hanoi::Peg to = hanoi::Peg::A;
    Figures figures{};
    /// The index in the line of the character after its last peg.
    int end = 0;

    bool isPlausible() const { return from != to && from != hanoi::Peg::D && to != hanoi::Peg::D; }
};

/// Finds what looks like a move in one line at a time.
class LineMoves
{
public:
    explicit LineMoves(PegStyle style) : m_style(style) {}

    /// The results last until the next call.
    const std::vector<LineMove> &find(QStringView line);
    const std::vector<Token> &tokens() const { return m_tokens; }

private:
    /// These are indices of tokens.
    struct Pair
    {
        int from = 0;
        int to = 0;

        int first() const { return std::min(from, to); }
        int last() const { return std::max(from, to); }
    };

    enum class Link : std::uint8_t { None, Forward, Backward };

    void findPegs();
    Link linkBetween(int first, int second) const;
    void pairLinkedPegs();
    void pairUnlinkedPegs();
    void pairColumns();
    void dropHeadings();
    hanoi::Peg pegAt(int index) const;
    Figures figuresOf(Pair pair, int begin, int end) const;

    PegStyle m_style;
    std::vector<Token> m_tokens;
    std::vector<int> m_pegs;
    std::vector<Pair> m_pairs;
    std::vector<LineMove> m_moves;
};

} // namespace judge

#pragma once

#include "gobang/teaching/figure.h"

#include <stop_token>

namespace teaching {

/// A move and why to play it. Each reason is a fact that the rules or the solver have confirmed.
struct Hint
{
    /// The reasons up to `WinsByQuietThreat` are proved wins.
    enum class Reason : std::uint8_t {
        MakesFive,
        MakesOpenFour,
        MakesDoubleFour,
        ForcesFoul, ///< The move makes a four whose only block is forbidden.
        MakesFourThree,
        MakesDoubleThree,
        WinsByFours,
        WinsByThreats,     ///< The move is a four or an open three.
        WinsByQuietThreat, ///< It is neither.
        BlocksFour,        ///< It stops every five.
        FacesOpenFour,
        FacesTwoFours,
        FacesForbiddenBlock,
        FacesTwoThrees, ///< No point stops both, and the opponent wins after this move.
        Resists,     ///< The opponent wins after this move, and after the others that were tried.
        BlocksThree, ///< The opponent had an open three, and now has none.
        StopsWinByFours,
        StopsWinByThreats, ///< The opponent had a win by fours and threes, and now has none.
        MakesFour,
        MakesThree,
        MakesQuietThreat,
        MakesTwo,
        HindersFour, ///< The opponent would make a four there.
        HindersThree,
        Preferred, ///< Nothing is claimed but that the search likes it best.
        TakesCentre,
        NothingAllowed,
    };

    gobang::Move move;
    Reason reason = Reason::Preferred;
    Figure figure{};
    /// Counts the winner's moves to five: ours, or after `Resists` the opponent's.
    int movesToWin = 0;

    bool wins() const { return reason <= Reason::WinsByQuietThreat; }
};

/// Requires a game in progress. It returns early if it is stopped.
Hint findHint(const gobang::Start &start, const std::stop_token &stop = {});

/// Explains the first move of a forced win, whose `line` runs to the five.
Hint explainWin(const gobang::Start &start, const Points &line);
/// Explains an allowed move that makes no five, and that is taken to be good.
Hint explainMove(const gobang::Start &start, gobang::Point point, const std::stop_token &stop = {});

/// A hint as far as it has been given: what to look for, then the rows, then the move.
class SteppedHint
{
public:
    enum class Step : std::uint8_t { Idea, Rows, Move };

    explicit SteppedHint(Hint hint, Step first = Step::Idea);

    const Hint &hint() const { return m_hint; }
    Step step() const { return m_steps[m_index]; }
    int number() const { return m_index + 1; }
    int count() const { return static_cast<int>(m_steps.size()); }
    bool isWhole() const { return step() == Step::Move; }
    void advance() { m_index += isWhole() ? 0 : 1; }

private:
    Hint m_hint;
    std::vector<Step> m_steps;
    int m_index = 0;
};

} // namespace teaching

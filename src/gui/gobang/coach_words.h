#pragma once

#include "gobang/play/exercise.h"
#include "gobang/teaching/puzzle.h"
#include "gui/gobang/hint_words.h"

namespace gui {

/// What the coach says about a move that has been played, and about a puzzle.
class CoachWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::CoachWords)

public:
    /// The opponent says this, in a teaching game.
    static Remark blunder(const teaching::Slip &slip);
    static Remark finding(const teaching::Finding &finding, gobang::Colour mover,
                          bool namesBetterMove);
    static Remark miss(const play::Exercise::Miss &miss, teaching::Goal goal);
    /// Says what the puzzle asks for.
    static Remark puzzle(const teaching::Puzzle &puzzle);

private:
    static Remark slip(const teaching::Slip &slip, gobang::Colour mover);
    /// Says why the move is not what was asked for, if a rule says so.
    static QString fault(const play::Exercise::Miss &miss, teaching::Goal goal);
    static QString oversight(const play::Exercise::Miss &miss);
};

} // namespace gui

#pragma once

#include "hanoi/puzzle.h"
#include "hanoi/recursion.h"

#include <QCoreApplication>

namespace gui {

QString nameOf(hanoi::Peg peg);
/// Writes a move's two pegs, as in "A→C".
QString routeOf(hanoi::Peg from, hanoi::Peg to);

/// The sentences that the Hanoi views tell their story in.
class HanoiWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::HanoiWords)

public:
    /// Describes the position for a screen reader.
    static QString position(const hanoi::Position &position, int pegs);
    /// What is going on after that many moves.
    static QString progress(const hanoi::Solution &solution, hanoi::MoveCount moves);
    /// How long that many moves take at one a second.
    static QString duration(hanoi::MoveCount seconds);
    /// Tells the running line as a story, in which each call is a monk who delegates.
    static QString story(const std::vector<hanoi::Frame> &stack);
    static QString hint(const hanoi::Advice &advice);
    static QString rule(hanoi::MoveError error);
};

} // namespace gui

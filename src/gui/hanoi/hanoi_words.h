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
    /// The division that gives that time in years.
    static QString sumForYears(hanoi::MoveCount seconds);
    /// Tells the running line as a story, in which each call is a monk who delegates.
    static QString story(const std::vector<hanoi::Frame> &stack);
    /// Tells the reasoning up to that link. The link after the chain's last is the move itself.
    static QString hint(const hanoi::Advice &advice, int link, hanoi::Rule rule);
    static QStringList ruleNames();
    /// What a rule adds to the classic one.
    static QString restriction(hanoi::Rule rule);
    static QString rule(hanoi::MoveError error);

private:
    static QString reason(const hanoi::Subgoal &subgoal, bool isFirst, hanoi::Rule rule);
};

} // namespace gui

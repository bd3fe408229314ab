#pragma once

#include "judge/judging.h"

#include <QCoreApplication>

namespace judge {

/// Puts checks and verdicts into words, for the window and for the command line.
class Words
{
    Q_DECLARE_TR_FUNCTIONS(judge::Words)

public:
    /// Says what is wrong with the illegal move.
    static QString fault(const hanoi::Check &check);
    /// Tells the verdict on an output's moves.
    static QString check(const hanoi::Check &check, const Printout &printout);
    /// Says where the legal moves leave the shortest way, if they do.
    static QString detour(const hanoi::Check &check, const Printout &printout);
    /// Says how the pegs and the numbers were read, unless there was only one way.
    static QString reading(const Printout &printout);
    static QString noMoves();

    static QString task(Task task);
    static QString verdict(Verdict verdict);
    /// Tells the expected and the actual result for one input.
    static QString result(Task task, const Case &result);
    static QString mishap(const Execution &run);
    static QString diagnostic(const Diagnostic &diagnostic);
    static QString slip(Slip slip, Task task);
    /// Names the slip, or else the kind of failure, in a few words for a table.
    static QString briefCause(const Report &report);
    /// Gives the verdict and the cases passed, and then the slip or the compiler's message.
    static QStringList summary(const Report &report);
    /// Tells of the smallest failing input, and of a later one that stopped the judging.
    static QStringList failures(const Report &report);
    static QString toolFailure(const ToolFailure &failure);
    static QString noSandbox();

private:
    static QString habit(const Habit &habit);
    static QString habitName(const Habit &habit);
    static QString slipName(Slip slip);
    static QString mishapName(const Execution &run);
};

} // namespace judge

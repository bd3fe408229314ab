#include "judge/words.h"

namespace judge {

QString Words::fault(const hanoi::Check &check)
{
    const hanoi::StatedMove &move = check.illegalMove;
    const QString from(letterOf(move.from));
    const QString to(letterOf(move.to));
    const QString top = QString::number(check.end.topDisc(move.from).value_or(0));
    switch (check.fault) {
    case hanoi::Fault::UnknownPeg: return tr("It names a peg that does not exist.");
    case hanoi::Fault::SamePeg: return tr("It moves a disc from %1 to %1 itself.").arg(from);
    case hanoi::Fault::EmptyPeg: return tr("There is no disc on %1 to move.").arg(from);
    case hanoi::Fault::WrongDisc:
        return tr("It names disc %1, but the top disc on %2 is disc %3.")
            .arg(QString::number(move.disc.value_or(0)), from, top);
    case hanoi::Fault::LargerOnSmaller: break;
    }
    return tr("Disc %1 cannot go from %2 onto the smaller disc %3 on %4.")
        .arg(top, from, QString::number(check.end.topDisc(move.to).value_or(0)), to);
}

QString Words::check(const hanoi::Check &check, const Printout &printout)
{
    const QString target(letterOf(check.target));
    const auto moves = static_cast<int>(check.legalMoves);
    switch (check.verdict) {
    case hanoi::Verdict::Shortest:
        return tr("The tower reaches %1 in %n move(s), the fewest possible.", nullptr, moves)
            .arg(target);
    case hanoi::Verdict::Longer:
        return tr("The tower reaches %1, but in %n move(s), where %2 would do.", nullptr, moves)
            .arg(target, QString::number(hanoi::towerCost(check.end.discCount())));
    case hanoi::Verdict::Unfinished:
        return tr("It stops after %n move(s), and the tower is not yet on %1.", nullptr, moves)
            .arg(target);
    case hanoi::Verdict::WrongPeg:
        return tr("The whole tower ends on %1 instead of %2.")
            .arg(QString(letterOf(check.end.pegOf(1))), target);
    case hanoi::Verdict::Illegal: break;
    }
    return tr("Line %1 of the output is an illegal move. %2")
        .arg(QString::number(printout.illegalLine(check)), fault(check));
}

QString Words::detour(const hanoi::Check &check, const Printout &printout)
{
    if (check.verdict == hanoi::Verdict::Shortest || check.verdict == hanoi::Verdict::WrongPeg)
        return {};
    const auto index = firstDetour(std::span(printout.moves).first(check.legalMoves),
                                   check.end.discCount(), check.target);
    return index ? tr("Line %1 is legal, but is the first to leave the shortest way.")
                       .arg(printout.places[*index].line)
                 : QString();
}

QString Words::reading(const Printout &printout)
{
    QStringList sentences;
    if (const int first = printout.pegs.firstNumber; printout.pegs.usesNumbers())
        sentences << tr("%1, %2 and %3 were read as the pegs A, B and C.")
                         .arg(first)
                         .arg(first + 1)
                         .arg(first + 2);
    switch (printout.pegs.form) {
    case PegStyle::Form::Names: sentences << tr("The pegs’ names were read as A, B and C."); break;
    case PegStyle::Form::LastNumbers: sentences << tr("They are a move’s last two numbers."); break;
    case PegStyle::Form::OuterNumbers: sentences << tr("They stand around another number."); break;
    case PegStyle::Form::FirstNumbers: sentences << tr("They come before another number."); break;
    default: break;
    }
    if (printout.columns.countsSteps)
        sentences << tr("One column of numbers was read as counting the moves.");
    switch (printout.columns.discs) {
    case DiscNumbers::None: break;
    case DiscNumbers::FromOne:
        sentences << tr("One column of numbers was read as discs, with 1 for the smallest.");
        break;
    case DiscNumbers::FromZero:
        sentences << tr("The discs were read as numbered from 0, so disc 0 is shown as 1.");
        break;
    case DiscNumbers::LargestFirst:
        sentences << tr("The discs were read as numbered from the largest down.");
    }
    return sentences.join('\n');
}

QString Words::noMoves()
{
    return tr("No move was found. A move names two pegs, as in A->C or “move 1 from A to C”.");
}

QString Words::task(Task task)
{
    switch (task) {
    case Task::Hanoi: return tr("Read n, and print the moves that take n discs from A to C.");
    case Task::ThreeDigits:
        return tr("Read a number of three different digits, and print how many steps take it to "
                  "495. 352 gives 4.");
    case Task::FourDigits: break;
    }
    return tr("Read a number of four digits, not all equal, and print how many steps take it to "
              "6174. 3524 gives 3.");
}

QString Words::verdict(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Accepted: return tr("Accepted");
    case Verdict::Wrong: return tr("Wrong answer");
    case Verdict::Timeout: return tr("Out of time");
    case Verdict::OutputLimit: return tr("Too much output");
    case Verdict::Crash: return tr("Crashed");
    case Verdict::CompileError: break;
    }
    return tr("Compile error");
}

QString Words::result(Task task, const Case &result)
{
    const QString input = QString::number(result.input);
    const QString expected = QString::number(expectedCount(task, result.input));
    if (task == Task::Hanoi) {
        QString actual = check(result.check, result.printout);
        if (result.run.mishap || result.printout.moves.empty())
            actual = result.run.mishap ? mishap(result.run) : noMoves();
        return result.verdict == Verdict::Accepted
                   ? tr("Input %1: %2").arg(input, actual)
                   : tr("Input %1: expected %n move(s) from A to C. %2", nullptr, expected.toInt())
                         .arg(input, actual);
    }
    if (result.run.mishap)
        return tr("Input %1: expected %2. %3").arg(input, expected, mishap(result.run));
    if (result.verdict == Verdict::Accepted)
        return tr("Input %1: it prints %2, which is right.").arg(input, expected);
    return result.count ? tr("Input %1: expected %2, but it prints %3.")
                              .arg(input, expected, QString::number(*result.count))
                        : tr("Input %1: expected %2, but it prints no count.").arg(input, expected);
}

QString Words::mishap(const Execution &run)
{
    const Limits limits;
    switch (run.mishap.value()) {
    case Mishap::Timeout:
        return tr("It was still running after %1 seconds. Does a loop never end?")
            .arg(limits.time.count() / 1000);
    case Mishap::Flood:
        return tr("It wrote more than its limit allows. Does a loop that prints never end?");
    case Mishap::WantsInput:
        return tr("Line %1 waits for more input, but the task gives only one number.")
            .arg(run.error.line);
    case Mishap::EndlessRecursion:
        return tr("The stack overflowed: the recursion never reaches a base case.");
    case Mishap::OutOfMemory:
        return tr("It asked for more than %1 MiB of memory.").arg(limits.memoryBytes >> 20);
    case Mishap::BadMemoryAccess:
        return tr("It used memory that is not its own. Look for a recursion with no base case, an "
                  "index past an array’s end, or scanf without &.");
    case Mishap::DivisionByZero: return tr("It divided by zero.");
    case Mishap::Exception: return diagnostic(run.error);
    case Mishap::ExitStatus:
        return tr("It ended with the status %1 instead of 0.").arg(run.error.message);
    case Mishap::Crash:
    case Mishap::NotStarted: break;
    }
    return tr("The system ended it.");
}

QString Words::diagnostic(const Diagnostic &diagnostic)
{
    const QString message =
        diagnostic.habit ? habit(*diagnostic.habit) : diagnostic.message.left(200);
    if (message.isEmpty())
        return tr("The compiler did not finish.");
    return diagnostic.line > 0 ? tr("Line %1: %2").arg(QString::number(diagnostic.line), message)
                               : message;
}

QString Words::habit(const Habit &habit)
{
    switch (habit.kind) {
    case Habit::Kind::WideSymbol:
        return habit.what.front().isSpace()
                   ? tr("It has a special space that only looks like a plain one. Type its spaces "
                        "again.")
                   : tr("“%1” is a Chinese symbol. Type it again with the English keyboard.")
                         .arg(habit.what);
    case Habit::Kind::WindowsOnly:
        return tr("Only Windows has %1, and the task does not need it.").arg(habit.what);
    case Habit::Kind::Empty: return tr("The file is empty.");
    case Habit::Kind::ReadsFile: break;
    }
    return tr(
        "It calls freopen, but this task uses standard input and output. Take those lines out.");
}

QString Words::habitName(const Habit &habit)
{
    if (habit.kind == Habit::Kind::WideSymbol)
        return tr("Chinese symbol");
    if (habit.kind == Habit::Kind::Empty)
        return tr("Empty file");
    return tr("Uses %1").arg(habit.kind == Habit::Kind::ReadsFile ? "freopen" : habit.what);
}

QString Words::slip(Slip slip, Task task)
{
    switch (slip) {
    case Slip::DoWhile:
        return tr("Only %1 itself is wrong: the loop runs once before it tests, as a do-while "
                  "does. Test first.")
            .arg(blackHoleOf(task));
    case Slip::OneTooMany:
        return tr("Every count is one too many. Start at 0, and stop as soon as n is %1.")
            .arg(blackHoleOf(task));
    case Slip::OneTooFew:
        return tr("Every count is one too few. The step that reaches %1 counts too.")
            .arg(blackHoleOf(task));
    case Slip::IgnoresInput:
        return tr("Its answer is the same for every input. Does it use the number that it reads?");
    case Slip::CountNotSet:
        return tr("The counts are huge, as when a counter is never set. Start it at 0.");
    case Slip::DroppedZero:
        return tr("A leading zero is dropped: 999 must be treated as 0999, with four digits.");
    case Slip::MissingSwap:
        return tr("The results are those of two swaps. Sorting three digits takes three.");
    case Slip::PrintsBlackHole:
        return tr("It prints where the number ends, not how many steps it takes.");
    case Slip::TargetAndSpareExchanged:
        return tr("B and C are exchanged. Check their order where the function is first called.");
    case Slip::SourceAndTargetExchanged:
        return tr("A and C are exchanged: the moves go from the target to the source.");
    case Slip::PegsOfFirstCall:
        return tr("The first recursive call has its pegs exchanged. It must move n − 1 discs from "
                  "the source to the spare.");
    case Slip::PegsOfSecondCall:
        return tr("The second recursive call has its pegs exchanged. It must move n − 1 discs from "
                  "the spare to the target.");
    case Slip::PegsOfBothCalls:
        return tr("Both recursive calls have their pegs exchanged. Check which parameter is the "
                  "target and which the spare.");
    case Slip::OneDiscTooMany: return tr("It moves one disc too many. Check the base case.");
    case Slip::OneDiscTooFew: break;
    }
    return tr("It moves one disc too few. Check the base case.");
}

QString Words::slipName(Slip slip)
{
    switch (slip) {
    case Slip::DoWhile: return tr("Tests after the first round");
    case Slip::OneTooMany: return tr("Counts one too many");
    case Slip::OneTooFew: return tr("Counts one too few");
    case Slip::IgnoresInput: return tr("Ignores the input");
    case Slip::CountNotSet: return tr("Counter never set");
    case Slip::DroppedZero: return tr("Drops a leading zero");
    case Slip::MissingSwap: return tr("A swap is missing");
    case Slip::PrintsBlackHole: return tr("Prints no count");
    case Slip::TargetAndSpareExchanged: return tr("B and C exchanged");
    case Slip::SourceAndTargetExchanged: return tr("A and C exchanged");
    case Slip::PegsOfFirstCall: return tr("Pegs of the first call");
    case Slip::PegsOfSecondCall: return tr("Pegs of the second call");
    case Slip::PegsOfBothCalls: return tr("Pegs of both calls");
    case Slip::OneDiscTooMany: return tr("One disc too many");
    case Slip::OneDiscTooFew: break;
    }
    return tr("One disc too few");
}

QString Words::mishapName(const Execution &run)
{
    switch (run.mishap.value()) {
    case Mishap::Timeout:
    case Mishap::Flood: return tr("Endless loop?");
    case Mishap::WantsInput: return tr("Waits for more input");
    case Mishap::EndlessRecursion: return tr("Endless recursion");
    case Mishap::OutOfMemory: return tr("Out of memory");
    case Mishap::BadMemoryAccess: return tr("Memory or stack fault");
    case Mishap::DivisionByZero: return tr("Divides by zero");
    case Mishap::Exception: return run.error.message.section(':', 0, 0).left(24);
    case Mishap::ExitStatus: return tr("Exit status %1").arg(run.error.message);
    default: return {};
    }
}

QString Words::briefCause(const Report &report)
{
    if (report.slip)
        return slipName(*report.slip);
    if (const auto &habit = report.failure ? report.habit : report.diagnostic.habit)
        return habitName(*habit);
    if (!report.failure)
        return report.diagnostic.line > 0 ? tr("Line %1").arg(report.diagnostic.line) : QString();
    const Case &failure = *report.failure;
    if (failure.run.mishap)
        return mishapName(failure.run);
    if (report.task != Task::Hanoi)
        return failure.count ? QString() : tr("Prints no count");
    if (failure.printout.moves.empty())
        return tr("Prints no move");
    if (failure.check.verdict == hanoi::Verdict::Illegal)
        return tr("Illegal move");
    return failure.check.verdict == hanoi::Verdict::Longer ? tr("Too many moves")
                                                           : tr("Does not reach C");
}

QStringList Words::summary(const Report &report)
{
    if (report.verdict == Verdict::CompileError)
        return {tr("It cannot be run."), diagnostic(report.diagnostic)};
    if (report.verdict == Verdict::Accepted)
        return {tr("Accepted: all %1 cases passed.").arg(report.cases)};
    QStringList lines{tr("%1: %2 of %3 cases passed.")
                          .arg(verdict(report.verdict), QString::number(report.passed),
                               QString::number(report.cases))};
    if (report.notRun > 0)
        lines.first() = tr("%1: %2 of %3 cases passed, with %4 not run.")
                            .arg(verdict(report.verdict), QString::number(report.passed),
                                 QString::number(report.cases), QString::number(report.notRun));
    if (report.slip)
        lines << slip(*report.slip, report.task);
    if (report.habit)
        lines << habit(*report.habit);
    return lines;
}

QStringList Words::failures(const Report &report)
{
    QStringList lines;
    if (report.failure)
        lines << result(report.task, *report.failure);
    if (report.laterStop)
        lines << tr("Judging stopped at the input %1. %2")
                     .arg(QString::number(report.laterStop->input), mishap(report.laterStop->run));
    return lines;
}

QString Words::toolFailure(const ToolFailure &failure)
{
    const bool isPython = failure.language == Language::Python;
    if (!failure.cause.isEmpty())
        return (isPython ? tr("Python 3 could not be used: %1")
                         : tr("The compiler could not be used: %1"))
            .arg(failure.cause);
#ifdef Q_OS_WIN
    return isPython ? tr("Python was not found. Install Python 3 from python.org.")
                    : tr("No compiler was found. Install Dev-C++, or Code::Blocks with MinGW.");
#else
    return isPython ? tr("Python was not found. Install the package python3.")
                    : tr("No compiler was found. Install the package g++ or clang.");
#endif
}

QString Words::noSandbox()
{
    return tr("This is no sandbox. A program run here can read or delete your files, and use the "
              "network. Run only code that you trust.");
}

} // namespace judge

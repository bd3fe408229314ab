#include "judge/tasks.h"

#include "kaprekar/program.h"
#include "kaprekar/routine.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace judge {
namespace {

constexpr int mostJudgedDiscs = 10;
/// The moves of more discs would pass the limit on output.
constexpr int mostDiscs = 14;

kaprekar::Number numberOf(Task task, int input)
{
    return kaprekar::Number::fromValue(input, task == Task::ThreeDigits ? 3 : 4);
}

/// It has the edge cases, a number for each difference that a first step can give, and an even
/// spread of others.
std::vector<int> fourDigitSample()
{
    std::set sample{1000, 2111, 3524, 6174, 7641, 9998};
    std::set<kaprekar::Number> differences;
    for (int input = 1000; input <= 9999; ++input) {
        const kaprekar::Number number = numberOf(Task::FourDigits, input);
        if (!number.isRepdigit()
            && (differences.insert(stepFrom(number).difference).second || input % 61 == 0))
            sample.insert(input);
    }
    return {sample.begin(), sample.end()};
}

} // namespace

const std::vector<int> &inputsOf(Task task)
{
    static const auto all = [] {
        std::vector<int> discs(mostJudgedDiscs);
        std::iota(discs.begin(), discs.end(), 1);
        return std::array{discs, kaprekar::program::validInputs(), fourDigitSample()};
    }();
    return all[static_cast<int>(task)];
}

bool hasAnswer(Task task, int input)
{
    if (task == Task::Hanoi)
        return input >= 1 && input <= mostDiscs;
    const int least = task == Task::ThreeDigits ? 100 : 1000;
    return input >= least && input < 10 * least && !numberOf(task, input).isRepdigit();
}

int expectedCount(Task task, int input)
{
    return task == Task::Hanoi ? static_cast<int>(hanoi::towerCost(input))
                               : trace(numberOf(task, input)).stepCount();
}

int blackHoleOf(Task task)
{
    return task == Task::ThreeDigits ? 495 : 6174;
}

std::optional<int> countIn(const QString &output, Task task, int input)
{
    // The 3 of "a 3-digit number" or of "3位数" belongs to a prompt.
    static const QRegularExpression number(R"((?<![\d.])(-?\d++(?:\.\d+)?+)(?![- ]?digit|\s*位))");
    std::optional<int> count;
    bool hasSmallNumber = false;
    for (const auto &match : number.globalMatch(output.normalized(QString::NormalizationForm_KC))) {
        const double value = std::clamp(match.captured(1).toDouble(), -2e9, 2e9);
        const bool isSmall = std::abs(value) < 100;
        if (value == input || value == blackHoleOf(task) || (hasSmallNumber && !isSmall))
            continue;
        hasSmallNumber = isSmall;
        count = value == std::trunc(value) ? std::optional(static_cast<int>(value)) : std::nullopt;
    }
    return count;
}

Case judgeCase(Task task, int input, Execution run)
{
    Case result{.input = input, .run = std::move(run)};
    bool isRight = false;
    if (task == Task::Hanoi) {
        result.printout = readMoves(result.run.output, input);
        result.check = check(result.printout.moves, input, hanoi::Peg::C);
        isRight = result.check.verdict == hanoi::Verdict::Shortest;
    } else {
        result.count = countIn(result.run.output, task, input);
        isRight = result.count == expectedCount(task, input);
    }
    // A last input() that keeps the window open is Python's system("pause").
    if (isRight && result.run.mishap == Mishap::WantsInput)
        result.run = {result.run.output};

    if (!result.run.mishap)
        result.verdict = isRight ? Verdict::Accepted : Verdict::Wrong;
    else if (result.run.mishap == Mishap::Timeout)
        result.verdict = Verdict::Timeout;
    else
        result.verdict = result.run.mishap == Mishap::Flood ? Verdict::OutputLimit : Verdict::Crash;
    return result;
}

} // namespace judge

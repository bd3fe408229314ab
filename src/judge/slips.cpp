#include "judge/slips.h"

#include "kaprekar/program.h"
#include "kaprekar/routine.h"

namespace judge {
namespace {

using hanoi::Peg;
using kaprekar::program::Line;
using Cases = std::span<const Case>;

constexpr std::array swaps{Line::FirstSwap, Line::SecondSwap, Line::ThirdSwap};

bool passesLeadingZero(int input)
{
    const kaprekar::Trace way = trace(kaprekar::Number::fromValue(input, 4));
    return std::ranges::any_of(way.path, [](const auto &each) { return each.digits.front() == 0; });
}

bool lacksSwap(Cases cases)
{
    return std::ranges::any_of(swaps, [cases](Line omitted) {
        return std::ranges::all_of(cases, [omitted](const Case &each) {
            const auto printed = kaprekar::program::run(each.input, {false, omitted}).printed;
            return printed ? each.count == printed : each.verdict == Verdict::Timeout;
        });
    });
}

std::optional<Slip> blackHoleSlip(Task task, Cases cases)
{
    // A program that fails at once has shown too little.
    if (cases.size() < 2)
        return std::nullopt;
    const auto always = [cases](auto holds) { return std::ranges::all_of(cases, holds); };
    const int hole = blackHoleOf(task);
    const auto isOffBy = [&](int error) {
        // The black hole itself is often a case of its own.
        return cases.size() == inputsOf(task).size() && always([&](const Case &each) {
                   return each.input == hole
                          || each.count == expectedCount(task, each.input) + error;
               });
    };
    if (always([hole](const Case &each) {
            return each.input == hole ? each.count == 1 : each.verdict == Verdict::Accepted;
        }))
        return Slip::DoWhile;
    if (isOffBy(1))
        return Slip::OneTooMany;
    if (isOffBy(-1))
        return Slip::OneTooFew;
    if (always([](const Case &each) { return std::abs(each.count.value_or(0)) > 9999; }))
        return Slip::CountNotSet;
    if (always([hole](const Case &each) {
            return !each.count && each.run.output.contains(QString::number(hole));
        }))
        return Slip::PrintsBlackHole;
    if (task == Task::ThreeDigits)
        return lacksSwap(cases) ? std::optional(Slip::MissingSwap) : std::nullopt;
    if (always([](const Case &each) {
            return each.verdict == Verdict::Accepted || passesLeadingZero(each.input);
        }))
        return Slip::DroppedZero;
    return std::nullopt;
}

/// Where a call takes its from, to and spare: each is an index into its caller's three.
using Order = std::array<int, 3>;
using Pegs = std::array<Peg, 3>;

struct Function
{
    Pegs start{Peg::A, Peg::C, Peg::B};
    Order first{0, 2, 1};
    Order second{2, 1, 0};
    int extraDiscs = 0;

    /// Takes the moves that it would print off the front, for as long as they agree.
    bool prints(int discs, Pegs pegs, std::span<const hanoi::StatedMove> &moves) const
    {
        const auto passed = [&pegs](Order order) {
            return Pegs{pegs[order[0]], pegs[order[1]], pegs[order[2]]};
        };
        if (discs == 0)
            return true;
        if (!prints(discs - 1, passed(first), moves) || moves.empty()
            || moves.front().from != pegs[0] || moves.front().to != pegs[1])
            return false;
        moves = moves.subspan(1);
        return prints(discs - 1, passed(second), moves);
    }

    bool explains(Cases cases) const
    {
        return std::ranges::all_of(cases, [this](const Case &each) {
            std::span moves(each.printout.moves);
            // With one disc too few, a base case of 1 is never reached from the input 1.
            return (each.input + extraDiscs == 0)
                   || (prints(each.input + extraDiscs, start, moves) && moves.empty());
        });
    }
};

std::optional<Slip> hanoiSlip(Cases cases)
{
    if (cases.size() < 3)
        return std::nullopt;
    for (const auto &[function, slip] :
         {std::pair(Function{.start = {Peg::A, Peg::B, Peg::C}}, Slip::TargetAndSpareExchanged),
          {Function{.start = {Peg::C, Peg::A, Peg::B}}, Slip::SourceAndTargetExchanged},
          {Function{.extraDiscs = 1}, Slip::OneDiscTooMany},
          {Function{.extraDiscs = -1}, Slip::OneDiscTooFew}}) {
        if (function.explains(cases))
            return slip;
    }
    const Function right;
    // The pegs are right, so it is the discs' numbers that are wrong.
    if (right.explains(cases))
        return std::nullopt;
    Function tried{.first = {0, 1, 2}, .second = {0, 1, 2}};
    do {
        do {
            if (!tried.explains(cases))
                continue;
            if (tried.first == right.first)
                return Slip::PegsOfSecondCall;
            return tried.second == right.second ? Slip::PegsOfFirstCall : Slip::PegsOfBothCalls;
        } while (std::ranges::next_permutation(tried.second).found);
    } while (std::ranges::next_permutation(tried.first).found);
    return std::nullopt;
}

} // namespace

std::vector<int> telltaleInputs(Task task)
{
    if (task != Task::ThreeDigits)
        return task == Task::FourDigits ? std::vector{3524} : std::vector<int>();
    constexpr std::size_t enough = 8;
    std::vector<int> inputs = inputsOf(task);
    std::erase_if(inputs, [](int input) {
        return std::ranges::any_of(swaps, [input](Line omitted) {
            return !kaprekar::program::run(input, {false, omitted}).printed;
        });
    });
    inputs.resize(std::min(inputs.size(), enough));
    return inputs;
}

std::optional<Slip> recogniseSlip(Task task, std::span<const Case> cases)
{
    const auto slip = task == Task::Hanoi ? hanoiSlip(cases) : blackHoleSlip(task, cases);
    const Case &first = cases.front();
    const bool isConstant = (first.count || !first.printout.moves.empty())
                            && std::ranges::all_of(cases, [&first](const Case &each) {
                                   return !each.stopsJudging() && each.count == first.count
                                          && each.printout.moves == first.printout.moves;
                               });
    return !slip && isConstant ? std::optional(Slip::IgnoresInput) : slip;
}

} // namespace judge

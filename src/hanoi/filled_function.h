#pragma once

#include "hanoi/recursion.h"
#include "hanoi/replay.h"

/// The recursive function with blanks that a class fills in, and its run exactly as written:
///
///     hanoi(n, from, to, spare):
///         if BaseTest:
///             BaseBody
///             return
///         hanoi(FirstSize, FirstFrom, FirstTo, FirstSpare)
///         move(n, from, to)
///         hanoi(SecondSize, SecondFrom, SecondTo, SecondSpare)
namespace hanoi::filled {

enum Blank : std::uint8_t {
    BaseTest,
    BaseBody,
    FirstSize,
    FirstFrom,
    FirstTo,
    FirstSpare,
    SecondSize,
    SecondFrom,
    SecondTo,
    SecondSpare,
};

/// Each blank holds an index into its choicesFor(), or nothing yet.
using Filling = std::array<std::optional<int>, SecondSpare + 1>;

/// Returns what may stand in a blank, as lesson files spell it.
std::span<const char *const> choicesFor(int blank);
Line lineOf(int blank);
Filling rightFilling();

inline constexpr int maxDiscs = 5;
/// The stack is small enough to be seen overflowing, and holds any right run.
inline constexpr int stackSize = maxDiscs + 1;

/// The run is recorded, since nothing can be computed from the number of a step.
class Run
{
public:
    enum class End : std::uint8_t { Returned, AtBlank, IllegalMove, Overflow };

    Run(const Filling &filling, int discs);

    End end() const { return m_end; }
    /// Judges the moves that were stated, the illegal one included.
    Check check() const { return hanoi::check(m_moves, m_calls.front().call.discs(), Peg::C); }
    bool isRight() const { return m_end == End::Returned && check().verdict == Verdict::Shortest; }
    /// Returns the latest call that was not asked to do what its caller needed, and the line that
    /// made it.
    std::optional<Frame> wrongCall() const;

    Step lastStep() const { return m_steps.size() - 1; }
    /// Returns the most calls that are ever under way at once.
    int depth() const { return m_depth; }
    std::vector<Frame> stackAt(Step step) const;
    std::vector<Call> childrenOf(const Call &call) const;
    Position positionAt(Step step) const;

private:
    struct Record
    {
        Call call;
        std::optional<std::size_t> caller;
        Line calledFrom = Line::Enter;
    };

    struct Stop
    {
        std::size_t call = 0;
        Line line = Line::Enter;
        std::size_t moves = 0;
    };

    /// These return whether the run goes on.
    bool enter(Record record, int depth);
    bool runBody(std::size_t call, int depth);
    bool reach(std::size_t call, Line line);
    bool move(std::size_t call, Line line, int disc);
    bool recurse(std::size_t call, Line line, int depth);

    Filling m_filling;
    Replay m_tower;
    std::vector<Record> m_calls;
    std::vector<Stop> m_steps;
    std::vector<StatedMove> m_moves;
    End m_end = End::Returned;
    int m_depth = 0;
};

/// Returns the fewest discs for which the function is not right.
std::optional<int> firstFailingDiscs(const Filling &filling);

} // namespace hanoi::filled

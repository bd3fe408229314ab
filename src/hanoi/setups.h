#pragma once

#include "hanoi/filled_function.h"

namespace hanoi {

struct WatchSetup
{
    static constexpr auto view = "hanoi/watch";

    int discs = 4;
    int pegs = 3;
    Peg from = Peg::A;
    Peg to = Peg::C;
    /// The smaller discs move as one block, so that the solution is three big moves.
    bool showsBlock = false;
    /// In a lesson, one step plays the whole solution in a few seconds.
    bool runsThrough = false;
    Rule rule = Rule::Classic;
    /// The number of moves is not told before the last of them is made.
    bool hidesTotal = false;
    MoveCount movesDone = 0;
};

struct RecursionSetup
{
    static constexpr auto view = "hanoi/recursion";

    enum class Notation : std::uint8_t { Cpp, Python, Flowchart };
    /// Chinese textbooks put the spare peg before the target, and many English ones after it.
    enum class Order : std::uint8_t { TargetFirst, SpareFirst };

    int discs = 3;
    /// How far one step goes in a lesson.
    Recursion::Stride stride = Recursion::Stride::Into;
    /// With none, the user's own choice stays.
    std::optional<Notation> notation{};
    std::optional<Order> order{};
    /// The arguments of a call are not shown before it is made.
    bool hidesComingCalls = false;
    Step step = 0;
};

struct PlaySetup
{
    static constexpr auto view = "hanoi/play";
    static constexpr int maxDiscs = 10;

    static constexpr int maxMappedDiscs = 6;

    enum class Kind : std::uint8_t { Classic, Random, SetByHand };
    enum class Activity : std::uint8_t { Solve, Race, Compare };

    int discs = 3;
    /// Any rule but the classic one has only the classic kind: a whole tower from A to C.
    Kind kind = Kind::Classic;
    Rule rule = Rule::Classic;
    Activity activity = Activity::Solve;
    bool showsMap = false;
    /// The fewest moves are not told, not even when the puzzle is solved.
    bool hidesMinimum = false;
    /// These replace the start and the goal that the kind would give.
    std::optional<Position> start{};
    std::optional<Position> goal{};
    /// The moves made already. In a race or a comparison, these are the left and the right side.
    std::vector<Move> moves{};
    std::vector<Move> otherMoves{};
    /// The computer made some of the moves.
    bool wasHelped = false;
};

struct DiscoverSetup
{
    static constexpr auto view = "hanoi/discover";
    static constexpr int maxRows = 10;

    enum class Topic : std::uint8_t {
        Formula, ///< From the table to the proof, with letters for numbers.
        Count,   ///< The table alone, under any rule.
        Stages,  ///< 3 + 1 + 3, with real discs.
        FirstMove,
    };

    /// The formula's first steps reveal the rows of the table, one each.
    static constexpr int rowCount = 8;

    /// The steps after those.
    enum Argument : Step {
        Pattern = rowCount + 1,
        Why,
        Aside,
        Across,
        Back,
        PlusOne,
        Base,
        Assume,
        ProofAside,
        ProofAcross,
        ProofBack,
        Conclusion,
    };

    Topic topic = Topic::Formula;
    Step step = 0;
    /// The height of the tower, or the number of rows. The formula has rowCount rows.
    int discs = 4;
    /// These two are for counting.
    Rule rule = Rule::Classic;
    bool showsSums = false;
};

/// Only the parts of the Code view that run no program have a Setup.
struct CodeSetup
{
    static constexpr auto view = "hanoi/code";
    static constexpr std::size_t maxMoves = 255;

    enum class Part : std::uint8_t { FillIn, Output, Examples };
    /// The function with blanks is the same in C and in C++.
    enum class Language : std::uint8_t { C, Cpp, Python };

    Part part = Part::FillIn;
    int discs = 3;
    /// With none, the user's own choice stays.
    std::optional<Language> language{};
    std::optional<RecursionSetup::Order> order{};
    filled::Filling filling{};
    /// These two are the output that is checked.
    std::vector<StatedMove> moves{};
    Peg target = Peg::C;
    Step step = 0;
};

} // namespace hanoi

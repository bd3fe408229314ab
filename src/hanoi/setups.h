#pragma once

#include "hanoi/recursion.h"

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
};

struct RecursionSetup
{
    static constexpr auto view = "hanoi/recursion";

    int discs = 3;
    /// How far one step goes in a lesson.
    Recursion::Stride stride = Recursion::Stride::Into;
};

struct PlaySetup
{
    static constexpr auto view = "hanoi/play";
    static constexpr int maxDiscs = 10;

    enum class Kind : std::uint8_t { Classic, Random, SetByHand };

    int discs = 3;
    Kind kind = Kind::Classic;
};

struct DiscoverSetup
{
    static constexpr auto view = "hanoi/discover";
    /// The first steps reveal the rows of the table, one each.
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

    /// The view opens at the first, and a lesson stays between the two.
    Step firstStep = 0;
    Step lastStep = Conclusion;
};

} // namespace hanoi

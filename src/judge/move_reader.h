#pragma once

#include "judge/number_columns.h"

namespace judge {

inline constexpr qint64 maxOutputFileBytes = 64 << 20;

/// The moves in a Hanoi program's output, and how they were read.
struct Printout
{
    struct Place
    {
        int line = 1;
        /// The index in the text of the character after the move's last peg.
        int end = 0;
    };

    std::vector<hanoi::StatedMove> moves;
    /// Each move has one.
    std::vector<Place> places;
    PegStyle pegs;
    Columns columns;

    /// Returns the line of the illegal move that a check of these moves found, or 0 if it found
    /// none.
    int illegalLine(const hanoi::Check &check) const
    {
        return check.verdict == hanoi::Verdict::Illegal ? places[check.legalMoves].line : 0;
    }
};

/// Reads moves in the forms that students' programs print, and passes over prompts, headings and
/// closing words. The number of discs, if it is known, helps to tell a heading from a move.
Printout readMoves(QStringView text, int discs = hanoi::maxDiscs);

} // namespace judge

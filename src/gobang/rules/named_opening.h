#pragma once

#include "gobang/rules/game.h"

namespace gobang {

/// One of Renju's 26 openings: Black in the centre, White in the central 3x3, and Black in the
/// central 5x5.
struct NamedOpening
{
    static constexpr int perKind = 13;
    static constexpr int count = 2 * perKind;

    /// The indices count from 0, and the direct openings come first.
    static NamedOpening at(int index) { return {index < perKind, index % perKind + 1}; }
    int index() const { return (isDirect ? 0 : perKind) + number - 1; }

    /// Whether White's stone is beside the centre, and not diagonal to it.
    bool isDirect = true;
    /// It counts from 1.
    int number = 1;

    /// Returns "D1" to "D13", or "I1" to "I13".
    std::string code() const;
    /// Returns its three moves as books show them, under Renju.
    Game game() const;

    bool operator==(const NamedOpening &) const = default;
};

/// Names the first three moves of a game on an empty 15x15 board, under any of the symmetries.
std::optional<NamedOpening> openingOf(const Game &game);

} // namespace gobang

#pragma once

#include "gobang/rules/board.h"

#include <span>

namespace gobang {

/// A procedure for the first stones, which evens out Black's advantage.
enum class Opening : std::uint8_t { Free, Swap2 };

/// Names the steps of the opening rules. NextMove is the ordinary play that follows them.
enum class OpeningStage : std::uint8_t {
    NextMove,
    ThreeStones,
    FirstChoice,
    TwoStones,
    LastChoice
};

/// One row of an opening rule's table. The steps are taken in order.
struct OpeningStep
{
    enum class Kind : std::uint8_t {
        PlaceStones,
        ChooseColour,
        /// Choosing a colour ends the opening. Deferring the choice leads to the next step.
        ChooseColourOrDefer,
    };

    OpeningStage stage;
    Kind kind;
    /// The step is for whoever holds this colour when it begins. The opener starts as Black.
    Colour actor;
    /// How many stones are on the board when the step ends.
    int stones;

    bool isChoice() const { return kind != Kind::PlaceStones; }
};

std::span<const OpeningStep> stepsOf(Opening opening);

} // namespace gobang

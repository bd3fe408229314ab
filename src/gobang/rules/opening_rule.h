#pragma once

#include "gobang/rules/board.h"

#include <span>

namespace gobang {

/// A procedure for the first stones, which evens out Black's advantage.
enum class Opening : std::uint8_t { Free, Swap2, Yamaguchi };

/// Names the steps of the opening rules. NextMove is the ordinary play that follows them.
enum class OpeningStage : std::uint8_t {
    NextMove,
    // These are Swap2's.
    ThreeStones,
    FirstChoice,
    TwoStones,
    LastChoice,
    // These are Yamaguchi's.
    NamedOpening,
    FifthCount,
    SwapChoice,
    Fourth,
    OfferFifths,
    KeepFifth,
};

/// One row of an opening rule's table. The steps are taken in order.
struct OpeningStep
{
    enum class Kind : std::uint8_t {
        PlaceStones,
        ChooseColour,
        /// Choosing a colour ends the opening. Deferring the choice leads to the next step.
        ChooseColourOrDefer,
        /// The actor says how many fifth moves Black will have to offer.
        NameCount,
        OfferMoves,
        /// The actor picks the offered move that is played.
        KeepMove,
    };

    OpeningStage stage;
    Kind kind;
    /// The step is for whoever holds this colour when it begins. The opener starts as Black.
    Colour actor;
    /// How many stones are on the board when the step ends.
    int stones;

    bool isChoice() const
    {
        return kind == Kind::ChooseColour || kind == Kind::ChooseColourOrDefer;
    }
};

std::span<const OpeningStep> stepsOf(Opening opening);

} // namespace gobang

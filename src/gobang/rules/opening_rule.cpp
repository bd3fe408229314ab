#include "gobang/rules/opening_rule.h"

#include <array>

namespace gobang {

std::span<const OpeningStep> stepsOf(Opening opening)
{
    using enum OpeningStep::Kind;
    static constexpr std::array<OpeningStep, 4> swap2{{
        {OpeningStage::ThreeStones, PlaceStones, Colour::Black, 3},
        {OpeningStage::FirstChoice, ChooseColourOrDefer, Colour::White, 3},
        {OpeningStage::TwoStones, PlaceStones, Colour::White, 5},
        {OpeningStage::LastChoice, ChooseColour, Colour::Black, 5},
    }};
    static constexpr std::array<OpeningStep, 6> yamaguchi{{
        {OpeningStage::NamedOpening, PlaceStones, Colour::Black, 3},
        {OpeningStage::FifthCount, NameCount, Colour::Black, 3},
        {OpeningStage::SwapChoice, ChooseColour, Colour::White, 3},
        {OpeningStage::Fourth, PlaceStones, Colour::White, 4},
        {OpeningStage::OfferFifths, OfferMoves, Colour::Black, 4},
        {OpeningStage::KeepFifth, KeepMove, Colour::White, 5},
    }};
    switch (opening) {
    case Opening::Yamaguchi: return yamaguchi;
    case Opening::Swap2: return swap2;
    case Opening::Free: break;
    }
    return {};
}

} // namespace gobang

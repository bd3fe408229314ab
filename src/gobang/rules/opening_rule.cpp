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
    switch (opening) {
    case Opening::Swap2: return swap2;
    case Opening::Free: break;
    }
    return {};
}

} // namespace gobang

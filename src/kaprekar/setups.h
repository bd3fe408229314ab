#pragma once

#include "kaprekar/census.h"
#include "kaprekar/program.h"
#include "kaprekar/routine.h"

namespace kaprekar {

struct TraceSetup
{
    static constexpr auto view = "kaprekar/trace";

    Number number = Number::fromValue(352, 3);
    LeadingZeros zeros = LeadingZeros::Keep;
    /// The trace starts at its first step, and stops before each difference to ask the class.
    bool hidesResults = false;
};

struct WhySetup
{
    static constexpr auto view = "kaprekar/why";

    enum class Topic : std::uint8_t { Algebra, ThreeDigitFlow, FourDigitFlow, Program };

    Topic topic = Topic::Algebra;
    /// A decimal number of three or four digits. With none, the class's number stays.
    std::optional<Number> number{};
    program::Version version{};
};

struct CensusSetup
{
    static constexpr auto view = "kaprekar/census";

    Question question{};
};

struct WorksheetSetup
{
    static constexpr auto view = "kaprekar/worksheet";

    int width = 3;
    /// How many steps each exercise takes to reach the black hole.
    int steps = 3;
    int exercises = 8;
    /// With a seed, the same numbers are drawn each time.
    std::optional<std::uint32_t> seed{};
};

} // namespace kaprekar

#pragma once

#include "kaprekar/census.h"
#include "kaprekar/filled_program.h"
#include "kaprekar/routine.h"

namespace kaprekar {

struct TraceSetup
{
    static constexpr auto view = "kaprekar/trace";

    static constexpr std::size_t maxWallNumbers = 60;

    enum class Mode : std::uint8_t { Cards, ByHand, Wall };

    Number number = Number::fromValue(352, 3);
    LeadingZeros zeros = LeadingZeros::Keep;
    /// The trace starts at its first step, and stops before each difference to ask the class.
    bool hidesResults = false;
    Mode mode = Mode::Cards;
    /// With none, the cards open as a worked example unless the results are hidden.
    std::optional<int> step{};
    /// These stand on the wall until the class's own numbers are typed. They are decimal, and of
    /// the number's width, which is 3 or 4.
    std::vector<Number> examples{};
    /// The examples are a class's own, so further numbers join them.
    bool examplesAreOwn = false;
    /// By hand, the work ends after the first subtraction.
    bool subtractsOnce = false;
};

struct WhySetup
{
    static constexpr auto view = "kaprekar/why";

    enum class Topic : std::uint8_t { Algebra, ThreeDigitFlow, FourDigitFlow, Program };

    Topic topic = Topic::Algebra;
    /// A decimal number of three or four digits. With none, the class's number stays.
    std::optional<Number> number{};
    program::Version version{};
    /// In a lesson, one step runs a whole round of the program's loop.
    bool stepsByRounds = false;
    int step = 0;
};

struct CensusSetup
{
    static constexpr auto view = "kaprekar/census";

    Question question{};
};

/// Only the parts of the Code view that run no program have a Setup.
struct CodeSetup
{
    static constexpr auto view = "kaprekar/code";

    enum class Part : std::uint8_t { FillIn, Examples };
    enum class Language : std::uint8_t { C, Cpp, Python };

    Part part = Part::FillIn;
    /// These three are for the program with blanks.
    int number = 352;
    filled::Filling filling{};
    int step = 0;
    /// These two choose a whole program.
    int digits = 3;
    Language language = Language::Cpp;
};

} // namespace kaprekar

#include "gui/lessons/built_in_lessons.h"

#include "hanoi/setups.h"
#include "kaprekar/setups.h"

#include <QCoreApplication>

namespace gui {
namespace {

constexpr bool still = true;

class Lessons
{
    Q_DECLARE_TR_FUNCTIONS(gui::Lessons)

public:
    static Lesson hanoiForChildren();
    static Lesson hanoiForProgrammers();
    static Lesson blackHole();
};

Lesson Lessons::hanoiForChildren()
{
    using namespace hanoi;
    using enum DiscoverSetup::Argument;
    return {
        [] { return tr("Hanoi for ten-year-olds"); },
        {
            {[] { return tr("One disc first. Bring it to peg C."); }, PlaySetup{1}},
            {[] { return tr("Now two discs. Where must the small one go first?"); }, PlaySetup{2}},
            {[] { return tr("Three discs. Call out each move before it is made."); }, PlaySetup{3}},
            {{}, DiscoverSetup{0, Pattern}},
            {{}, DiscoverSetup{Why, Back}},
            {[] { return tr("Use the pattern: how many moves do ten discs take?"); },
             DiscoverSetup{Pattern}, still},
            {{}, WatchSetup{.discs = 10, .runsThrough = true}},
            {{}, WatchSetup{maxDiscs}, still},
        }};
}

Lesson Lessons::hanoiForProgrammers()
{
    using namespace hanoi;
    return {[] { return tr("Hanoi for programming students"); },
            {
                {[] { return tr("Three big moves would do it. But who moves the block?"); },
                 WatchSetup{.discs = 4, .showsBlock = true}},
                {[] { return tr("Before each call, say what its arguments will be."); },
                 RecursionSetup{3}},
                {[] { return tr("Now trust the smaller call, and step over it."); },
                 RecursionSetup{5, Recursion::Stride::Over}},
                {{}, DiscoverSetup{DiscoverSetup::Why}},
                {[] { return tr("64 discs take this many moves. How deep does the stack get?"); },
                 WatchSetup{maxDiscs}, still},
            }};
}

Lesson Lessons::blackHole()
{
    using namespace kaprekar;
    using Topic = WhySetup::Topic;
    const program::Version whole{.usesLibrarySort = false};
    const program::Version faulty{.usesLibrarySort = false, .omitted = program::Line::ThirdSwap};
    const int miscounted = program::exampleOf(program::Verdict::WrongCount, faulty).value();
    return {[] { return tr("The digit black hole"); },
            {
                {[] {
                     return tr(
                         "Pick three different digits, and do with yours what we do with 352.");
                 },
                 TraceSetup{.number = Number::fromValue(352, 3), .hidesResults = true}},
                {[] { return tr("Did anyone not reach 495? Let us see why."); },
                 WhySetup{Topic::Algebra}},
                {{}, WhySetup{Topic::ThreeDigitFlow}},
                {[] { return tr("Now as a program. Say each value before it appears."); },
                 WhySetup{Topic::Program, Number::fromValue(594, 3), whole}},
                {[] { return tr("With only two swaps, the count is wrong. Why?"); },
                 WhySetup{Topic::Program, Number::fromValue(miscounted, 3), faulty}, still},
                {{}, CensusSetup{{.width = 3, .population = Population::Distinct}}, still},
                {{}, CensusSetup{{.width = 4}}, still},
                {{}, CensusSetup{{.width = 5}}, still},
                {{}, CensusSetup{{.width = 30}}, still},
            }};
}

} // namespace

std::vector<Lesson> builtInLessons()
{
    return {Lessons::hanoiForChildren(), Lessons::hanoiForProgrammers(), Lessons::blackHole()};
}

} // namespace gui

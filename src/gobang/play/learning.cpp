#include "gobang/play/learning.h"

using gobang::LearnSetup;
using teaching::Puzzle;

namespace play {
namespace {

static_assert(LearnSetup::stageCount == Puzzle::levelCount);

const std::vector<Course::Screen> &screensOf(int topic)
{
    return Course::topics()[topic - 1].screens;
}

int sizeOf(Learning::Part part, int stage)
{
    return static_cast<int>(part == Learning::Part::Course ? screensOf(stage).size()
                                                           : puzzlesOfLevel(stage).size());
}

} // namespace

Learning::Learning(Progress &progress) : m_progress(progress)
{
    connect(&m_exercise, &Exercise::solved, this, &Learning::noteSolved);
    connect(&m_exercise, &Exercise::missed, this,
            [this] { notePuzzle(PuzzleProgress::Result::Missed); });
    connect(&progress, &Progress::currentChanged, this, &Learning::resume);
    resume();
}

void Learning::open(const LearnSetup &setup)
{
    m_setup = setup;
    m_setup.number = std::min(setup.number, sizeOf(setup.part, setup.stage));
    m_isOwnPosition = m_isRecorded = m_hasRisen = false;
    m_isSecondVisit = puzzle() && profile().puzzles.returning.contains(puzzle()->id);
    m_exercise.start(screen() ? screen()->task() : puzzle()->task);
    emit moved();
}

const Course::Screen *Learning::screen() const
{
    return m_isOwnPosition || m_setup.part != Part::Course
               ? nullptr
               : &screensOf(m_setup.stage)[m_setup.number - 1];
}

const Puzzle *Learning::puzzle() const
{
    return m_isOwnPosition || m_setup.part != Part::Puzzles
               ? nullptr
               : &puzzlesOfLevel(m_setup.stage)[m_setup.number - 1];
}

Learning::Tally Learning::tallyOf(int stage) const
{
    const auto count = [](const auto &items, const std::set<std::string> &done) {
        return static_cast<int>(
            std::ranges::count_if(items, [&](const auto &item) { return done.contains(item.id); }));
    };
    return {m_setup.part == Part::Course ? count(screensOf(stage), profile().screens)
                                         : count(puzzlesOfLevel(stage), profile().puzzles.solved),
            sizeOf(m_setup.part, stage)};
}

bool Learning::isAtEndOfTopic() const
{
    return screen() && m_setup.number == sizeOf(Part::Course, m_setup.stage);
}

bool Learning::isAtEndOfCourse() const
{
    return isAtEndOfTopic() && m_setup.stage == LearnSetup::stageCount;
}

bool Learning::hasFinishedTopic() const
{
    return isAtEndOfTopic() && !firstUnfinishedScreen(m_setup.stage);
}

bool Learning::hasFinishedCourse() const
{
    for (int topic = 1; topic <= LearnSetup::stageCount; ++topic) {
        if (firstUnfinishedScreen(topic))
            return false;
    }
    return isAtEndOfTopic();
}

void Learning::showPart(Part part)
{
    if (part == Part::Puzzles)
        return show(profile().puzzles.next());
    for (int topic = 1; topic <= LearnSetup::stageCount; ++topic) {
        if (const auto number = firstUnfinishedScreen(topic))
            return open({part, topic, *number});
    }
    open({});
}

void Learning::showStage(int stage)
{
    if (m_setup.part == Part::Course)
        return open({Part::Course, stage, firstUnfinishedScreen(stage).value_or(1)});
    if (puzzle() && puzzle()->level == stage)
        return emit moved();
    leavePuzzle();
    m_progress.change([stage](Profile &profile) { profile.puzzles.moveTo(stage); });
    show(profile().puzzles.nextOfLevel());
}

void Learning::next()
{
    leavePuzzle();
    if (m_isOwnPosition)
        showPart(m_setup.part);
    else if (isPuzzleTried())
        show(profile().puzzles.next(puzzle()));
    else if (puzzle())
        open({Part::Puzzles, m_setup.stage,
              m_setup.number % sizeOf(Part::Puzzles, m_setup.stage) + 1});
    else if (isAtEndOfCourse())
        showPart(Part::Puzzles);
    else if (isAtEndOfTopic())
        open({Part::Course, m_setup.stage + 1, 1});
    else
        open({Part::Course, m_setup.stage, m_setup.number + 1});
}

bool Learning::hasPrevious() const
{
    return !m_isOwnPosition && (m_setup.number > 1 || (screen() && m_setup.stage > 1));
}

void Learning::previous()
{
    if (!hasPrevious())
        return;
    leavePuzzle();
    if (m_setup.number > 1)
        open({m_setup.part, m_setup.stage, m_setup.number - 1});
    else
        open({Part::Course, m_setup.stage - 1, sizeOf(Part::Course, m_setup.stage - 1)});
}

void Learning::practise(const teaching::Task &task)
{
    m_isOwnPosition = true;
    m_isSecondVisit = m_hasRisen = false;
    m_exercise.start(task);
    emit moved();
}

void Learning::resume()
{
    showPart(Part::Course);
    if (profile().screens.contains(screen()->id))
        showPart(Part::Puzzles);
}

void Learning::show(const Puzzle &puzzle)
{
    open({Part::Puzzles, puzzle.level,
          static_cast<int>(&puzzle - puzzlesOfLevel(puzzle.level).data()) + 1});
}

std::optional<int> Learning::firstUnfinishedScreen(int topic) const
{
    for (int number = 1; const Course::Screen &each : screensOf(topic)) {
        if (!profile().screens.contains(each.id))
            return number;
        ++number;
    }
    return std::nullopt;
}

/// A solution that a teacher steps through is nobody's try.
bool Learning::isPuzzleTried() const
{
    return puzzle()
           && (m_isRecorded
               || (!m_exercise.isShown() && (m_exercise.wasHelped() || !m_exercise.isUntouched())));
}

void Learning::leavePuzzle()
{
    if (isPuzzleTried())
        notePuzzle(PuzzleProgress::Result::Helped);
}

void Learning::noteSolved()
{
    if (screen())
        m_progress.change([this](Profile &profile) { profile.screens.insert(screen()->id); });
    notePuzzle(m_exercise.wasHelped() ? PuzzleProgress::Result::Helped
                                      : PuzzleProgress::Result::Solved);
}

/// Only the first result of a visit counts.
void Learning::notePuzzle(PuzzleProgress::Result result)
{
    if (!puzzle() || std::exchange(m_isRecorded, true))
        return;
    const int before = profile().puzzles.level;
    m_progress.change([&](Profile &profile) { profile.puzzles.record(*puzzle(), result); });
    m_hasRisen = profile().puzzles.level > before;
}

} // namespace play

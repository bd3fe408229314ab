#include "classroom/activity.h"

#include "classroom/black_holes.h"
#include "classroom/puzzle_set.h"
#include "classroom/question.h"
#include "classroom/tournament.h"
#include "classroom/towers.h"
#include "gobang/lan/messages.h"
#include "lessons/fields.h"

using namespace lessons;

namespace classroom {

Entry Activity::startEntry(const ClassTask &task, std::uint32_t seed)
{
    Entry entry{{"do", "start"}, {"task", taskToText(task)}};
    if (const auto *question = std::get_if<QuestionTask>(&task))
        entry["text"] = question->text;
    // The positions are stored, since a later release may have other puzzles.
    if (const auto *puzzles = std::get_if<PuzzleTask>(&task))
        entry["puzzles"] = PuzzleSet::toJson(puzzles->draw(seed));
    return entry;
}

std::unique_ptr<Activity> Activity::start(const Entry &entry, Instant time)
{
    using Made = std::unique_ptr<Activity>;
    try {
        return std::visit(
            lan::Overloaded{
                [](const TowerTask &task) -> Made { return std::make_unique<Towers>(task); },
                [](const BlackHoleTask &task) -> Made {
                    return std::make_unique<BlackHoles>(task);
                },
                [&entry](QuestionTask task) -> Made {
                    task.text = entry["text"].toString();
                    return std::make_unique<Question>(std::move(task));
                },
                [&entry](const PuzzleTask &task) -> Made {
                    return PuzzleSet::fromJson(task, entry["puzzles"].toArray());
                },
                [time](const TournamentTask &task) -> Made {
                    return std::make_unique<Tournament>(task, time);
                }},
            parseTask(entry["task"].toString()));
    } catch (const Fault &) {
        return nullptr;
    }
}

Effect Activity::command(const Entry &, const Roster &, Instant)
{
    return Effect::refused("unknown");
}

void Activity::withdraw(PupilId, Instant) {}

std::optional<Entry> Activity::due(const Roster &, Instant) const
{
    return std::nullopt;
}

int Activity::doneCount(const Roster &roster) const
{
    return static_cast<int>(
        std::ranges::count_if(roster.ids(), [this](PupilId pupil) { return isDone(pupil); }));
}

bool Activity::isFinished(const Roster &roster) const
{
    return roster.size() > 0 && doneCount(roster) == roster.size();
}

} // namespace classroom

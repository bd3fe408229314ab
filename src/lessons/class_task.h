#pragma once

#include "gobang/rules/match_state.h"
#include "gobang/teaching/puzzle.h"
#include "gobang/tournament/pairing.h"
#include "hanoi/rule.h"

#include <QStringList>

#include <variant>

/// What a teacher, or a lesson's page, can hand to a class.
namespace lessons {

struct TowerTask
{
    int discs = 3;
    hanoi::Rule rule = hanoi::Rule::Classic;

    bool operator==(const TowerTask &) const = default;
};

struct BlackHoleTask
{
    /// It is 3 or 4.
    int digits = 3;

    bool operator==(const BlackHoleTask &) const = default;
};

struct QuestionTask
{
    static constexpr int maxChoices = 6;
    static constexpr int maxTextLength = 500;

    /// On a lesson's page, the page's title stands in for it.
    QString text{};
    /// With none, pupils type a number.
    QStringList choices{};
    /// A choice's letter, or a number as plainNumber() writes it. A poll has none.
    QString right{};

    /// Returns the answer as `right` would hold it, or nothing if it is no answer to this question.
    std::optional<QString> readAnswer(const QString &typed) const;

    bool operator==(const QuestionTask &) const = default;
};

struct PuzzleTask
{
    static constexpr int maxCount = 20;

    /// With none, the level's themes are mixed.
    std::optional<teaching::Theme> theme{};
    int level = 1;
    int count = 5;

    /// Returns up to `count` of the built-in puzzles that have the theme and the level.
    std::vector<teaching::Puzzle> draw(std::uint32_t seed) const;

    bool operator==(const PuzzleTask &) const = default;
};

struct TournamentTask
{
    enum class System : std::uint8_t { Swiss, RoundRobin, Arena };

    static constexpr int maxMinutes = 240;
    static constexpr int maxBreakSeconds = 600;

    System system = System::Swiss;
    /// The first is for the Swiss system, and the second for an arena.
    int rounds = 3;
    int minutes = 15;
    /// Its colour means nothing.
    gobang::Terms terms{};
    /// After a round, or in an arena after a game, the players have this long to see the result.
    int breakSeconds = 10;

    bool operator==(const TournamentTask &) const = default;
};

using ClassTask = std::variant<TowerTask, BlackHoleTask, QuestionTask, PuzzleTask, TournamentTask>;

/// Returns the task's kind, as lessons and commands spell it.
QString kindOf(const ClassTask &task);
/// Returns a task of that kind with its defaults.
std::optional<ClassTask> taskOfKind(const QString &kind);

/// Whether every field is within its limits. The text of a question is not looked at.
bool isSound(const ClassTask &task);

/// Writes a typed number in one way only, so that "０１５", "15.0" and " 15" are all "15".
std::optional<QString> plainNumber(const QString &typed);

/// These write and read the field `Class` of a page: the kind with its `name=value` words, and then
/// a question's choices, one on each line. The reader throws a Fault.
QString taskToText(ClassTask task);
ClassTask parseTask(const QString &text);

} // namespace lessons

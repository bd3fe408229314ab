#pragma once

#include "classroom/roster.h"
#include "gobang/rules/clocks.h"
#include "lessons/class_task.h"

#include <QJsonObject>

#include <functional>
#include <memory>
#include <stop_token>

namespace classroom {

/// One line of the journal. Its field `do` says what happened; docs/files.md lists them.
using Entry = QJsonObject;

/// The class's own time, which stands still while it is closed or has eyes front.
using Instant = gobang::Instant;

/// What came of an entry.
struct Effect
{
    /// This is the API's code for why nothing changed, or null.
    const char *refusal = nullptr;
    /// These pupils have something new to see.
    std::vector<PupilId> touched{};

    static Effect refused(const char *code) { return {code}; }
    static Effect on(std::vector<PupilId> pupils) { return {nullptr, std::move(pupils)}; }
};

/// The class's work on one task. It reads no clock and draws no lots, so the same entries always
/// rebuild it. A refused entry changes nothing.
class Activity
{
public:
    /// Works out an entry that takes too long for the window's thread. It owns all that it uses.
    using SlowWork = std::function<Entry(const std::stop_token &)>;

    /// Returns the entry that starts the task. The seed picks the puzzles.
    static Entry startEntry(const lessons::ClassTask &task, std::uint32_t seed);
    /// Returns null for an entry that is not sound.
    static std::unique_ptr<Activity> start(const Entry &entry, Instant time);

    virtual ~Activity() = default;
    virtual std::unique_ptr<Activity> clone() const = 0;
    virtual lessons::ClassTask task() const = 0;

    /// Whether the teacher has shown the answer.
    bool isRevealed() const { return m_isRevealed; }
    void reveal() { m_isRevealed = true; }

    virtual Effect act(PupilId pupil, const QJsonObject &action, const Roster &roster,
                       Instant time) = 0;
    /// Applies an entry that comes from the teacher, from due() or from slowWork().
    virtual Effect command(const Entry &entry, const Roster &roster, Instant time);
    /// The pupil has been removed from the class.
    virtual void withdraw(PupilId pupil, Instant time);

    /// Returns the entry that should follow by itself, such as the next round's pairings.
    virtual std::optional<Entry> due(const Roster &roster, Instant time) const;
    /// Whether time alone may make an entry due.
    virtual bool isTimed() const { return false; }
    virtual SlowWork slowWork() const { return {}; }

    /// Returns the API's `activity`, which holds nothing that the pupil may not know yet.
    virtual QJsonObject stateFor(PupilId pupil, const Roster &roster, Instant time) const = 0;
    virtual QJsonObject resultOf(PupilId pupil, const Roster &roster) const = 0;
    virtual bool isDone(PupilId pupil) const = 0;
    int doneCount(const Roster &roster) const;
    virtual bool isFinished(const Roster &roster) const;

protected:
    Activity() = default;
    Activity(const Activity &) = default;
    Activity(Activity &&) = default;
    Activity &operator=(const Activity &) = default;
    Activity &operator=(Activity &&) = default;

private:
    bool m_isRevealed = false;
};

} // namespace classroom

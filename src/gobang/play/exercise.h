#pragma once

#include "gobang/play/coach.h"
#include "gobang/rules/action.h"

#include <QTimer>

namespace play {

/// A learner's attempt at one task: their moves or answers, the computer's replies, and the hints.
class Exercise : public QObject
{
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Asking,
        Answering, ///< The computer is judging a move, or about to reply to it.
        Wrong,     ///< What would follow is played out, and stays until it is taken back.
        Showing,   ///< The teacher is stepping through the solution.
        Solved,
    };

    /// A wrong move, and what came of it.
    struct Miss
    {
        gobang::Start before;
        gobang::Point move;
        teaching::Verdict verdict;
    };

    Exercise();

    void start(const teaching::Task &task);
    /// Starts again. Misses and help are not forgotten.
    void restart();
    /// Sets the time between the moves that the computer plays.
    void setPace(std::chrono::milliseconds pace) { m_pacer.setInterval(pace); }

    const teaching::Task &task() const { return m_task; }
    const gobang::Game &game() const { return m_game; }
    Phase phase() const { return m_phase; }
    bool isUntouched() const { return m_game.moveCount() == 0 && m_found.empty(); }
    /// Counts the learner's right moves that the computer has answered.
    int turnsTaken() const { return m_movesBeforeTurn / 2; }
    /// Whether the teacher has shown the solution, or part of it.
    bool isShown() const { return m_stepsShown > 0; }
    /// These two are empty unless the task is a question.
    const teaching::Points &answers() const { return m_answers; }
    const teaching::Points &found() const { return m_found; }
    /// There is one in the phase Wrong.
    const std::optional<Miss> &miss() const { return m_miss; }
    /// Whether the learner's first move was right, but another kind than the task's own.
    bool hasTakenOtherWay() const;
    /// The point on which Black has just had to leave the learner's four unblocked.
    std::optional<gobang::Point> forbiddenBlock() const;
    bool wasMissed() const { return m_wasMissed; }
    bool wasHelped() const { return m_wasHelped; }
    /// What is outlined on the board just now.
    teaching::Figure figure() const;

    /// After a wrong move, this takes that back first.
    void choose(gobang::Point point);
    void takeBack();

    const std::optional<teaching::SteppedHint> &hint() const { return m_hint; }
    bool mayHint() const;
    /// Gives the hint's first step, or its next.
    void askForHint();

    /// These show one step more, or one fewer, of the solution. They return whether they could.
    bool showStep();
    bool hideStep();

signals:
    void changed();
    void stonePlaced();
    void refused(gobang::Refusal refusal, gobang::Point point);
    void missed();
    /// The learner has solved it, with or without help.
    void solved();

private:
    void answer(gobang::Point point);
    void accept(const teaching::Verdict &verdict);
    void playNext();
    void finish();
    void place(gobang::Point point);
    void stop();

    teaching::Task m_task;
    teaching::Task m_remaining; ///< This is the task from the learner's present or last turn.
    int m_movesBeforeTurn = 0;
    gobang::Game m_game;
    Phase m_phase = Phase::Asking;
    teaching::Points m_answers;
    teaching::Points m_found;
    teaching::Points m_coming; ///< These moves are still to be played out.
    teaching::Verdict m_verdict;
    std::optional<Miss> m_miss;
    std::optional<teaching::SteppedHint> m_hint;
    int m_stepsShown = 0;
    bool m_wasMissed = false;
    bool m_wasHelped = false;
    QTimer m_pacer;
    Coach m_coach;
};

} // namespace play

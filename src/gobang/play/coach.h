#pragma once

#include "gobang/teaching/review.h"
#include "gobang/teaching/verdict.h"
#include "support/background_job.h"

#include <QObject>

namespace play {

/// Takes the engine's advice off the GUI thread. A new question cancels the old, whose answer
/// never arrives.
class Coach : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// It requires a game in progress.
    void askForHint(const gobang::Start &position);
    void review(const gobang::Game &game, std::optional<gobang::Colour> learner);
    void judge(const teaching::Task &task, gobang::Point move);
    /// Explains the first move of the task's line.
    void explain(const teaching::Task &task);
    void cancel() { m_job.cancel(); }

signals:
    void hinted(const teaching::Hint &hint);
    void reviewProgressed(int positions);
    void reviewed(const teaching::Review &review);
    void judged(const teaching::Verdict &verdict);

private:
    support::BackgroundJob m_job{*this};
};

} // namespace play

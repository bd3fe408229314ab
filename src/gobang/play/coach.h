#pragma once

#include "gobang/engine/coach.h"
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

    /// These two require a game in progress.
    void askForHint(const gobang::Start &position);
    void analyse(const gobang::Start &position);
    void review(const gobang::Game &game);
    void cancel() { m_job.cancel(); }

signals:
    void hinted(const engine::Hint &hint);
    void analysed(const engine::Analysis &analysis, bool isFinal);
    void reviewProgressed(int positions);
    void reviewed(const engine::Review &review);

private:
    support::BackgroundJob m_job{*this};
};

} // namespace play

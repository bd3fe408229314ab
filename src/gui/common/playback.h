#pragma once

#include "gui/common/direction.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>
#include <functional>

namespace gui {

/// A place in a sequence of steps, and the clock that moves it on. Views derive all that they show
/// from the index, so no animation can put them out of step.
class Playback : public QObject
{
    Q_OBJECT

public:
    using Index = quint64;

    explicit Playback(QObject *parent = nullptr);

    Index index() const { return m_index; }
    Index last() const { return m_last; }
    bool isPlaying() const { return m_timer.isActive(); }

    /// Starts over with another sequence, and goes on playing if it was.
    void load(Index last, Index index = 0);

    void setRate(double stepsPerSecond);
    /// How long the way from one step to the next may be shown; zero if it is too brief to see.
    std::chrono::milliseconds stepDuration() const;

    /// Starts again from the first step if the last has been reached.
    void play();
    void pause();
    void toggle();

    /// These three also pause the playback.
    void seek(Index index);
    void stepForward();
    void stepBack();
    /// Returns whether there was such a step. Forward from a sequence that was loaded at its end,
    /// as a worked example, is its start.
    bool step(Direction direction);
    /// Steps until `isStop` holds or there is no further step, and returns whether it moved.
    bool stepUntil(Direction direction, const std::function<bool()> &isStop);

signals:
    /// `from` equals index() where the sequence itself is new.
    void moved(gui::Playback::Index from);
    void playingChanged();
    void rateChanged();

private:
    void moveTo(Index index);
    void tick();

    Index m_index = 0;
    Index m_last = 0;
    bool m_isAsLoaded = true;
    double m_rate = 1;
    double m_dueSteps = 0;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
};

} // namespace gui

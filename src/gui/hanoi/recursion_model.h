#pragma once

#include "gui/common/playback.h"
#include "hanoi/setups.h"

#include <array>

namespace gui {

/// A run of the recursive function, and the step that it has reached.
class RecursionModel : public QObject
{
    Q_OBJECT

public:
    /// Steps a second at each notch of the speed control.
    static constexpr std::array speeds{0.3, 0.5, 1.0, 2.0, 4.0, 10.0, 30.0};

    /// Starts with the user's number of discs.
    RecursionModel();

    void open(const hanoi::RecursionSetup &setup);
    const hanoi::Recursion &recursion() const { return m_recursion; }
    Playback &playback() { return m_playback; }
    int speedNotch() const { return m_speedNotch; }

    /// The number is kept as the user's preference.
    void setDiscs(int discs);
    void setSpeedNotch(int notch);
    /// These return whether there was such a step.
    bool stride(Direction direction, hanoi::Recursion::Stride stride);
    bool stepInLesson(Direction direction) { return stride(direction, m_lessonStride); }

signals:
    void discsChanged();

private:
    void load(int discs);

    hanoi::Recursion m_recursion{1};
    hanoi::Recursion::Stride m_lessonStride = hanoi::Recursion::Stride::Into;
    int m_speedNotch = 1;
    Playback m_playback;
};

} // namespace gui

#pragma once

#include "gui/common/playback.h"
#include "gui/hanoi/listing.h"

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
    Listing::Notation notation() const { return m_notation; }
    std::optional<Listing::Order> chosenOrder() const { return m_order; }
    Listing::Order order() const { return m_order.value_or(Listing::usualOrder()); }
    bool hidesComingCalls() const { return m_hidesComingCalls; }
    hanoi::RecursionSetup currentSetup() const;
    int speedNotch() const { return m_speedNotch; }

    /// These three are kept as the user's preferences.
    void setDiscs(int discs);
    void setNotation(Listing::Notation notation);
    void setOrder(Listing::Order order);

    void setHidesComingCalls(bool hides);
    void setSpeedNotch(int notch);
    /// These return whether there was such a step.
    bool stride(Direction direction, hanoi::Recursion::Stride stride);
    bool stepInLesson(Direction direction) { return stride(direction, m_lessonStride); }

signals:
    void setupChanged();

private:
    void load(int discs, hanoi::Step step = 0);

    hanoi::Recursion m_recursion{1};
    hanoi::Recursion::Stride m_lessonStride = hanoi::Recursion::Stride::Into;
    Listing::Notation m_notation = Listing::Notation::Cpp;
    std::optional<Listing::Order> m_order;
    bool m_hidesComingCalls = false;
    int m_speedNotch = 1;
    Playback m_playback;
};

} // namespace gui

#pragma once

#include "gobang/play/coach.h"

#include <QTimer>

namespace play {

/// The best few moves of a position, which one is selected, and playing its line out.
class PositionAnalysis : public QObject
{
    Q_OBJECT

public:
    using Candidate = engine::Analysis::Candidate;

    PositionAnalysis();

    /// It thinks about the position in the background. With none, it stops.
    void setPosition(const std::optional<gobang::Start> &position);
    const std::optional<gobang::Start> &position() const { return m_position; }
    const engine::Analysis &analysis() const { return m_analysis; }
    bool isFinal() const { return m_isFinal; }

    /// Null until there is a candidate.
    const Candidate *selected() const;
    void select(std::size_t index);

    bool isPlayingOut() const { return m_stonesShown.has_value(); }
    /// As much of the selected line as has been played out.
    std::vector<gobang::Point> playedOut() const;
    void setPlayingOut(bool playingOut);

signals:
    void changed();

private:
    std::optional<gobang::Start> m_position;
    engine::Analysis m_analysis;
    bool m_isFinal = false;
    std::size_t m_selected = 0;
    std::optional<std::size_t> m_stonesShown;
    QTimer m_nextStone;
    Coach m_coach;
};

} // namespace play

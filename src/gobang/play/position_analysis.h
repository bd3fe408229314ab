#pragma once

#include "gobang/engine/analysis.h"
#include "support/background_job.h"

#include <QTimer>

namespace play {

/// The best few moves of a position, which one is selected, and playing its line out. It thinks in
/// the background until it is stopped, and only while someone is looking.
class PositionAnalysis : public QObject
{
    Q_OBJECT

public:
    using Candidate = engine::Analysis::Candidate;

    PositionAnalysis();

    /// The game may be over. With none, there is nothing to show.
    void setGame(const std::optional<gobang::Game> &game);
    const std::optional<gobang::Game> &game() const { return m_game; }
    const engine::Analysis &analysis() const { return m_analysis; }

    bool isThinking() const { return m_clock.isActive(); }
    std::chrono::seconds timeSpent() const { return m_timeSpent; }
    void setWatched(bool watched);
    /// Stopping holds for this position, and keeps what was found.
    void setStopped(bool stopped);

    static int mostThreads();
    int threads() const { return m_threads; }
    void chooseThreads(int threads);

    /// Null until there is a candidate. The best is selected until the user selects another.
    const Candidate *selected() const;
    void select(std::size_t index);

    bool isPlayingOut() const { return m_stonesShown.has_value(); }
    /// As much of the selected line as has been played out.
    std::vector<gobang::Point> playedOut() const;
    void setPlayingOut(bool playingOut);

signals:
    void changed();

private:
    void thinkIfWanted();
    void stopThinking();

    std::optional<gobang::Game> m_game;
    std::unique_ptr<engine::Analyser> m_analyser;
    engine::Analysis m_analysis;
    bool m_isWatched = false;
    bool m_isStopped = false;
    int m_threads;
    std::chrono::seconds m_timeSpent{};
    QTimer m_clock;
    std::optional<gobang::Point> m_selected;
    std::optional<std::size_t> m_stonesShown;
    QTimer m_nextStone;
    support::BackgroundJob m_job{*this};
};

} // namespace play

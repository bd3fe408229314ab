#pragma once

#include "gobang/engine/levels.h"
#include "gobang/gomocup/engine_process.h"
#include "gobang/play/table.h"
#include "support/background_job.h"

#include <QRandomGenerator>

namespace engine {
class Player;
}

namespace play {

/// The computer in a seat. It thinks on a copy of the position, on a worker thread, and names the
/// revision that it thought about, so a late answer can never land. It agrees to every game and
/// every undo, and to no draw.
class ComputerPlayer : public QObject
{
    Q_OBJECT

public:
    /// A seed makes its play repeatable.
    ComputerPlayer(Table &table, gobang::Seat seat, int level, std::optional<quint32> seed = {});
    ~ComputerPlayer() override;

    void setLevel(int level) { m_level = level; }
    void setSeed(quint32 seed) { m_random.seed(seed); }
    /// Lets another program choose the moves, or the built-in engine again. The built-in engine
    /// always plays the steps of an opening rule.
    /// A move under way, or one that failed, is asked for anew.
    void setEngine(const std::optional<gomocup::EngineProcess::Config> &config);

    /// While it is suspended it makes no move.
    void setSuspended(bool suspended);

    bool isThinking() const { return m_thinkingOn.has_value(); }

signals:
    void engineFailed(gomocup::EngineProcess::Failure failure, const QString &detail);

private:
    void consider();
    void answerOffer();
    void stopThinking();
    void think();
    std::optional<std::chrono::milliseconds> timeLeft() const;

    Table &m_table;
    gobang::Seat m_seat;
    int m_level;
    bool m_isSuspended = false;
    QRandomGenerator m_random;
    std::optional<gobang::Revision> m_thinkingOn;
    std::unique_ptr<gomocup::EngineProcess> m_engine;
    std::unique_ptr<engine::Player> m_player; ///< Only the job's thread uses it.
    support::BackgroundJob m_job{*this};
};

} // namespace play

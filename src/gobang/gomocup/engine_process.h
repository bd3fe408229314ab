#pragma once

#include "gobang/rules/game.h"
#include "support/child_process.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gomocup {

/// The manager's end of the Gomocup protocol: it asks another program for moves, and checks all
/// that it answers. The program starts when it is first needed, and ends with this object.
class EngineProcess : public QObject
{
    Q_OBJECT

public:
    enum class Failure : std::uint8_t { CannotStart, Crashed, Hung, Flooded, Refused, IllegalMove };

    struct Config
    {
        QString program;
        QStringList arguments{};
        /// The program counts as hung if it has not moved this long after its time is up.
        std::chrono::milliseconds hangTimeout{8000};
        /// Each setting is sent once, as an INFO command.
        QByteArrayList settings{};
    };

    /// A player's total time for the game, and what is left of it.
    struct Clock
    {
        std::chrono::milliseconds whole{};
        std::chrono::milliseconds left{};
    };

    explicit EngineProcess(Config config, QObject *parent = nullptr);
    ~EngineProcess() override { end(); }

    /// Leads to one `answered` or one `failed`, unless it is stopped.
    void think(const gobang::Game &game, std::chrono::milliseconds time,
               std::optional<Clock> clock = {});
    void stop();

    /// Returns a sentence in the user's language.
    static QString describe(Failure failure, const QString &detail);

signals:
    /// The point is legal. The time does not count the program's start.
    void answered(gobang::Point point, std::chrono::microseconds time);
    /// The program has been ended; the next think() starts it afresh.
    void failed(gomocup::EngineProcess::Failure failure, const QString &detail);

private:
    bool followsOn(const gobang::Game &game) const;
    void sendTurn();
    void sendRequest(const QByteArray &command);
    void readOutput(const QByteArray &bytes);
    /// Returns false once the request has been answered or has failed.
    bool handleLine(const QByteArray &line);
    void fail(Failure failure, const QString &detail = {});
    void end();

    Config m_config;
    support::ChildProcess m_process;
    std::optional<gobang::Game> m_known; ///< This is the game after the program's last move.
    bool m_isReady = false;
    std::optional<gobang::Game> m_request;
    std::chrono::milliseconds m_time{};
    std::optional<Clock> m_clock;
    QElapsedTimer m_sinceRequest;
    QByteArray m_pending;
    qint64 m_bytesSinceRequest = 0;
    QTimer m_watchdog;
    QTimer m_pauseAfterMove;
};

} // namespace gomocup

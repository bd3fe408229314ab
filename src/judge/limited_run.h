#pragma once

#include "support/child_process.h"

#include <QTemporaryDir>
#include <QTimer>

#include <stop_token>

class QEventLoop;

namespace judge {

struct Limits
{
    std::chrono::milliseconds time = std::chrono::seconds(3);
    qint64 memoryBytes = 512 << 20;
    /// This counts standard output and standard error together.
    qint64 outputBytes = 1 << 20;
    qint64 fileBytes = 16 << 20;
};

struct Outcome
{
    enum class End : std::uint8_t { Exited, Crashed, TimedOut, Flooded, NotStarted, Cancelled };

    End end = End::Cancelled;
    /// The exit status, or after a crash the signal or Windows's exception code.
    int code = 0;
    QByteArray output{};
    /// For NotStarted, this is the cause.
    QByteArray errors{};
};

/// One run of a program within limits, in a temporary folder of its own unless the command names
/// one. Its input ends after the text that it is given, so it cannot wait for more.
class LimitedRun : public QObject
{
    Q_OBJECT

public:
    using Command = support::ChildProcess::Command;

    LimitedRun(Command command, const QByteArray &input, const Limits &limits);

    bool isOver() const { return m_outcome.end != Outcome::End::Cancelled; }
    const Outcome &outcome() const { return m_outcome; }

signals:
    /// This may come before the constructor returns; see isOver().
    void ended();

private:
    void receive(QByteArray &stream, const QByteArray &bytes);
    void end(Outcome::End how, int code = 0);

    qint64 m_room;
    Outcome m_outcome;
    std::optional<QTemporaryDir> m_folder;
    QTimer m_timer;
    support::ChildProcess m_process; ///< It ends before its folder is removed.
};

/// Runs the loop until it quits or a stop is requested, and returns false after a stop. It blocks,
/// so a window uses it only in a support::BackgroundJob.
bool runLoop(QEventLoop &loop, const std::stop_token &stop);

Outcome runToEnd(const LimitedRun::Command &command, const QByteArray &input, const Limits &limits,
                 const std::stop_token &stop);

} // namespace judge

#include "judge/limited_run.h"

#include <QEventLoop>

namespace judge {

LimitedRun::LimitedRun(Command command, const QByteArray &input, const Limits &limits)
    : m_room(limits.outputBytes)
{
    using support::ChildProcess;
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { end(Outcome::End::TimedOut); });
    connect(&m_process, &ChildProcess::started, this, [this, input, time = limits.time] {
        m_timer.start(time);
        m_process.write(input);
        m_process.closeInput();
    });
    connect(&m_process, &ChildProcess::outputReceived, this,
            [this](const QByteArray &bytes) { receive(m_outcome.output, bytes); });
    connect(&m_process, &ChildProcess::errorsReceived, this,
            [this](const QByteArray &bytes) { receive(m_outcome.errors, bytes); });
    connect(&m_process, &ChildProcess::finished, this, [this](int code, QProcess::ExitStatus how) {
        end(how == QProcess::NormalExit ? Outcome::End::Exited : Outcome::End::Crashed, code);
    });
    const auto fail = [this](const QString &cause) {
        m_outcome.errors = cause.toUtf8();
        end(Outcome::End::NotStarted);
    };
    connect(&m_process, &ChildProcess::failedToStart, this, fail);

    if (command.folder.isEmpty()) {
        if (!m_folder.emplace().isValid()) {
            fail(m_folder->errorString());
            return;
        }
        command.folder = m_folder->path();
    }
    command.limits = {limits.memoryBytes, limits.fileBytes};
    command.reportsErrors = true;
    m_process.start(command);
}

void LimitedRun::receive(QByteArray &stream, const QByteArray &bytes)
{
    stream += bytes.left(m_room);
    m_room -= bytes.size();
    if (m_room < 0)
        end(Outcome::End::Flooded);
}

void LimitedRun::end(Outcome::End how, int code)
{
    m_timer.stop();
    m_process.kill();
    m_outcome.end = how;
    m_outcome.code = code;
    emit ended();
}

bool runLoop(QEventLoop &loop, const std::stop_token &stop)
{
    // The call is queued, since it comes from another thread, and perhaps before the loop runs.
    const std::stop_callback quit(
        stop, [&loop] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    loop.exec();
    return !stop.stop_requested();
}

Outcome runToEnd(const LimitedRun::Command &command, const QByteArray &input, const Limits &limits,
                 const std::stop_token &stop)
{
    QEventLoop loop;
    const LimitedRun run(command, input, limits);
    QObject::connect(&run, &LimitedRun::ended, &loop, &QEventLoop::quit);
    return run.isOver() || runLoop(loop, stop) ? run.outcome() : Outcome();
}

} // namespace judge

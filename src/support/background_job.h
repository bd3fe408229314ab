#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

class QThread;

namespace support {

/// Runs one task at a time on a thread of its own, and brings its results back to the owner's
/// thread. Nothing arrives from a task once it is cancelled, not even what it had already posted.
class BackgroundJob
{
public:
    /// A running task uses this handle to talk to its owner.
    class Task
    {
    public:
        Task(QObject &owner, std::stop_token stop) : m_owner(owner), m_stop(std::move(stop)) {}

        const std::stop_token &stopToken() const { return m_stop; }
        /// Calls `deliver` on the owner's thread.
        void post(std::function<void()> deliver) const;

    private:
        QObject &m_owner;
        std::stop_token m_stop;
    };

    /// Declare the job as its owner's last member, so that it ends before anything that its task
    /// uses.
    explicit BackgroundJob(QObject &owner);
    ~BackgroundJob();
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Cancels the previous task first, if that is still running.
    void start(std::function<void(const Task &)> work);
    /// Asks the task to stop, quits any event loop that it runs, and waits for it.
    void cancel();

private:
    QObject &m_owner;
    std::stop_source m_stop{std::nostopstate};
    std::unique_ptr<QThread> m_thread;
};

} // namespace support

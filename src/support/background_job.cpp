#include "support/background_job.h"

#include <QThread>

namespace support {

void BackgroundJob::Task::post(std::function<void()> deliver) const
{
    // The token is tested on the owner's thread, where cancelling happens.
    QMetaObject::invokeMethod(
        &m_owner,
        [stop = m_stop, deliver = std::move(deliver)] {
            if (!stop.stop_requested())
                deliver();
        },
        Qt::QueuedConnection);
}

BackgroundJob::BackgroundJob(QObject &owner) : m_owner(owner) {}

BackgroundJob::~BackgroundJob()
{
    cancel();
}

void BackgroundJob::start(std::function<void(const Task &)> work)
{
    cancel();
    m_stop = std::stop_source();
    m_thread.reset(QThread::create(std::move(work), Task(m_owner, m_stop.get_token())));
    m_thread->start();
}

void BackgroundJob::cancel()
{
    if (!m_thread)
        return;
    m_stop.request_stop();
    m_thread->quit();
    m_thread->wait();
    m_thread.reset();
}

} // namespace support

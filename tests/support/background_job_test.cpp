#include "support/background_job.h"

#include <QEventLoop>
#include <QTest>
#include <QThread>

#include <latch>

using support::BackgroundJob;

class BackgroundJobTest : public QObject
{
    Q_OBJECT

private slots:
    void resultsArriveOnTheOwnersThread()
    {
        const QThread *workedOn = nullptr;
        const QThread *deliveredOn = nullptr;
        BackgroundJob job(*this);
        job.start([&](const BackgroundJob::Task &task) {
            task.post([&, worker = QThread::currentThread()] {
                workedOn = worker;
                deliveredOn = QThread::currentThread();
            });
        });
        QTRY_COMPARE(deliveredOn, thread());
        QVERIFY(workedOn != thread());
    }

    void whatAnOldTaskPostedNeverArrives()
    {
        QStringList results;
        std::latch hasPosted(1);
        BackgroundJob job(*this);
        job.start([&](const BackgroundJob::Task &task) {
            task.post([&] { results << "old"; });
            hasPosted.count_down();
        });
        hasPosted.wait();
        job.start([&](const BackgroundJob::Task &task) { task.post([&] { results << "new"; }); });
        QTRY_COMPARE(results, QStringList{"new"});
    }

    void cancellingEndsAnEventLoopAndWaits()
    {
        bool sawStop = false;
        std::latch isLooping(1);
        BackgroundJob job(*this);
        job.start([&](const BackgroundJob::Task &task) {
            QEventLoop loop;
            QMetaObject::invokeMethod(
                &loop, [&] { isLooping.count_down(); }, Qt::QueuedConnection);
            loop.exec();
            sawStop = task.stopToken().stop_requested();
        });
        isLooping.wait();
        job.cancel();
        QVERIFY(sawStop);
    }
};

QTEST_GUILESS_MAIN(BackgroundJobTest)
#include "background_job_test.moc"

// Misbehaves as its argument says, for tests of the limits that need no compiler.

#include <QCoreApplication>
#include <QLockFile>
#include <QProcess>
#include <QThread>

#include <cstdio>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString manner = arguments.value(1);
    if (manner == "flood") {
        for (;;)
            std::puts("A->C");
    }

    // A lock whose owner has died can be taken, which shows a test that the child is gone.
    QLockFile lock(arguments.value(2));
    if (manner == "hold" && lock.tryLock()) {
        std::puts("held");
        std::fflush(stdout);
    } else if (manner.startsWith("spawn")) {
        auto *child = new QProcess; // It is never deleted, since that would end the child.
        child->start(QCoreApplication::applicationFilePath(), {"hold", arguments[2]});
        child->waitForReadyRead();
        std::fputs(child->readAll().constData(), stdout);
        std::fflush(stdout);
        if (manner == "spawn-and-exit")
            std::_Exit(0);
    }
    QThread::sleep(100);
}

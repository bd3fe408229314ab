// Linked into a program, this prints a line as soon as its window has first been painted.

#include <QApplication>
#include <QTimer>

#include <cstdio>

namespace {

class Watcher : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && watched->inherits("QMainWindow")) {
            QCoreApplication::instance()->removeEventFilter(this);
            // By then its children are painted too, and the frame is on its way to the screen.
            QTimer::singleShot(0, this, [] {
                std::puts("painted");
                std::fflush(stdout);
            });
        }
        return false;
    }
};

void watch()
{
    QCoreApplication::instance()->installEventFilter(new Watcher(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watch)

// The least that a Qt Widgets program can be, at the size that Trivium opens in.

#include <QApplication>
#include <QMainWindow>
#include <QScreen>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    const QSize screen = window.screen()->availableSize();
    const qreal scale = std::max(1.0, std::min(screen.width() / 1600.0, screen.height() / 900.0));
    window.resize((QSize(1320, 760) * scale).boundedTo(screen - QSize(0, 44) * scale));
    window.show();
    return QApplication::exec();
}

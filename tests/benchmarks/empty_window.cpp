// The least that a Qt Widgets program can be, at the size that Trivium opens in.

#include <QApplication>
#include <QMainWindow>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1180, 780);
    window.show();
    return QApplication::exec();
}
